"""The GM's forms. They gather what was typed into the shape that a pack has, and the rules check it."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.fields import NameField, TextField
from rules.checks import Check
from rules.errors import RuleError
from rules.problems import InvalidContentError, Location

EFFECTS_HELP = "One on each line: Pilot +1, Wits -1, credits +500, gear: Vacc suit, ally: Captain Oyelaran."


class EffectsField(TextField):
    def __init__(self, *, label: str = "Effects", rows: int = 2, **options: Any) -> None:
        super().__init__(label=label, rows=rows, **options)
        self.widget.attrs |= {"data-effects": True, "spellcheck": "false", "autocomplete": "off"}

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(" ".join(each.split()) for each in value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).splitlines() if line.strip()]


class ContentForm(forms.Form):
    use_required_attribute = False

    def refuse(self, error: RuleError) -> None:
        if not isinstance(error, InvalidContentError):
            self.add_error(error.field if error.field in self.fields else None, str(error))
            return
        for problem in error.problems:
            self.refuse_at(problem.location, problem.sentence)

    def refuse_at(self, location: Location, sentence: str) -> None:
        """A field is named after its place in the content: `success_effects`, or just `skill` for a check's."""
        keys = [key for key in location if isinstance(key, str)]
        names = ("_".join(keys), *keys[-1:])
        self.add_error(next((name for name in names if name in self.fields), None), sentence)


class EffectsForm(ContentForm):
    effects = EffectsField(help_text=EFFECTS_HELP, rows=3)


class NoteForm(ContentForm):
    note = TextField(label="A note to the player", rows=2)


class CheckForm(ContentForm):
    attribute = NameField(
        required=False, widget=forms.TextInput({"list": "attributes", "placeholder": "Wits or Agility"})
    )
    skill = NameField(required=False, widget=forms.TextInput({"list": "skills", "placeholder": "None"}))
    difficulty = NameField(required=False, widget=forms.TextInput({"list": "difficulties", "placeholder": "10"}))

    @property
    def check(self) -> dict[str, Any] | None:
        typed: dict[str, Any] = {name: self.cleaned_data.get(name) or None for name in Check.model_fields}
        if typed["attribute"]:
            typed["attribute"] = re.split(r"\s*,\s*|\s+or\s+", typed["attribute"], flags=re.IGNORECASE)
        return typed if any(typed.values()) else None

    @staticmethod
    def initial_for(check: Mapping[str, Any]) -> dict[str, Any]:
        return {**check, "attribute": " or ".join(check.get("attribute", ()))}
