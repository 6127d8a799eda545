"""The form in which an event is written."""

from collections.abc import Mapping
from typing import Any, cast

from django import forms
from django.http import QueryDict

from campaigns.models import Membership
from campaigns.pages.fields import Cards, EffectsField, NameField, TextField, TickCards
from characters.access import visible
from characters.dossier import Dossier
from characters.models import Character
from packs.forms import EFFECTS_HELP, CheckForm, ContentForm
from rules.core.state import GONE
from rules.notation.errors import RuleError
from rules.schema.problems import Location

KINDS = [
    ("open", "Open\nAsk “What do you do?”, and play it out in words."),
    ("choices", "Choices\nThe player picks one. A choice may hang on a check."),
    ("plain", "It just happens\nThe story and its effects apply at once."),
]
WHEN = [
    ("", "As usual for the deck"),
    ("term", "After a term"),
    ("accepted", "After an acceptance"),
    ("refused", "After a refusal"),
]
PLAIN_PARTS = ("label", "text", "effects", "secret", "hidden")
OUTCOMES = ("success", "failure")
MAX_CHOICES = 20
REFUSALS = {
    "too_many_forms": f"An event has at most {MAX_CHOICES} choices.",
    "missing_management_form": "This page is out of date. Reload it, and try again.",
}


def _kind(event: Mapping[str, Any]) -> str:
    return "choices" if event.get("choices") else "open" if event.get("open") else "plain"


class ChoiceForm(CheckForm):
    label = NameField(label="Choice", required=False, widget=forms.TextInput({"placeholder": "Go after them"}))
    text = TextField(label="What happens", rows=2)
    effects = EffectsField()
    secret = forms.BooleanField(label="Keep its outcomes secret until it is chosen", required=False)
    hidden = forms.BooleanField(label="Hidden: the player is not offered it", required=False)
    success_text = TextField(label="On a success", rows=2)
    success_effects = EffectsField(label="Effects of a success")
    failure_text = TextField(label="On a failure", rows=2)
    failure_effects = EffectsField(label="Effects of a failure")

    @property
    def is_blank(self) -> bool:
        return not any(self.cleaned_data.values())

    @property
    def shows_its_check(self) -> bool:
        return any(field.value() for field in self if field.name not in PLAIN_PARTS)

    @property
    def content(self) -> dict[str, Any]:
        typed = self.cleaned_data
        choice = {name: typed[name] for name in PLAIN_PARTS} | {"check": self.check}
        for name in OUTCOMES:
            outcome = {"text": typed[f"{name}_text"], "effects": typed[f"{name}_effects"]}
            choice[name] = outcome if any(outcome.values()) else None
        return choice

    @staticmethod
    def initial_for(choice: Mapping[str, Any]) -> dict[str, Any]:
        outcomes = {f"{name}_{key}": value for name in OUTCOMES for key, value in choice.get(name, {}).items()}
        return {**choice, **CheckForm.initial_for(choice.get("check", {})), **outcomes}


class Composer(ContentForm):
    title = NameField()
    text = TextField(label="Narration", rows=4, help_text="Two or three sentences that put them on the spot.")
    kind = forms.ChoiceField(label="How does it play?", choices=KINDS, widget=Cards)
    effects = EffectsField(label="Effects as it begins", help_text=EFFECTS_HELP)
    gm_note = TextField(label="GM's note", rows=2, help_text="Only GMs ever see this.")

    first_kind = "open"

    def __init__(self, data: QueryDict | None, event: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, initial={**(event or {}), "kind": _kind(event) if event else self.first_kind})
        written = [ChoiceForm.initial_for(choice) for choice in (event or {}).get("choices", [])]
        formset = forms.formset_factory(
            ChoiceForm,
            extra=max(2 - len(written), 0),
            max_num=MAX_CHOICES,
            absolute_max=2 * MAX_CHOICES,
            validate_max=True,
        )
        # A bound formset skips a form that equals its initial data, so only an unbound one gets any.
        self.choices = formset(data, initial=None if data else written, prefix="choices", error_messages=REFUSALS)

    def is_valid(self) -> bool:
        """An event of another kind hides its choices, so a slip in one could be neither seen nor mended."""
        return super().is_valid() & (self["kind"].value() != "choices" or self.choices.is_valid())

    @property
    def _written_choices(self) -> list[ChoiceForm]:
        return [each for each in self.choices if not each.is_blank] if self["kind"].value() == "choices" else []

    @property
    def content(self) -> dict[str, Any]:
        if self.cleaned_data["kind"] == "choices" and not self._written_choices:
            raise RuleError("Write at least one choice, or let the event just happen.", field="kind")
        event = {
            name: self.cleaned_data[name]
            for name in ("title", "text", "effects", "gm_note", "when")
            if name in self.fields
        }
        choices = [each.content for each in self._written_choices]
        return event | {"open": self.cleaned_data["kind"] == "open", "choices": choices}

    def refuse_at(self, location: Location, sentence: str) -> None:
        match location:
            case ("choices", int(index), *inside):
                self._written_choices[index].refuse_at(tuple(inside), sentence)
            case _:
                super().refuse_at(location, sentence)


class ProposalComposer(Composer):
    gm_note = None  # type: ignore[assignment]
    first_kind = "plain"


class GmComposer(Composer):
    others = forms.ModelMultipleChoiceField(
        Character.objects.none(),
        label="Who else was there?",
        help_text="Each plays it on their own, and each story tells what the others chose.",
        required=False,
        widget=TickCards,
    )
    deck = forms.ChoiceField(required=False)
    when = forms.TypedChoiceField(label="It fits", choices=WHEN, required=False, empty_value=None)

    def __init__(
        self,
        data: QueryDict | None,
        gm: Membership,
        dossier: Dossier,
        event: Mapping[str, Any] | None = None,
        deck: str = "",
    ) -> None:
        super().__init__(data, event)
        self.initial["deck"] = deck
        at_the_table = visible(gm).filter(player__removed_at=None).exclude(status__in=GONE)
        cast(Any, self.fields["others"]).queryset = at_the_table.exclude(pk=dossier.character.pk)
        cast(Any, self.fields["deck"]).choices = [
            (each.name,) * 2 for each in dossier.method.every_deck(dossier.setting.pack)
        ]
