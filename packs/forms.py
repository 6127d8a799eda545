"""The parts of any form in which content is written. They gather what was typed, and the rules check it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.pages.fields import NameField, lines_of
from rules.notation.doubts import FromAPage
from rules.notation.errors import RuleError
from rules.schema.checks import Check
from rules.schema.problems import InvalidContentError, Location

BOX_NAME = re.compile(r"[a-z0-9_-]+")
EFFECTS_HELP = "One on each line: a skill, an attribute or the money with +1 or -1, gear: Rope, ally: Old Tom."


def _check(data: Mapping[str, Any], prefix: str = "") -> dict[str, Any] | None:
    typed = {name: data.get(prefix + name) or None for name in Check.model_fields}
    if typed["attribute"]:
        typed["attribute"] = re.split(r",|\sor\s", typed["attribute"], flags=re.IGNORECASE)
    return typed if any(typed.values()) else None


def typed_effects(data: QueryDict) -> dict[str, list[str]]:
    """The lines in every effects box of a form that is not sent yet, by the box's name."""
    return {
        name: list(map(FromAPage, lines_of(data.get(name, ""))))
        for name in data
        if BOX_NAME.fullmatch(name) and name.endswith("effects")
    }


def typed_checks(data: QueryDict) -> dict[str, dict[str, Any] | None]:
    names = (name for name in data if BOX_NAME.fullmatch(name) and name.endswith("difficulty"))
    return {name: _check(data, prefix=name.removesuffix("difficulty")) for name in names}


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


class CheckForm(ContentForm):
    attribute = NameField(
        required=False, widget=forms.TextInput({"list": "attributes", "placeholder": "One, or “A or B”"})
    )
    skill = NameField(required=False, widget=forms.TextInput({"list": "skills", "placeholder": "None"}))
    difficulty = NameField(
        required=False, widget=forms.TextInput({"list": "difficulties", "placeholder": "A number or a word"})
    )
    bonus = forms.CharField(required=False, widget=forms.TextInput({"placeholder": "A formula, or none"}))
    fails_on = NameField(label="Always fails on", required=False, widget=forms.TextInput({"placeholder": "Never"}))

    @property
    def check(self) -> dict[str, Any] | None:
        return _check(self.cleaned_data)

    @staticmethod
    def initial_for(check: Mapping[str, Any]) -> dict[str, Any]:
        return {**check, "attribute": " or ".join(check.get("attribute", ()))}


@dataclass(frozen=True)
class Preview:
    """A line under a box that is still being typed in."""

    text: str
    is_refused: bool = False
