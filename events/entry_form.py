"""The form for a pack entry, made from the description of its kind."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.fields import NameField, TextField, TickCards
from packs.forms import ContentForm
from rules.entries import EntryKind, Part


class NamesField(TextField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        return [name.strip() for name in super().clean(value).split(",") if name.strip()]


def _field(part: Part) -> forms.Field:
    words: dict[str, Any] = {"label": part.label, "help_text": part.hint}
    choices = [(each, each) for each in part.choices]
    match part.kind:
        case "name":
            return NameField(**words)
        case "text":
            return TextField(**words)
        case "tick":
            return forms.BooleanField(required=False, **words)
        case "names":
            return NamesField(rows=1, **words)
        case "one":
            return forms.ChoiceField(choices=[("", "Choose one"), *choices], **words)
        case "two":
            return forms.MultipleChoiceField(choices=choices, widget=TickCards, **words)


class EntryForm(ContentForm):
    def __init__(self, kind: EntryKind, data: QueryDict | None, content: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, initial=dict(content or {}))
        self.kind = kind
        self.fields |= {part.key: _field(part) for part in kind.parts}
