"""The form for one node of a pack. It only gathers what was typed; reading the pack checks it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.pages.fields import EffectsField, LinesField, NameField, TextField, TickCards, lines_of
from packs.editor import wording
from packs.editor.nodes import Json
from packs.editor.parts import Part, parts
from packs.forms import CheckForm, ContentForm
from rules.notation import limits
from rules.schema.content import Content, keeping_repeats
from rules.schema.flaws import Location

BONUS = re.compile(r"(.*[^\s:+−–-])[\s:]*([+−–-]?[0-9]+)")


class BonusesField(TextField):
    def prepare_value(self, value: Any) -> Any:
        return "\n".join(f"{name} {bonus:+}" for name, bonus in value.items()) if isinstance(value, dict) else value

    def clean(self, value: Any) -> dict[str, str]:
        found = [BONUS.fullmatch(line[:200]) for line in lines_of(super().clean(value))]
        if not all(found):
            raise forms.ValidationError("Each line is a name and then a number, such as “Navy +2”.")
        return keeping_repeats((each[1], each[2]) for each in found if each)


class FormulaField(NameField):
    cleaner = staticmethod(limits.clean_text)


def _without_blanks_at_the_end(entries: list[Any]) -> list[Any]:
    """One that is left blank between others stays, so that each problem is shown in its own section."""
    return entries[: max((place + 1 for place, entry in enumerate(entries) if entry), default=0)]


def _field(part: Part, attributes: Sequence[str], kinds: Mapping[str, type[forms.Field]]) -> forms.Field:
    hint = wording.HINTS.get(part.key, "One on each line." if part.kind == "names" else "")
    options: dict[str, Any] = {"label": wording.label(part.key), "help_text": hint, "required": False}
    match part.kind:
        case "attributes":
            return forms.MultipleChoiceField(choices=[(each, each) for each in attributes], widget=TickCards, **options)
        case "attribute" | "choice":
            values = [*([] if part.default else [""]), *(part.choices or attributes)]
            return forms.ChoiceField(choices=[(each, wording.CHOICES.get(each, each)) for each in values], **options)
        case "number":
            return NameField(widget=forms.TextInput({"inputmode": "numeric"}), **options)
    return kinds.get(part.kind, NameField)(**options)


@dataclass(frozen=True)
class Section:
    """A key that takes a form of its own."""

    form: "CheckForm | NodeForm"
    legend: str
    hint: str = ""

    @property
    def is_check(self) -> bool:
        return isinstance(self.form, CheckForm)


class NodeForm(ContentForm):
    """With no `node` it is for a new one, and also asks for the entries that it cannot do without."""

    field_kinds: Mapping[str, type[forms.Field]] = {
        "effects": EffectsField,
        "names": LinesField,
        "bonuses": BonusesField,
        "tick": forms.BooleanField,
        "text": TextField,
        "formula": FormulaField,
    }

    def __init__(
        self,
        data: QueryDict | None,
        model: type[Content],
        attributes: Sequence[str],
        node: Json | None = None,
        *,
        prefix: str | None = None,
        is_brief: bool = False,
    ) -> None:
        self.parts = [
            part
            for key, part in parts(model).items()
            if key != "hidden" and (key != "formerly" or key in (node or {})) and (part.is_required or not is_brief)
        ]
        super().__init__(data, initial={each.key: each.default for each in self.parts} | (node or {}), prefix=prefix)
        self.sections: dict[str, list[Section]] = {}
        for part in self.parts:
            if part.kind in ("entries", "check", "inner"):
                self.sections[part.key] = self._sections(part, data, attributes, node)
            else:
                self.fields[part.key] = _field(part, attributes, self.field_kinds)

    def _sections(
        self, part: Part, data: QueryDict | None, attributes: Sequence[str], node: Json | None
    ) -> list[Section]:
        prefix, held, legend = self.add_prefix(part.key), (node or {}).get(part.key, {}), wording.label(part.key)
        if part.kind == "check":
            hint = wording.HINTS.get(part.key, "" if part.is_required else "Leave it empty for no roll.")
            return [Section(CheckForm(data, initial=CheckForm.initial_for(held), prefix=prefix), legend, hint)]
        if part.kind == "inner":
            return [Section(NodeForm(data, part.model, attributes, held, prefix=prefix), legend)]
        return [
            Section(
                NodeForm(data, part.model, attributes, prefix=f"{prefix}-{index}", is_brief=True),
                f"{part.noun.capitalize()} {index + 1}",
            )
            for index in range(max(part.least, part.usually) if node is None else 0)
        ]

    @property
    def rows(self) -> Iterator[forms.BoundField | Section]:
        for part in self.parts:
            yield from [self[part.key]] if part.key in self.fields else self.sections[part.key]

    @property
    def lists(self) -> list[str]:
        return [part.key for part in self.parts if part.kind == "entries"]

    def every_form(self) -> Iterator["CheckForm | NodeForm"]:
        yield self
        for sections in self.sections.values():
            for each in sections:
                yield from each.form.every_form() if isinstance(each.form, NodeForm) else [each.form]

    def is_valid(self) -> bool:
        return self.is_bound and not [each for each in self.every_form() if each.errors]

    @property
    def content(self) -> Json:
        typed = dict(self.cleaned_data)
        for part in self.parts:
            if part.kind == "attributes" and part.key not in self.changed_data:
                # Ticks come back in the page's order, and not in the author's.
                typed[part.key] = self[part.key].initial
            inner = (each.form for each in self.sections.get(part.key, ()))
            if values := [each.check if isinstance(each, CheckForm) else each.content for each in inner]:
                typed[part.key] = _without_blanks_at_the_end(values) if part.kind == "entries" else values[0]
        return {key: value for key, value in typed.items() if value or key == "formerly"}

    def refuse_at(self, location: Location, sentence: str) -> None:
        match location:
            case (str(key), int(index), *inside) if index < len(self.sections.get(key, ())):
                self.sections[key][index].form.refuse_at(tuple(inside), sentence)
            case (str(key), *inside) if len(self.sections.get(key, ())) == 1:
                self.sections[key][0].form.refuse_at(tuple(inside), sentence)
            case _:
                super().refuse_at(location[:1], sentence)


class PasteForm(ContentForm):
    text = TextField(label="One on each line", rows=8)
