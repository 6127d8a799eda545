"""One form for each kind of prompt. It turns what the page posted into the answer that the API would send."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django import forms
from django.http import QueryDict

from campaigns.pages.editing import EditForm
from rules.core import prompts
from rules.notation.errors import RuleError
from rules.notation.words import count, quoted, signed, whole_number

P = TypeVar("P", bound=prompts.Prompt)


def typed_faces(typed: str) -> list[int]:
    return [_face(word) for word in typed.replace(",", " ").replace(";", " ").split()]


def _face(word: str) -> int:
    face = whole_number(word)
    if face is None:
        raise RuleError(f"{quoted(word)} is not the face of a die. Type whole numbers.", field="dice")
    return face


class WordsField(forms.CharField):
    def __init__(self, field: prompts.Field, number: int, initial: str | None) -> None:
        attributes = {"id": f"text-{number}", "aria-required": str(field.required).lower()}
        widget = forms.Textarea(attributes | {"rows": 3}) if field.long else forms.TextInput(attributes)
        super().__init__(label=field.label, help_text=field.hint, initial=initial, required=False, widget=widget)
        self.suggestions = field.suggestions


class AnswerForm(forms.Form, Generic[P]):
    """Its fields only carry text to and fro. The rules decide what is acceptable, for pages and API alike."""

    def __init__(self, prompt: P, texts: Mapping[str, str], data: QueryDict | None = None) -> None:
        super().__init__(data, use_required_attribute=False)
        self.prompt, self.texts = prompt, texts
        self.add_fields()

    def add_fields(self) -> None:
        pass

    def add_words(self, fields: Sequence[prompts.Field]) -> None:
        for number, field in enumerate(fields):
            self.fields[field.id] = WordsField(field, number, self.texts.get(field.id))

    def typed(self, name: str) -> str:
        return str(self[name].value() or "")

    def answer(self) -> object:
        return None

    def faces(self) -> list[int]:
        return []

    def refuse(self, error: RuleError) -> None:
        self.add_error(error.field if error.field in self.fields else None, str(error))


class RollForm(AnswerForm[prompts.RollPrompt]):
    def add_fields(self) -> None:
        many = sum(map(len, self.prompt.sides))
        self.fields["dice"] = forms.CharField(
            label="Rolled real dice? Type the faces",
            help_text=f"All {many} in order, with spaces between. Leave it empty, and the server rolls."
            if many > 1
            else "Leave it empty, and the server rolls.",
            required=False,
            widget=forms.TextInput({"autocomplete": "off"}),
        )

    @property
    def is_all_alike(self) -> bool:
        return len(set(self.prompt.dice)) == 1

    def faces(self) -> list[int]:
        return typed_faces(self.typed("dice"))


class AssignForm(AnswerForm[prompts.AssignPrompt]):
    """Asks of each value where it goes, because two values may be equal."""

    def add_fields(self) -> None:
        current, free = self.prompt.current or {}, list(self.prompt.slots)
        for index, value in enumerate(self.prompt.values[: len(free)]):
            slot = next((each for each in free if current.get(each) == value), free[0])
            free.remove(slot)
            self.fields[f"value-{index}"] = forms.CharField(
                initial="" if self.prompt.optional else slot, required=False
            )

    @property
    def slots(self) -> list[tuple[str, prompts.Detail]]:
        return list(zip(self.prompt.slots, self.prompt.details, strict=True))

    @property
    def rows(self) -> list[dict[str, Any]]:
        prompt = self.prompt
        return [
            {
                "field": self[f"value-{index}"],
                "value": value,
                "roll": prompt.rolls[index] if prompt.rolls else None,
                "modifier": prompt.modifiers[index] if prompt.modifiers else None,
            }
            for index, value in enumerate(prompt.values)
        ]

    def answer(self) -> object:
        places = [(self.typed(f"value-{index}"), value) for index, value in enumerate(self.prompt.values)]
        answer = {slot: value for slot, value in places if slot}
        if self.prompt.optional and len(answer) < sum(bool(slot) for slot, _ in places):
            raise RuleError("Two rolls cannot go to the same place.")
        return answer


class BuyForm(AnswerForm[prompts.BuyPrompt]):
    def add_fields(self) -> None:
        prompt = self.prompt
        choices = [(score, self._offer(score)) for score in prompt.costs]
        for number, detail in enumerate(prompt.details):
            self.fields[f"score-{number}"] = forms.CharField(
                label=detail.name,
                help_text=detail.text,
                initial=min(prompt.costs, key=lambda score: (abs(prompt.costs[score]), score)),
                required=False,
                widget=forms.Select(choices=choices),
            )

    def _offer(self, score: int) -> str:
        modifier = f" ({signed(self.prompt.modifiers[score])})" if self.prompt.modifiers else ""
        return f"{score}{modifier}, for {count(self.prompt.costs[score], 'point')}"

    def answer(self) -> object:
        scores = {str(score): score for score in self.prompt.costs}
        return {slot: scores.get(str(self[f"score-{n}"].value())) for n, slot in enumerate(self.prompt.slots)}


class SwapForm(AnswerForm[prompts.SwapPrompt]):
    def add_fields(self) -> None:
        named = zip(self.prompt.slots, self.prompt.details, strict=True)
        widget = forms.Select(
            choices=[("", "No swap"), *((slot, f"{each.name} ({each.text})") for slot, each in named)]
        )
        for number in range(self.prompt.max):
            self.fields[f"one-{number}"] = forms.CharField(
                label="Then swap" if number else "Swap", required=False, widget=widget
            )
            self.fields[f"other-{number}"] = forms.CharField(label="With", required=False, widget=widget)

    @property
    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"one-{number}"], self[f"other-{number}"]) for number in range(self.prompt.max)]

    def answer(self) -> object:
        pairs = ([self.typed(one.name), self.typed(other.name)] for one, other in self.rows)
        return [pair for pair in pairs if any(pair)]


class ChooseForm(AnswerForm[prompts.ChoosePrompt]):
    def add_fields(self) -> None:
        self.fields["option"] = forms.CharField(initial=self.prompt.current, required=False, strip=False)
        self.add_words(self.prompt.fields)

    @property
    def words(self) -> list[forms.BoundField]:
        return [self[field.id] for field in self.prompt.fields]

    @cached_property
    def chosen(self) -> prompts.Option | None:
        chosen = self.typed("option")
        return next((each for each in self.prompt.options if each.id == chosen and not each.unavailable), None)

    def answer(self) -> object:
        return {name: self.typed(name) for name in self.fields} if self.prompt.fields else self.typed("option")


class PickForm(AnswerForm[prompts.PickPrompt]):
    def add_fields(self) -> None:
        choices = [(option.id, option.label) for option in self.prompt.options]
        self.fields["picks"] = forms.MultipleChoiceField(
            choices=choices, initial=self.prompt.current or self.prompt.required, required=False
        )
        for option in self.prompt.options if self.prompt.reason else ():
            self.fields[prompts.reason_id(option.id)] = forms.CharField(
                label=self.prompt.reason,
                initial=self.texts.get(prompts.reason_id(option.id)),
                required=False,
                widget=forms.Textarea({"rows": 2, "id": f"reason-{len(self.fields)}"}),
            )

    @property
    def picked(self) -> list[str]:
        """Not named after its field, which a template would find first."""
        return list(self["picks"].value() or [])

    @property
    def rows(self) -> list[tuple[prompts.Option, forms.BoundField | None]]:
        return [
            (each, self[prompts.reason_id(each.id)] if self.prompt.reason else None) for each in self.prompt.options
        ]

    def answer(self) -> object:
        if not self.prompt.reason:
            return self.picked
        return {pick: self.data.get(prompts.reason_id(pick), "") for pick in self.picked}

    def refuse(self, error: RuleError) -> None:
        super().refuse(RuleError(str(error), field=error.field and prompts.reason_id(error.field)))


class WriteForm(AnswerForm[prompts.WritePrompt]):
    def add_fields(self) -> None:
        self.add_words(self.prompt.fields)

    def answer(self) -> object:
        return {name: self.typed(name) for name in self.fields}


FORMS: dict[str, type[AnswerForm[Any]]] = {
    "roll": RollForm,
    "assign": AssignForm,
    "buy": BuyForm,
    "choose": ChooseForm,
    "pick": PickForm,
    "swap": SwapForm,
    "write": WriteForm,
}


def form_for(prompt: prompts.Prompt, texts: Mapping[str, str], data: QueryDict | None = None) -> AnswerForm[Any]:
    return FORMS.get(prompt.kind, AnswerForm)(prompt, texts, data)


class WordsForm(EditForm, WriteForm):
    """All of a character's free text, as it is edited later."""

    @property
    def changes(self) -> dict[str, Any]:
        # The rules tidy the text, and a field that was not sent is not one that was emptied.
        return {name: self.typed(name) for name in super().changes if name in self.data}


def words_form(fields: Sequence[prompts.Field], texts: Mapping[str, str], data: QueryDict | None) -> WordsForm:
    return WordsForm(prompts.WritePrompt(step="words", title="In your own words", fields=tuple(fields)), texts, data)
