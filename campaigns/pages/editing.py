"""A form that edits something which others may be editing too."""

import json
import zlib
from contextlib import suppress
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

SHOWN = "shown"


class EditForm(forms.Form):
    """Its `initial` is the thing as it is now, and its page says how the thing was when it was drawn.

    A field that the person left alone takes its present value, so an old page undoes nobody's work. One that both they
    and someone else have changed is refused, with both versions in view.
    """

    @cached_property
    def _shown(self) -> dict[str, int]:
        """Empty for a program that posts to the page without having read it. All that it sends then counts."""
        with suppress(ValueError, TypeError):
            return dict(json.loads(self.data.get(SHOWN, "")))
        return {}

    @property
    def shown(self) -> str:
        """For the hidden field of that name."""
        return json.dumps({name: _digest(self._now(name)) for name in self.fields})

    @property
    def changes(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name not in self._left_alone}

    def full_clean(self) -> None:
        posted = {field.name: _as_typed(field.data) for field in self if field.name in self._shown}
        self._left_alone = {name for name, typed in posted.items() if _digest(typed) == self._shown[name]}
        if self._left_alone:
            self.data = self._with_present_values()
        super().full_clean()
        for name, typed in posted.items():
            now = self._now(name)
            if name not in self._left_alone and typed != now and _digest(now) != self._shown[name]:
                self.add_error(name, self._conflict(name, now))

    def _with_present_values(self) -> QueryDict:
        data = QueryDict(mutable=True)
        data.update(self.data)
        for name in self._left_alone:
            data.setlist(self.add_prefix(name), self._now(name))
        return data

    def _now(self, name: str) -> list[str]:
        return _as_typed(self.fields[name].prepare_value(self[name].initial))

    def _conflict(self, name: str, now: list[str]) -> str:
        field = self.fields[name]
        labels = {str(value): str(label).partition("\n")[0] for value, label in getattr(field, "choices", ())}
        theirs = ", ".join(labels.get(value, value) for value in now)
        return (
            f"This was changed while you had it open, and is now {f'“{theirs}”' if theirs else 'empty'}. "
            "Yours is still above. Save again to put it in that one’s place."
        )


def _as_typed(value: object) -> list[str]:
    """As a browser would send it, so that a posted value and a stored one can be compared."""
    values = value if isinstance(value, list | tuple) else [value]
    texts = (str(part).replace("\r\n", "\n").strip() for part in values if part is not None and part is not False)
    return sorted(filter(None, texts))


def _digest(typed: list[str]) -> int:
    return zlib.crc32(json.dumps(typed).encode())
