"""Finds the ledger in a file, and reads its rows."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from campaigns.errors import TooLargeError
from points.spreadsheets import cells
from points.spreadsheets.export import unguarded
from points.spreadsheets.grids import Grid, MisquotedError, grids
from rules.notation.errors import RuleError
from rules.notation.words import fold, listing, quoted

MAX_ROWS = 20_000
# Empty rows count here, so that a sheet which is formatted to its millionth row is not read to its end.
MAX_LINES = 5 * MAX_ROWS
HEADER_WITHIN = 30

# The spellings of each column, best first.
SPELLINGS = {
    "date": ("date", "gamedate", "sessiondate", "day", "when"),
    "player": ("player", "playername", "username", "user", "who", "name"),
    "character": ("character", "charactername", "char", "pc"),
    "currency": ("currency", "type", "kind", "unit"),
    "amount": ("amount", "amt", "points", "change", "value", "quantity", "qty"),
    "reason": ("reason", "why", "description", "note", "notes", "comment", "comments", "memo", "for"),
}
NEEDED = ("date", "player", "currency", "amount")


@dataclass(frozen=True)
class Row:
    number: int
    date: str = ""
    player: str = ""
    character: str = ""
    currency: str = ""
    amount: str = ""
    reason: str = ""
    overflows: bool = False
    """Whether it has more cells than the header, as when a comma in it was not quoted."""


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


def read(raw: bytes) -> list[Row]:
    found = [(header, grid) for grid in grids(raw) if (header := _header(grid))]
    whole = [(header, grid) for header, grid in found if not header.missing]
    if len(whole) > 1:
        raise RuleError("More than one sheet of this workbook looks like a ledger. Save the one to import by itself.")
    if not whole:
        nearest = min((header for header, _ in found), key=lambda each: len(each.missing), default=None)
        lacking = f"Row {nearest.number} lacks: {listing(nearest.missing)}" if nearest else "None was found"
        raise RuleError(f"A ledger needs a header row with {listing(NEEDED)}. {lacking}.")
    return _rows(*whole[0])


def _header(grid: Grid) -> Header | None:
    """The first whole one, which leaves the grid at the row after it, or else the nearest."""
    candidates = []
    # Split at the wrong delimiter, sound quoting looks broken.
    with suppress(MisquotedError):
        for number, names in enumerate(islice(grid, HEADER_WITHIN), start=1):
            header = Header(number, names)
            if not header.missing:
                return header
            if header.columns:
                candidates.append(header)
    return min(candidates, key=lambda each: len(each.missing), default=None)


def _rows(header: Header, grid: Grid) -> list[Row]:
    header.refuse_repeats()
    columns, given, rows = header.columns, {"currency": header.only_currency}, []
    width = max(index for index, name in enumerate(header.names) if name) + 1
    for number, line in enumerate(grid, start=header.number + 1):
        if any(line) and line != header.names:
            texts = {column: unguarded(line[index]) for column, index in columns.items() if index < len(line)}
            is_split = len(line) > len(header.names) and any(line[width:])
            rows.append(Row(number, **given | texts, overflows=is_split))
        if len(rows) > MAX_ROWS or number > MAX_LINES:
            raise TooLargeError(
                f"This file is too long: the limit is {MAX_ROWS:,} rows. Remove empty ones, or split it."
            )
    if not rows:
        raise RuleError("This file has a header, but no rows under it.")
    return rows
