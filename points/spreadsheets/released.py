"""What release 0.1.0 offered to programs, and Chargen no longer uses. `chargen_old_names.py` leads here."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils import timezone

from campaigns import decoding
from points.spreadsheets import cells
from points.spreadsheets.grids import open_file
from points.spreadsheets.questions import Answers
from points.spreadsheets.reading import Reading, Row
from points.spreadsheets.reading.labels import SPELLINGS, Labels
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted

DELIMITERS = ",;\t"
NEEDED = ("date", "player", "currency", "amount")


def decode(raw: bytes) -> str:
    return decoding.decode(raw).text


def grids(raw: bytes) -> Iterable[Iterable[list[str]]]:
    return [iter(sheet.rows) for sheet in open_file(raw).sheets]


def read(raw: bytes) -> list[Row]:
    reading = Reading(raw, Answers(), Labels(), timezone.localdate())
    if obstacles := reading.findings.obstacles:
        raise RuleError("\n".join(obstacles))
    return reading.rows


@dataclass(frozen=True)
class Header:
    number: int
    names: list[str]

    @property
    def _keys(self) -> list[str]:
        return [fold(name.split("(")[0].strip(" :*?\ufeff")) for name in self.names]

    @property
    def columns(self) -> dict[str, int]:
        """With no other, a column that is named after one currency holds the amounts."""
        keys, found = self._keys, {}
        for column, spellings in SPELLINGS.items():
            if key := next((each for each in spellings if each in keys), None):
                found[column] = keys.index(key)
        named = [index for index, key in enumerate(keys) if key in cells.CURRENCIES]
        return found | ({"amount": named[0]} if len(named) == 1 and not {"amount", "currency"} & set(found) else {})

    @property
    def only_currency(self) -> str:
        key = self._keys[self.columns["amount"]] if "amount" in self.columns else ""
        return key if key in cells.CURRENCIES else ""

    @property
    def missing(self) -> list[str]:
        return [each for each in NEEDED if each not in self.columns and not (each == "currency" and self.only_currency)]

    def refuse_repeats(self) -> None:
        for index in self.columns.values():
            if self._keys.count(self._keys[index]) > 1:
                raise RuleError(f"Row {self.number} has two columns called {quoted(self.names[index])}. Rename one.")
