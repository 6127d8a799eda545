"""Follows each balance through a file, oldest row first, and checks the running totals on the way."""

from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import pairwise

from campaigns import ledger
from campaigns.models import Currency
from points.spreadsheets.questions import Findings, Spot
from points.spreadsheets.reading.calendar import Calendar
from points.spreadsheets.reading.columns import Role
from points.spreadsheets.reading.figures import USE_OR_SKIP, Account, Figure, Part, Record, holder_of
from points.spreadsheets.reading.layout import Layout
from rules.notation.words import fold

CORRECTION = "Correction, to match the spreadsheet’s running total"
WHICH_IS_RIGHT = {"amounts": "The amounts", "running": "The running totals: enter each difference"}


class Audit:
    def __init__(self, parts: list[Part], calendar: Calendar, findings: Findings) -> None:
        self.parts, self.calendar, self.findings = parts, calendar, findings
        matches = findings.answers.players.items()
        self.same_as = {fold(name): fold(match) for name, match in matches if match[:1].isalnum()}
        self.balances: Counter[Account] = Counter()
        self.stated: dict[Account, int] = {}
        self.last: dict[Account, Figure] = {}
        """The latest amount that stands."""

    def account(self, figure: Figure) -> Account:
        return holder_of(figure, self.same_as), figure.currency

    def day(self, figure: Figure) -> date:
        return self.calendar.likeliest(figure.day) or date.max

    def in_order(self) -> list[Figure]:
        """Every amount, oldest first, with balances that are carried forward taken out."""
        for part in self.parts:
            if self._is_newest_first(part):
                part.records.reverse()
        found: list[Figure] = []
        for part in self.oldest_first:
            found += self._follow(part)
        return found

    @property
    def oldest_first(self) -> list[Part]:
        return sorted(self.parts, key=lambda each: min(map(self.day, each.amounts), default=date.max))

    def _is_newest_first(self, part: Part) -> bool:
        days = [self.day(each.figures[0]) for each in part.records if each.figures and not each.figures[0].is_opening]
        rising = sum((later > earlier) - (later < earlier) for earlier, later in pairwise(days))
        return rising < 0 if rising else self._steps(part.records[::-1]) > self._steps(part.records)

    def _steps(self, records: list[Record]) -> int:
        """How many running totals follow from the one before."""
        held: Counter[Account] = Counter()
        agreeing = 0
        for record in records:
            for each in record.amounts:
                held[self.account(each)] += each.amount
            for each in (self._placed(each, record) for each in record.figures if each.is_balance):
                agreeing += held[self.account(each)] == each.amount
                held[self.account(each)] = each.amount
        return agreeing

    def _placed(self, balance: Figure, record: Record) -> Figure:
        """One that names no currency is in that of the nearest amount before it."""
        near = [each for each in record.amounts if each.column.index < balance.column.index] or record.amounts
        return balance if balance.currency or not near else replace(balance, currency=near[-1].currency)

    def _follow(self, part: Part) -> list[Figure]:
        found: list[Figure] = []
        here: Counter[Account] = Counter()
        reversed_here = {each.reason for each in part.amounts if each.reason.startswith(ledger.REVERSED)}
        for record in part.records:
            with self.findings.about(record.spot):
                for each in record.amounts:
                    is_undone = ledger.reason_for_reversing(each.reason).strip() in reversed_here
                    if each.is_opening and not is_undone and self._is_carried_forward(each):
                        here[self.account(each)] = each.amount
                    else:
                        found.append(each)
                        if not (is_undone or each.reason.startswith(ledger.REVERSED)):
                            self.last[self.account(each)] = each
                        self.balances[self.account(each)] += each.amount
                        here[self.account(each)] += each.amount
                    here["", None] += each.amount
                for each in (self._placed(each, record) for each in record.figures if each.is_balance):
                    found += self._check(each, record, here, part.layout)
        return found

    def _is_carried_forward(self, opening: Figure) -> bool:
        account, spot = self.account(opening), opening.spot
        if account not in self.last or self._is_used(spot):
            return False
        opens_twice = self.last[account].is_opening and self.last[account].day == opening.day
        if opens_twice or self.balances[account] != opening.amount:
            why = f"It opens with {opening.amount:,}, but the rows before it come to {self.balances[account]:,}."
            self.findings.need("roles", spot.place, spot, why, "Does it count on top of them?", USE_OR_SKIP)
        self.findings.mark(spot, "skipped", "A balance carried forward, which agrees with the rows.")
        return True

    def _is_used(self, spot: Spot) -> bool:
        return self.findings.answers.roles.get(spot.place) == "used"

    def _check(self, stated: Figure, record: Record, here: Counter[Account], layout: Layout) -> list[Figure]:
        account, column = self.account(stated), stated.column
        in_the_row = sum(each.amount for each in record.amounts if stated.currency in (each.currency, None))
        if not all(account):
            if stated.amount not in (in_the_row, here["", None]):
                self._ask_about_column(stated, layout)
            return []
        read = self.balances[account]
        # A sheet's totals may count from its own first row.
        if stated.amount in (read, here.get(account, read)):
            self.stated[account] = stated.amount
            return []
        if column.is_on_trial:
            layout.ask_about(column, "has numbers that are neither the amounts nor their running total.")
            return []
        is_first = account not in self.stated and read == in_the_row
        if (
            not (is_first and stated.is_opening and not record.amounts)
            and self._which_is_right(stated, read) != "running"
        ):
            return []
        self.stated[account] = self.balances[account] = here[account] = stated.amount
        reason = ledger.OPENING_BALANCE if is_first else CORRECTION
        is_told = stated.reason and not layout.of(Role.AMOUNT, Role.EARNED) and not is_first
        return [
            replace(
                stated, amount=stated.amount - read, reason=stated.reason if is_told else reason, is_opening=is_first
            )
        ]

    def _ask_about_column(self, stated: Figure, layout: Layout) -> None:
        if stated.column.is_given:
            self.findings.problems.setdefault(
                stated.spot, f"Say whose total {stated.column.title} is, and its currency."
            )
        else:
            layout.ask_about(stated.column, "has totals that do not follow from the amounts.")

    def _which_is_right(self, stated: Figure, read: int) -> str:
        if stated.column.is_given and not any(part.layout.of(Role.AMOUNT, Role.EARNED) for part in self.parts):
            return "running"
        whose = (
            stated.character
            if stated.currency == Currency.XP and stated.character
            else stated.player or stated.character
        )
        why = f"The running total of {whose} says {stated.amount:,}, but the amounts come to {read:,}."
        answer = self.findings.ask("totals", "", stated.spot, why, "Which are right?", WHICH_IS_RIGHT)
        self.findings.mark(stated.spot, "used" if answer else "wrong", why)
        return answer

    def agrees(self, summary: Part) -> bool:
        """Whether a table without dates only says where the others end."""
        ends: Counter[Account] = Counter()
        for record in summary.records:
            for each in record.amounts:
                ends[self.account(each)] += each.amount
            for each in (self._placed(each, record) for each in record.figures if each.is_balance):
                ends[self.account(each)] = each.amount
        return bool(ends) and all(self.balances[account] == end for account, end in ends.items() if account[0])
