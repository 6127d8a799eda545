"""Reads the cells of one row: how much an amount is, which way it goes, and in which currency."""

import re
from functools import cached_property

from campaigns.models import Currency
from points.spreadsheets import cells
from points.spreadsheets.export import unguarded
from points.spreadsheets.reading.columns import AMOUNTS, Column, Role
from points.spreadsheets.reading.labels import Label
from points.spreadsheets.reading.layout import Layout
from rules.notation.errors import RuleError
from rules.notation.words import quoted

DITTO = ('"', "''", "”", "〃", "ditto")
SPENDING = re.compile(r"(?i)\b(spent|spends?|bought|buys?|purchased?|redeemed)\b")
WAYS = {"earned": "It adds points", "spent": "It takes points away", "signed": "The amount’s sign says"}


class RowReader:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.table, self.findings, self.labels = layout, layout.table, layout.findings, layout.labels
        self.by_role = {role: layout.of(role) for role in Role}
        self.has_one_amount = len(layout.of(*AMOUNTS)) == 1
        self.spot, self.currency, self.heading = layout.spot, layout.currency, layout.heading

    def cell(self, column: Column) -> str:
        return unguarded(self.table.cell(self.spot.row, column.index))

    def text(self, role: Role) -> str:
        text = "; ".join(filter(None, map(self.cell, self.by_role[role])))
        return "" if text in DITTO and role != Role.REASON else text

    def need_nothing(self, word: str, why: str) -> None:
        choices = {"nothing": "Yes, wherever it stands"}
        self.findings.need("words", word, self.spot, why, "Does that count as nothing?", choices)

    def currency_of(self, column: Column, text: str, label: Label | None) -> Currency | None:
        typed = self.text(Role.CURRENCY)
        in_the_row = self.labels.of(typed).currency if self.labels.of(typed).is_of_amounts else None
        if typed and not in_the_row and not (label and label.text == typed):
            in_the_row = cells.currency(typed)
        if column.currency and not self.has_one_amount:
            in_the_row = None if column.role == Role.RUNNING_TOTAL or self._has_several_currencies else in_the_row
        named = {cells.split_amount(text)[1], in_the_row, column.currency} - {None}
        if len(named) > 1 and column.role != Role.RUNNING_TOTAL:
            raise RuleError(f"The amount {quoted(text)} is said to be in two currencies.")
        return column.currency or next(iter(named), None) or (label and label.currency) or self.currency

    @cached_property
    def _has_several_currencies(self) -> bool:
        return len({each.currency for each in self.layout.of(*AMOUNTS)} - {None}) > 1

    def amount_of(self, column: Column, text: str) -> int | None:
        plain, _ = cells.split_amount(text)
        if not any(map(str.isdigit, text)):
            self.need_nothing(text, f"The amount {quoted(text)} is not a whole number.")
            return None
        if cells.DOT_BEFORE_THREE.fullmatch(plain):
            why = f"The dot in {quoted(text)} could mark thousands or a fraction."
            choices = {"dot": "Thousands", "none": "A fraction"}
            marks_thousands = self.findings.need("thousands", "", self.spot, why, "Which is it?", choices) == "dot"
            text = (
                plain.replace(".", "")
                if marks_thousands
                else plain.removesuffix(".000")
                if plain.endswith(".000")
                else f"{plain}0"
            )
        number = cells.number(text)
        if column.role == Role.RUNNING_TOTAL or not number:
            return number
        way = self._way(number, plain) if column.role == Role.AMOUNT else column.role
        if way != "spent":
            return number
        if number < 0 and self._is_spending_unsigned(column):
            why, choices = (
                f"Spending is written both with a minus and without, as in {quoted(text)}.",
                {"spent": "Points spent", "refund": "Points given back"},
            )
            return (
                -number
                if self.findings.need("minus", "", self.spot, why, "What does the minus mean?", choices) == "refund"
                else number
            )
        return -abs(number)

    def _way(self, number: int, plain: str) -> str:
        said = [self.labels.of(text) for text in map(self.cell, self._directions) if text]
        if known := {each.direction for each in said if each.direction and not each.strange}:
            if len(known) > 1:
                raise RuleError("It is marked as both earned and spent.")
            return known.pop()
        if (title := self.heading) and title.direction and not title.strange and "-" not in title.words:
            return title.direction
        if number < 0 or plain.startswith("+") or self._has_signs or not (word := self._doubtful_word(said)):
            return "signed"
        why = f"The amount has no sign, and stands with {quoted(word)}."
        return self.findings.need("words", word, self.spot, why, "What does that do?", WAYS)

    def _doubtful_word(self, directions: list[Label]) -> str:
        """What could make an amount without a sign a spend."""
        reason = self.labels.of(self.text(Role.REASON))
        if word := next((each.text for each in directions if not (each.is_of_amounts or each.is_opening)), ""):
            return word
        if reason.is_of_amounts or reason.is_opening or self.by_role[Role.SPENT]:
            return reason.text if reason.direction == "spent" and not self.by_role[Role.SPENT] else ""
        if found := SPENDING.search(reason.text):
            return found[1].lower()
        if self.by_role[Role.DIRECTION]:
            return "" if directions else "(no direction)"
        return self.heading.text if self.heading else ""

    @cached_property
    def _directions(self) -> list[Column]:
        """A currency may say so too, as in “SPE spent”."""
        return self.layout.of(Role.DIRECTION, Role.CURRENCY)

    @cached_property
    def _has_signs(self) -> bool:
        """Where spending has a minus, an amount without one is earned."""
        return any(_is_negative(text) for each in self.by_role[Role.AMOUNT] for text in each.texts)

    def _is_spending_unsigned(self, column: Column) -> bool:
        return column in self._with_unsigned_spending

    @cached_property
    def _with_unsigned_spending(self) -> set[Column]:
        def says_spent(number: int) -> bool:
            return any(
                self.labels.of(self.table.cell(number, each.index)).direction == "spent" for each in self._directions
            )

        return {
            column
            for column in self.layout.of(Role.SPENT, Role.AMOUNT)
            for number in self.table.rows
            if cells.is_number(text := self.table.cell(number, column.index))
            and not _is_negative(text)
            and re.search("[1-9]", text)
            and (column.role == Role.SPENT or says_spent(number))
        }


def _is_negative(text: str) -> bool:
    return cells.is_number(text) and cells.split_amount(text)[0].startswith("-")
