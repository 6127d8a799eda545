"""The preview's controls. Each sends what the API takes in its query, such as `roles` with `1:C=spent`."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from django import forms

from points.spreadsheets import grids
from points.spreadsheets.questions import Answers

BY_PLACE = [each.name for each in fields(Answers) if isinstance(getattr(Answers(), each.name), Mapping)]


def one_of(*choices: str) -> forms.Field:
    return forms.TypedChoiceField(choices=[(each, each) for each in choices], required=False, empty_value=None)


class ImportForm(forms.Form):
    """Which questions there are depends on the file, so most answers have no field of their own."""

    file = forms.FileField(error_messages={"required": "Choose a file."})
    dates = one_of("dmy", "mdy", "ymd")
    repeats = one_of("skip", "again")
    separator = one_of(*grids.SEPARATORS)

    @cached_property
    def raw(self) -> bytes:
        return bytes(self.cleaned_data["file"].read(grids.MAX_BYTES + 1))

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.raw).hexdigest()

    @property
    def is_another_file(self) -> bool:
        """What was said of one file's columns must not be applied to the next."""
        return bool(self.data.get("read", self.fingerprint) != self.fingerprint)

    @property
    def answers(self) -> Answers:
        said: dict[str, Any] = {each.name: self.data.get(each.name) or None for each in fields(Answers)}
        said |= {name: self._matches(name) for name in BY_PLACE}
        return Answers() if self.is_another_file else Answers(**said)

    def _matches(self, parameter: str) -> dict[str, str]:
        """The last that is said of a place counts, and an empty answer takes back an earlier one."""
        data: Any = self.data
        # Release 0.1.0 sent each `player` beside its `player-is`.
        one = parameter.removesuffix("s")
        said = dict(zip(data.getlist(one), data.getlist(f"{one}-is"), strict=False))
        said |= (each.rpartition("=")[::2] for each in data.getlist(parameter))
        return {place: answer for place, answer in said.items() if place and answer}


def said_so_far(answers: Answers) -> Iterator[tuple[str, str]]:
    for parameter, given in vars(answers).items():
        if parameter in BY_PLACE:
            yield from ((parameter, f"{place}={answer}") for place, answer in given.items())
        elif given:
            yield parameter, given


@dataclass(frozen=True)
class Select:
    """One thing that the GM can say. Until they do, its first option tells what Chargen proposes."""

    parameter: str
    place: str
    label: str
    unsaid: str
    choices: Mapping[str, str]
    answers: Answers

    @property
    def answer(self) -> str:
        return self.answers.to(self.parameter, self.place)

    @property
    def options(self) -> Iterator[tuple[str, str, bool]]:
        prefix = f"{self.place}=" if self.place else ""
        yield prefix, "Take that back" if self.answer else self.unsaid, not self.answer
        given = {self.answer: self.answer} if self.answer else {}
        yield from (
            (prefix + value, text, value == self.answer) for value, text in (given | dict(self.choices)).items()
        )
