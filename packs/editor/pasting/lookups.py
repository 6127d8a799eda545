"""Reads a table that is looked up by two numbers, such as a background by hit points and money."""

from dataclasses import replace
from itertools import pairwise

from packs.editor.pasting.grids import Grid
from packs.editor.pasting.numbering import roll_in
from rules.notation.totals import Totals

TENS = 10


def by_one_total(grid: Grid) -> Grid | None:
    """The first number gives the tens and the second the ones, as on a d66. Its dice are still as they were typed."""
    pairs = [(roll_in(row.roll), roll_in(row.cells[0])) for row in grid.rows]
    rolls = [
        Totals(tens.low * TENS + ones.low, tens.low * TENS + ones.high)
        for tens, ones in pairs
        if tens and ones and tens.low == tens.high >= 0 and 0 <= ones.low <= ones.high < TENS
    ]
    firsts = [roll.low // TENS for roll in rolls]
    if len(grid.heads) < 2 or len(rolls) < len(pairs) or len(set(firsts)) == len(firsts):
        return None
    if not all(row.is_row for row in grid.rows):
        return None
    # A table may have no gaps, so the last row of each ten reaches up to the next ten's first.
    ends = max(roll.high % TENS for roll in rolls), min(roll.low % TENS for roll in rolls)
    reach = {
        roll: Totals(roll.low, after.low - 1)
        for roll, after in pairwise(sorted(rolls))
        if after.low // TENS == roll.low // TENS + 1 and (roll.high % TENS, after.low % TENS) == ends
    }
    rows = [
        replace(row, roll=str(reach.get(roll, roll)), cells=row.cells[1:])
        for row, roll in zip(grid.rows, rolls, strict=True)
    ]
    return Grid(rows, grid.heads[1:], f"{grid.dice} * {TENS} + {grid.heads[0]}", grid.header)
