"""Walks down a table, and says of each number whose it is, and of which day."""

from campaigns import ledger
from campaigns.errors import TooLargeError
from points.spreadsheets import cells
from points.spreadsheets.questions import SkippedError
from points.spreadsheets.reading import labels as words
from points.spreadsheets.reading.amounts import RowReader
from points.spreadsheets.reading.columns import AMOUNTS, CURRENCIES, NOTHING, NUMBERS, Column, Role
from points.spreadsheets.reading.figures import SPLIT, USE_OR_SKIP, Figure, Record
from points.spreadsheets.reading.labels import Label
from points.spreadsheets.reading.layout import Layout
from points.spreadsheets.reading.tables import filled
from rules.notation.errors import RuleError

MAX_FIGURES = 100_000
TOO_MANY = f"This file has too many numbers: the limit is {MAX_FIGURES:,}. Split it."
VOID = frozenset(("void", "voided", "cancelled", "canceled", "denied", "declined", "rejected", "pending", "deleted"))
DONE = frozenset(("approved", "confirmed", "done", "status", "valid", "accepted", "applied", "ok"))
NO = frozenset(("", "no", "n", "false", "0"))
NO_AMOUNT = "(empty)"


class Walk(RowReader):
    def __init__(self, layout: Layout, room: int) -> None:
        super().__init__(layout)
        self.numbers, self.room = layout.of(*NUMBERS), room
        self.texts = [each for each in layout.columns if each.role not in NUMBERS]
        # What stands for the rows below it.
        self.day, self.holder, self.names_above = layout.day, layout.holder, ("", "")

    def records(self) -> list[Record]:
        found = []
        for number in self.table.rows:
            self.spot = self.table.spot(number)
            with self.findings.about(self.spot):
                found.append(self._record())
                self.room -= len(found[-1].figures)
            if self.room < 0:
                raise TooLargeError(TOO_MANY)
        return found

    def _record(self) -> Record:
        given, line = self.findings.answers.roles.get(self.spot.place), self.table.line(self.spot.row)
        written = [(each, text) for each in self.numbers if not NOTHING.fullmatch(text := self.cell(each))]
        if line == self.table.line(self.table.header):
            raise SkippedError("The header again.")
        own = filled(line[self.table.indexes.start : self.table.indexes.stop])
        if len(own) == 1 and not (written and cells.is_number(own[0])):
            self._section(own[0])
            raise SkippedError("A heading.")
        said = [
            self.labels.of(text) for each in self.texts if (text := self.cell(each)) and not self._is_plain(each, text)
        ]
        opening = next((each for each in said if each.is_opening), None)
        total = None if opening or given == "used" else next((each for each in said if each.is_total), None)
        typed_day = self._own_day(opening or total)
        if typed_day and not total and given != "total" and (given != "skipped" or self.labels.is_date(typed_day)):
            self.day = typed_day
        if given == "skipped":
            raise SkippedError("Left out.")
        self._refuse_a_split(line)
        if not written:
            if not total and self._lacks_its_amount():
                self.need_nothing(NO_AMOUNT, "The amount is missing.")
            raise SkippedError("No amount.")
        if given != "used" and any(map(self._says_not_done, self.texts)):
            why = "It is marked as not done."
            self.findings.need("roles", self.spot.place, self.spot, why, "Does it count?", USE_OR_SKIP)
        record = Record(self.spot, is_total=bool(total) or given == "total", is_bare=not (typed_day or given))
        record.may_be_total = not (given or opening) and any(each.words & words.TOTAL for each in said)
        names = self._names(total or opening, record.is_total)
        for column, text in written:
            if (amount := self.amount_of(column, text)) is not None:
                record.figures.append(self._figure(record, column, text, amount, names, opening, total))
        self.findings.mark(self.spot, "skipped" if record.is_total else "used")
        return record

    def _says_not_done(self, column: Column) -> bool:
        heading, text = column.labels[0].key, self.cell(column).casefold()
        is_no = text in NO
        return text in VOID or (heading in DONE and is_no) or (heading in VOID and not is_no)

    def _is_plain(self, column: Column, text: str) -> bool:
        """Saves reading each of a long ledger's dates as words too."""
        return column.role == Role.DATE and text[0].isdigit() and not text[-1].isalpha()

    def _own_day(self, label: Label | None) -> str:
        typed = self.text(Role.DATE)
        if label and label.text == typed:
            return ""
        if self.layout.year and typed and not (words.YEAR.search(typed) or words.SOME_DATE.search(typed)):
            short = typed.rstrip(".")
            whole = f"{short}{'/' if short[:1].isdigit() and short[-1].isdigit() else ' '}{self.layout.year}"
            return whole if self.labels.is_date(whole) and not self.labels.is_date(typed) else typed
        return typed

    def _refuse_a_split(self, line: list[str]) -> None:
        width = len(self.table.line(self.table.header)) if self.table.header else len(line)
        if len(line) > width:
            given = {each.index for each in self.layout.columns if each.is_given}
            if any(text for index, text in enumerate(line[width:], width) if index not in given):
                raise RuleError(SPLIT)

    def _section(self, text: str) -> None:
        """A row with one cell stands for the rows below it."""
        label, layout = self.labels.of(text), self.layout
        # Whether “Spent” still holds under the next heading is not known, so that one is asked about.
        is_after_spending = self.heading is not layout.heading and self.heading and self.heading.direction != "earned"
        if is_after_spending or label.tells_of_spending or (label.direction == "earned" and not label.strange):
            self.heading = label
        if day := self.labels.date_in(text) or (
            self.text(Role.DATE) and self.labels.is_date(own := self._own_day(None)) and own
        ):
            self.day = day
        elif not label.is_of_amounts and text in (self.text(Role.PLAYER), self.text(Role.CHARACTER)):
            self.names_above = self.text(Role.PLAYER), self.text(Role.CHARACTER)
            self.holder = text
        elif label.is_of_amounts and label.currency and not label.is_total:
            self.currency, self.holder = label.currency, label.name or self.holder
        elif label.name and not label.strange:
            self.holder = label.name
        elif year := words.YEAR.fullmatch(text):
            layout.year = year[0]
        elif self.holder and self.holder != layout.table.sheet.name and label.strange and not layout.names_its_holders:
            # Under a heading for each player, one that is not known is somebody new.
            self.holder = text

    def _lacks_its_amount(self) -> bool:
        is_blank = not any(map(self.cell, self.numbers))
        return is_blank and self.has_one_amount and bool(self.text(Role.PLAYER) or self.text(Role.CHARACTER))

    def _names(self, label: Label | None, is_total: bool) -> tuple[str, str]:
        player, character = self.text(Role.PLAYER), self.text(Role.CHARACTER)
        if label and label.text in (player, character):
            player, character = ("" if each == label.text else each for each in (player, character))
        if label and label.name and not (player or character):
            return self._as_names(label.name)
        if player or character:
            self.names_above = player, character
            if character and not player and self.holder and not self.labels.is_character(self.holder):
                return self.holder, character
            return player, character
        if self.holder and not (is_total and self.by_role[Role.PLAYER]):
            return self._as_names(self.holder)
        if is_total or all(each.holder for each in self.numbers if each.role in AMOUNTS):
            return "", ""
        return self._missing_names()

    def _missing_names(self) -> tuple[str, str]:
        if not (self.by_role[Role.PLAYER] or self.by_role[Role.CHARACTER]):
            return "", ""
        if not any(self.names_above):
            raise RuleError("The player is missing.")
        choices = {"above": "Yes, wherever a row names nobody"}
        self.findings.need(
            "blanks", "", self.spot, "The player is missing.", "Does the name above stand for it?", choices
        )
        return self.names_above

    def _as_names(self, holder: str) -> tuple[str, str]:
        return ("", holder) if self.labels.is_character(holder) else (holder, "")

    def _figure(
        self,
        record: Record,
        column: Column,
        text: str,
        amount: int,
        names: tuple[str, str],
        opening: Label | None,
        total: Label | None,
    ) -> Figure:
        player, character = self._as_names(column.holder) if column.holder else names
        is_open = record.is_total or column.role == Role.RUNNING_TOTAL
        if not (player or character or is_open):
            self._ask_about(
                column,
                "holders",
                "Nothing says whose the points in {} are.",
                "Whose are they?",
                {each: each for each in (*self.labels.players, *self.labels.characters)},
            )
        currency = self.currency_of(column, text, total or opening)
        if currency is None and not is_open:
            if self.by_role[Role.CURRENCY]:
                raise RuleError("The currency is missing.")
            self._ask_about(column, "currencies", "Nothing says which currency {} is in.", "Which is it?", CURRENCIES)
        reason = self.text(Role.REASON) or next(
            (each.text for each in column.labels if each.is_game and not column.day), ""
        )
        if (opening or column.is_opening) and not ledger.is_opening(reason):
            reason = ": ".join(filter(None, (ledger.OPENING_BALANCE, reason)))
        is_opening = bool(opening) or column.is_opening
        return Figure(
            self.spot, column, amount, column.day or self.day, player, character, currency, reason, is_opening
        )

    def _ask_about(self, column: Column, parameter: str, why: str, text: str, choices: dict[str, str]) -> None:
        """For the whole table, unless some of its columns do say."""
        others_say = any(each.holder if parameter == "holders" else each.currency for each in self.layout.of(*AMOUNTS))
        place, what = (column.place, column.title) if others_say else (self.layout.place, "this table")
        self.findings.need(parameter, place, self.layout.spot, why.format(what), text, choices)
