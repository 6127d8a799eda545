"""Reads the totals that a row of a table stands for: `7`, `2-4`, `-3 to -1`, `8+` or `0 or less`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import MINUS_SIGNS, quoted

_WHOLE = r"\s*([+-]?[0-9]{1,9})\s*"
_TOTALS = re.compile(rf"{_WHOLE}(?:(?:-|to){_WHOLE}|(\+|or more)|(or less))?", re.IGNORECASE)


class Totals(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        if self.low == -limits.AMOUNT:
            return f"{self.high} or less"
        if self.high == limits.AMOUNT:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}{' to ' if self.low < 0 else '-'}{self.high}"


@lru_cache(maxsize=4096)
def totals(typed: str) -> Totals:
    found = _TOTALS.fullmatch(" ".join(typed.translate(MINUS_SIGNS).split()))
    if not found:
        raise RuleError(f"{quoted(typed)} is not understood. Write 7, 2-4, -3 to -1, 8+ or 0 or less.")
    first, last, or_more, or_less = found.groups()
    read = Totals(-limits.AMOUNT if or_less else int(first), limits.AMOUNT if or_more else int(last or first))
    if read.low > read.high:
        raise RuleError(f"{quoted(typed)} runs backwards. Put the lower number first.")
    return read


def gaps_and_overlaps(rows: Sequence[Totals], *, is_d66: bool = False) -> Iterator[str]:
    for lower, higher in pairwise(sorted(rows)):
        gap = Totals(lower.high + 1, higher.low - 1)
        cannot_be_shown = (
            is_d66 and gap.high - gap.low < 4 and gap.low % 10 in (7, 8, 9, 0) and gap.high % 10 in (7, 8, 9, 0)
        )
        if lower.high >= higher.low:
            yield f"“{lower}” and “{higher}” overlap."
        elif gap.low <= gap.high and not cannot_be_shown:
            yield f"Nothing is given for {gap}."


def place_of(total: int, rows: Sequence[Totals]) -> int:
    """The index of the row that holds the total. One past either end takes the row at that end."""
    reached = [row for row in rows if row.low <= total]
    return rows.index(max(reached) if reached else min(rows))
