"""Finds the prices and the gear in a pasted table, so that whoever pays or rolls for a thing has it."""

import re
from dataclasses import replace

from packs.editor.pasting.grids import Grid
from packs.editor.pasting.lines import Line, is_blank
from packs.editor.pasting.notation import Notation, pieces
from packs.editor.pasting.reading import Json

COINS = ["gp", "sp", "cp", "gc", "p", "cr", "credits", "gold", "silver", "copper", "coins"]
_AMOUNT = r"[0-9][0-9,]{0,10}"


def with_prices(grid: Grid, notation: Notation) -> Grid:
    """A PDF or a post leaves a price at the end of its line. A number is one only if it names money."""
    coin = "|".join(map(re.escape, [*COINS, notation.money, notation.money.removesuffix("s")]))
    price = re.compile(rf" \(?({_AMOUNT} ?(?:{coin})|(?:[$£€]|cr ?){_AMOUNT})\)?\.?$", re.IGNORECASE)
    found = [price.search(row.text) for row in grid.rows]
    if grid.width > 1 or any(row.roll for row in grid.rows) or sum(map(bool, found)) * 2 <= len(found):
        return grid
    rows = [_priced(row, each) for row, each in zip(grid.rows, found, strict=True)]
    return Grid(rows, ("".join(grid.heads), "text", "cost"), grid.dice, grid.header)


def _priced(row: Line, price: re.Match[str] | None) -> Line:
    if price is None:
        return row
    ware = replace(row, cells=(row.text[: price.start()].rstrip(" .…,:-–—"),))
    return replace(row, cells=(*ware.named(), price[1]))


def as_gear(cell: str) -> str:
    return "; ".join(f"gear: {thing}" for thing in pieces(cell) if not is_blank(thing))


def handed_over(row: Json) -> Json:
    """A row with a price and no effect would take the money and give nothing."""
    is_a_ware = "cost" in row and "name" in row and "effects" not in row
    return row | {"effects": [f"gear: {row['name']}"]} if is_a_ware else row
