"""Finds the tables on a sheet: each has a header, rows under it, and perhaps a title."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from points.spreadsheets import cells
from points.spreadsheets.grids import Sheet
from points.spreadsheets.questions import Spot
from points.spreadsheets.reading.labels import GAME, Labels

HEADER_WITHIN = 30


@dataclass(eq=False)
class Table:
    sheet: Sheet
    first: Spot
    header: int
    """The number of its header's row, or 0 if it has none."""
    above: int = 0
    """The row that names groups of columns, if there is one."""
    below: int = 0
    titles: list[int] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    indexes: range = range(0)
    place: str = ""

    def spot(self, number: int) -> Spot:
        return Spot(self.first.sheet, number, self.first.sheet_name)

    def line(self, number: int) -> list[str]:
        return self.sheet.rows[number - 1] if number else []

    def cell(self, number: int, index: int) -> str:
        line = self.line(number)
        return line[index] if index < len(line) else ""

    @property
    def title_cells(self) -> list[str]:
        return [text for number in self.titles for text in self.line(number) if text]


def filled(line: list[str]) -> list[str]:
    return [text for text in line if text]


class Finder:
    def __init__(self, sheet: Sheet, first: Spot, labels: Labels, roles: Mapping[str, str]) -> None:
        self.sheet, self.first, self.labels = sheet, first, labels
        self.lines = {number: texts for number, line in enumerate(sheet.rows, 1) if (texts := filled(line))}
        given = ((number, roles.get(f"{first.sheet}:{number}")) for number in self.lines)
        self.roles = {number: role for number, role in given if role}

    def tables(self) -> list[Table]:
        found = [part for table in self._under_each_other() for part in self._side_by_side(table)]
        for count, table in enumerate(found, 1):
            table.place = str(self.first.sheet) if count == 1 else f"{self.first.sheet}.{count}"
        return found

    def _under_each_other(self) -> Iterator[Table]:
        headers = {number for number in self.lines if self._is_header(number)} or self._unknown_header()
        table = Table(self.sheet, self.first, 0)
        for number in self.lines:
            if number == table.header + 1 and table.header and number not in headers and self._is_below(number):
                table.below = number
            elif number not in headers:
                table.rows.append(number)
            elif not self._only_repeats(table, number):
                before, table = table, self._begin(table, number)
                if before.rows:
                    yield before
        if table.rows or table.header:
            yield table

    def _only_repeats(self, table: Table, number: int) -> bool:
        is_the_same = bool(table.rows) and table.line(number) == table.line(table.header)
        return is_the_same and not (table.above or table.below) and self._is_data(table, table.rows[-1])

    def _begin(self, before: Table, header: int) -> Table:
        """The rows without data that end the table before are this one's title."""
        table = Table(self.sheet, self.first, header)
        while before.rows and not self._is_data(before, before.rows[-1]):
            table.titles.append(before.rows.pop())
        if not before.rows:
            table.titles += filter(None, (before.below, before.header, before.above, *reversed(before.titles)))
        table.titles.reverse()
        if header - 1 in table.titles[-1:] and self._names_groups(table, header - 1):
            table.above = table.titles.pop()
        return table

    def _names_groups(self, table: Table, number: int) -> bool:
        """A title begins where the header does, and so does a line such as “Player: Ann”."""
        texts, start = self.lines[number], table.line(table.header).index(self.lines[table.header][0])
        if table.cell(number, start):
            return len(texts) > 1 and not (len(texts) == 2 and table.cell(number, start + 1))
        return True

    def _is_data(self, table: Table, number: int) -> bool:
        texts = self.lines[number]
        if table.header:
            numbers = [text for text in texts if cells.is_number(text)]
            return (bool(numbers) and table.line(number)[:1] != texts) or self._is_an_entry(texts)
        # Above the first header, a number may be a year or a count of rows.
        labels = map(self.labels.of, texts)
        tells = any(each.name or each.is_opening or self.labels.is_date(each.text) for each in labels)
        return tells and any(map(cells.is_number, texts)) and len(texts) > 1

    def _is_an_entry(self, texts: list[str]) -> bool:
        return len(texts) > 2 and sum(map(self.labels.is_date, texts)) == 1

    def _is_header(self, number: int) -> bool:
        if number in self.roles:
            return self.roles[number] == "header"
        texts = self.lines[number]
        if len(texts) < 2:
            return False
        if any(map(cells.is_number, texts)):
            # Games may be numbered across the top.
            return self.labels.of(texts[0]).role in ("player", "character") and texts[1:3] == ["1", "2"]
        labels = [self.labels.of(text) for text in texts]
        roles = {each.role for each in labels} - {""}
        days = sum(bool(self.labels.date_in(text)) for text in texts)
        if days:
            return bool(roles & {"player", "character"}) or (days > 1 and days >= len(texts) - 2)
        names = [each.name for each in labels if each.is_name]
        players = sum(name in self.labels.players for name in names)
        is_told = any(each.is_of_amounts or each.is_game or each.key in GAME for each in labels)
        return (
            len(roles) > 1
            or (bool(roles) and (is_told or bool(names) or len(texts) > 2))
            or players > 1
            or len(names) - players > 1
        )

    def _is_below(self, number: int) -> bool:
        labels = [self.labels.of(text) for text in self.lines[number]]
        is_a_heading = (each.is_of_amounts and not cells.is_number(each.text) for each in labels)
        # A row of dashes is a rule, though “-” beside “+” heads what was spent.
        return len(labels) > 1 and all(is_a_heading) and any(each.words != {"-"} for each in labels)

    def _unknown_header(self) -> set[int]:
        """With no word that is known, it is the row of text just above the first numbers."""
        numbers = list(self.lines)[:HEADER_WITHIN]
        for number, following in pairwise(numbers):
            texts = self.lines[number]
            if any(map(cells.is_number, texts)):
                break
            is_text = len(texts) > 1 and not any(map(self.labels.is_date, texts)) and number not in self.roles
            if is_text and any(map(cells.is_number, self.lines[following])):
                return {number}
        return set()

    def _side_by_side(self, table: Table) -> Iterator[Table]:
        """Where the header's first word comes again, another table begins."""
        width = max(map(len, map(table.line, (table.header, *table.rows))))
        keys = [self.labels.of(text).key for text in table.line(table.header)]
        first = next(filter(None, keys), "")
        is_a_start = self.labels.of(first).role in ("date", "player", "character")
        starts = [0, *[index for index, key in enumerate(keys) if key == first and is_a_start][1:]]
        for start, end in zip(starts, [*starts[1:], width], strict=True):
            part = replace(table, indexes=range(start, end))
            part.rows = [number for number in table.rows if any(table.line(number)[start:end])]
            yield part


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def is_a_default_name(sheet_name: str) -> bool:
    return not re.sub(r"(?i)sheet|tab|table|ledger|log|points|data|[\W\d_]", "", sheet_name)
