"""The form in which a player proposes an entry for the pack."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from campaigns.pages.fields import TextField
from packs.editor.forms import NodeForm
from rules.core.proposals import EntryKind


class NamesField(TextField):
    def __init__(self, *, rows: int = 1, **options: Any) -> None:
        super().__init__(rows=rows, **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        return [name.strip() for name in super().clean(value).split(",") if name.strip()]


class EntryForm(NodeForm):
    """The editor's own form, with only the parts that a player is asked for, and in the words meant for a player."""

    field_kinds = {**NodeForm.field_kinds, "names": NamesField}

    def __init__(self, kind: EntryKind, data: QueryDict | None, content: Mapping[str, Any] | None = None) -> None:
        attributes = list(dict.fromkeys(choice for part in kind.parts for choice in part.choices))
        super().__init__(data, kind.model, attributes, dict(content or {}))
        self.kind = kind
        self.fields = {part.key: self.fields[part.key] for part in kind.parts}
        for part in kind.parts:
            self.fields[part.key].label, self.fields[part.key].help_text = part.label, part.hint
