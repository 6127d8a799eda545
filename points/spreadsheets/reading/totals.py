"""Keeps rows of totals from being entered as points, and checks them against the rows that were read."""

from bisect import bisect_left
from collections import Counter, defaultdict
from functools import cached_property
from itertools import product

from campaigns.models import Currency
from points.spreadsheets.questions import Findings
from points.spreadsheets.reading.figures import USE_OR_SKIP, Account, Figure, Part, Record, holder_of

Scope = tuple[int | None, str | None, Currency | None]
"""A column, a holder and a currency. None stands for all."""


class Sums:
    """The sum of any run of a table's rows, in any scope."""

    def __init__(self, records: list[Record], same_as: dict[str, str]) -> None:
        self.rows: defaultdict[Scope, list[int]] = defaultdict(list)
        self.sums: defaultdict[Scope, list[int]] = defaultdict(lambda: [0])
        self.same_as = same_as
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        for each in record.amounts:
            for scope in product(
                (each.column.index, None), (holder_of(each, self.same_as), None), {each.currency, None}
            ):
                self.rows[scope].append(record.spot.row)
                self.sums[scope].append(self.sums[scope][-1] + each.amount)

    def between(self, scope: Scope, first: int, end: int) -> tuple[int, int]:
        """With the number of amounts in it."""
        low, high = (bisect_left(self.rows[scope], row) for row in (first, end))
        return self.sums[scope][high] - self.sums[scope][low], high - low


class TotalsRows:
    def __init__(self, parts: list[Part], same_as: dict[str, str], findings: Findings) -> None:
        self.parts, self.same_as, self.findings = parts, same_as, findings

    def take_out(self) -> None:
        for part in self.parts:
            self._sort_out(part)

    def _scopes(self, figure: Figure, record: Record) -> list[Scope]:
        holder = holder_of(figure, self.same_as) or None
        columns = [None] if figure.is_balance else [figure.column.index, None][: 3 - min(len(record.amounts), 2)]
        return [(column, holder, figure.currency) for column in columns]

    def _sort_out(self, part: Part) -> None:
        table, rows = part.layout.table, part.records
        if not any(each.is_total or each.may_be_total or each.is_bare for each in rows):
            return
        sums, kept = Sums([], self.same_as), []
        whole = Sums([each for each in rows if not each.is_total], self.same_as)
        last_total: dict[Scope, int] = {}
        block = total_before = 0
        for before, record, after in zip([None, *rows], rows, [*rows[1:], None], strict=False):
            row = record.spot.row
            if before and before.spot.row + 1 < row and not before.is_total:
                block, earlier_block = row, block
            else:
                earlier_block = block
            starts = {0, block, earlier_block, total_before}
            ends_a_block = after is None or after.spot.row > row + 1
            if record.is_total:
                wrong = [each for each in record.figures if not self._adds_up(each, record, whole, starts, last_total)]
                self._skip_total(record, wrong, whole)
                last_total |= {scope: row for each in record.figures for scope in self._scopes(each, record)}
                total_before = row
            elif self._looks_like_a_total(
                record, sums, starts, ends_a_block, stands_apart=row == table.rows[-1] and row - 1 not in table.rows
            ):
                why = "It may be a total of the rows above it."
                with self.findings.about(record.spot):
                    self.findings.need("roles", record.spot.place, record.spot, why, "Does it count?", USE_OR_SKIP)
                total_before = row
            else:
                sums.add(record)
                kept.append(record)
        part.records = kept

    def _adds_up(self, figure: Figure, record: Record, sums: Sums, starts: set[int], last: dict[Scope, int]) -> bool:
        row, found = record.spot.row, set()
        for scope in self._scopes(figure, record):
            spans = [(first, row) for first in (*starts, last.get(scope, 0))] + [(0, 10**9)]
            found |= {sums.between(scope, *span)[0] for span in spans}
        return (
            figure.amount in found
            or figure.amount == self._whole_file[holder_of(figure, self.same_as), figure.currency]
        )

    @cached_property
    def _whole_file(self) -> Counter[Account]:
        sums: Counter[Account] = Counter()
        for record in (record for part in self.parts for record in part.records if not record.is_total):
            for each in record.amounts:
                for account in product((holder_of(each, self.same_as), ""), {each.currency, None}):
                    sums[account] += each.amount
        return sums

    def _skip_total(self, record: Record, wrong: list[Figure], sums: Sums) -> None:
        self.findings.mark(record.spot, "skipped", "A total, which agrees with the rows.")
        for figure in wrong[:1]:
            read, _ = sums.between(self._scopes(figure, record)[0], 0, record.spot.row)
            why = f"This total says {figure.amount:,} in {figure.column.title}, but the rows above come to {read:,}."
            with self.findings.about(record.spot):
                self.findings.need(
                    "roles", record.spot.place, record.spot, why, "Does it count as points?", USE_OR_SKIP
                )

    def _looks_like_a_total(
        self, record: Record, sums: Sums, starts: set[int], ends_a_block: bool, *, stands_apart: bool
    ) -> bool:
        amounts = [each for each in record.amounts if each.amount]
        if not amounts or any(each.is_opening or each.column.day for each in amounts):
            return False
        if record.is_bare and (record.may_be_total or (stands_apart and not amounts[0].reason and sums.rows)):
            return bool(amounts[0].day)
        if not (record.may_be_total or (record.is_bare and (ends_a_block or len(amounts) > 1))):
            return False

        def is_a_sum(figure: Figure) -> bool:
            runs = (
                sums.between(scope, first, record.spot.row)
                for scope in self._scopes(figure, record)
                for first in starts
            )
            return any(total == figure.amount for total, _ in runs)

        is_of_several = any(sums.between(self._scopes(each, record)[0], 0, record.spot.row)[1] > 1 for each in amounts)
        return all(map(is_a_sum, amounts)) and (record.may_be_total or is_of_several)
