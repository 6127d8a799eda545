"""Reads a pack's tables: one under another, or side by side."""

import re
from dataclasses import replace
from itertools import count, pairwise

from packs.editor.parts import Part, parts
from packs.editor.pasting import labels, lists, lookups, wares
from packs.editor.pasting.blocks import blocks
from packs.editor.pasting.grids import WIDEST, Grid
from packs.editor.pasting.lines import Line, calmed, is_blank
from packs.editor.pasting.notation import Notation
from packs.editor.pasting.numbering import is_a_run, roll_in
from packs.editor.pasting.reading import Json
from rules.notation.effects import show
from rules.notation.errors import RuleError
from rules.notation.words import MINUS_SIGNS, fold, listing, quoted

USUAL_DICE = {(2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6", (11, 66): "d66"}
OF_A_ROW = ("text", "effects", "cost", "requires")
OF_SKILLS = re.compile(r"skill|training|education|development", re.IGNORECASE)
AROUND_DICE = re.compile(r"[(\[] ?(?:roll)? ?[)\]]|^roll (?:on |for )?|,? roll$|^table(?: [0-9.-]+)?:", re.IGNORECASE)
INSTRUCTION = re.compile(r"(?:roll |throw |dice: )(?:an? )?(.*?)[.:]?", re.IGNORECASE)
UNNAMED = "Pasted table"


def read(part: Part, lines: list[Line], notation: Notation, taken: set[str]) -> list[Json]:
    tables: list[Json] = []
    for block in blocks(lines):
        grids = _grids(Grid.under(block.header, block.rows), notation)
        if not grids:
            notation.reading.leave_all([*block.above, *filter(None, [block.header])], "No rows follow it.")
            continue
        title, dice, text = _heading(block.above, notation, is_shared=len(grids) > 1 and bool(block.header))
        for grid in grids:
            name = title or _column_title(grid) or _unnamed(taken | {fold(each["name"]) for each in tables})
            if len(grids) > 1:
                name = _column_title(grid) or f"{name} {grids.index(grid) + 1}"
            table: Json = {"name": name} | ({"text": text} if text else {})
            if _fill(table, parts(part.model)["rows"], grid, _dice_of(grid, notation) or dice, notation):
                tables.append(table | ({"on_sheet": True} if any(map(_is_a_trait, table["rows"])) else {}))
    return tables


def _grids(grid: Grid, notation: Notation) -> list[Grid]:
    looked_up = lookups.by_one_total(grid)
    if looked_up and _dice_of(looked_up, notation):
        return [looked_up]
    return [each for beside in grid.side_by_side() for each in _apart(wares.with_prices(beside, notation), notation)]


def _is_a_trait(row: Json) -> bool:
    """Its name would be on no sheet, unless the table lists it there."""
    return "name" in row and f"gear: {row['name']}" not in row.get("effects", ())


def _dice_of(grid: Grid, notation: Notation) -> str:
    """What heads its rolls may also be a number of the character's, by which the row is looked up."""
    is_a_formula = notation.vocabulary and not labels.heads_rolls(grid.dice)
    return (_formula(grid.dice, notation) if grid.dice and is_a_formula else "") or _dice_in(grid.dice, notation)


def _apart(grid: Grid, notation: Notation) -> list[Grid]:
    """Columns that share their rolls are a table each, unless they say more about the column before."""
    if not grid.heads or grid.width > WIDEST:
        return [grid]
    shares_rolls = bool(grid.dice) or _has_gains(grid, 0, notation)
    starts = [at for at, head in enumerate(grid.heads) if at and head and shares_rolls and not _describes(grid, at)]
    if starts:
        notation.reading.warn(
            f"{listing([quoted(grid.heads[at]) for at in (0, *starts)])} are read as a table each. "
            "To keep a column with the one before it, head it Text, Effects, Gear or Cost."
        )
    return [part for start, end in pairwise([0, *starts, grid.width]) if (part := grid.part(start, end)).rows]


def _describes(grid: Grid, at: int) -> bool:
    word = labels.tidied(grid.heads[at])
    is_a_table_too = word in ("benefit", "benefits", "skill", "skills") and labels.tidied(grid.heads[0]) in (
        "cash",
        "money",
    )
    is_known = labels.key_of(word, (*OF_A_ROW, "name")) or word in labels.PROPERTIES or labels.heads_gear(word)
    return bool(is_known) and not is_a_table_too


def _has_gains(grid: Grid, at: int, notation: Notation) -> bool:
    trials = [notation.trial(cell, "+1") for cell in grid.column(at)]
    return sum(each.is_whole and not each.unknown for each in trials) * 2 >= len(trials) > 0


def _heading(above: list[Line], notation: Notation, *, is_shared: bool) -> tuple[str, str, str]:
    """The table's name, its dice and its text."""
    said = [line for line in above if not _only_dice(line, notation)]
    titles = [line for line in said if line.level] or [line for line in said if line.is_title]
    title = titles[-1] if titles else None
    text = [line for line in said if title and line.number > title.number]
    notation.reading.leave_all([line for line in said if line is not title and line not in text], lists.OUTSIDE)
    if title and is_shared and not text:
        text = [title]
    mine = [line for line in above if not title or line.number >= title.number]
    dice = next(
        filter(None, [_only_dice(line, notation) for line in mine] + [_dice_in(line.text, notation) for line in mine]),
        "",
    )
    return _without_dice(title.text, notation) if title else "", dice, "\n\n".join(line.in_full for line in text)


def _only_dice(line: Line, notation: Notation) -> str:
    found = INSTRUCTION.fullmatch(line.text)
    typed = (found[1] if found else line.text).strip("():")
    return _formula(typed, notation) if labels.DICE.match(typed) else ""


def _dice_in(text: str, notation: Notation) -> str:
    if not (found := labels.DICE.search(text)):
        return ""
    return _formula(_rest_of_dice(text, found.start()), notation) or _formula(found[0], notation)


def _rest_of_dice(text: str, start: int) -> str:
    rest = text[start:].rstrip(".:] ")
    return rest.removesuffix(")" * (rest.count(")") > rest.count("(")))


def _formula(typed: str, notation: Notation) -> str:
    typed = re.sub(r"^([1-9]d)(?![0-9%])", r"\g<1>6", typed.translate(MINUS_SIGNS), flags=re.IGNORECASE)
    typed = labels.DICE.sub(lambda dice: re.sub("^d(?!66)", "1d", dice[0].lower().replace("%", "100")), typed)
    try:
        return notation.vocabulary.formula(typed, dice=True) if notation.vocabulary else typed
    except RuleError:
        return ""


def _without_dice(title: str, notation: Notation) -> str:
    if found := labels.DICE.search(title):
        whole = _rest_of_dice(title, found.start())
        title = title.replace(whole if _formula(whole, notation) else found[0], "", 1).strip()
    return calmed(AROUND_DICE.sub("", title).strip(" :,-–—"))


def _column_title(grid: Grid) -> str:
    head = "".join(grid.heads[:1])
    return (
        ""
        if labels.key_of(head, ("name", "text")) or labels.tidied(head) in ("effect", "effects", "entry")
        else calmed(head)
    )


def _unnamed(taken: set[str]) -> str:
    names = (f"{UNNAMED} {number}" if number > 1 else UNNAMED for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def _fill(table: Json, rows: Part, grid: Grid, dice: str, notation: Notation) -> bool:
    rolls = [roll_in(row.roll) for row in grid.rows]
    known = sorted(filter(None, rolls))
    is_even = not known or (known[0].low == 1 and is_a_run(rolls) and all(roll.low == roll.high for roll in known))
    if dice and not known:
        if dice.removeprefix("1") != f"d{len(rolls)}":
            notation.reading.warn(
                f"The rows of {quoted(table['name'])} have no rolls, so each is as likely as the next."
            )
        dice = ""
    elif not dice and not is_even:
        span = known[0].low, known[-1].high
        dice = USUAL_DICE.get(span) or (f"1d{span[1]}" if span[0] == 1 and span[1] <= 1000 else "")
        if not dice:
            notation.reading.leave_all(
                grid.rows, "The table does not say which dice are rolled. Add them to its title."
            )
            return False
        notation.reading.warn(f"{quoted(table['name'])} names no dice, so {dice} was taken from its rolls.")
    elif dice and not labels.DICE.search(dice):
        number = show(dice, notation.money)
        notation.reading.warn(f"{quoted(table['name'])} is not rolled. Its row is looked up by {number}.")
    elif plain := re.fullmatch(r"([0-9]*)d([0-9]+)", dice):
        many, sides = int(plain[1] or 1), int(plain[2])
        if (known[0].low > many or known[-1].high < many * sides) and sides != 66:
            notation.reading.warn(
                f"{quoted(table['name'])} has no row for some totals of {dice}. They take the nearest."
            )
    table |= {"dice": dice} if dice else {}
    read = lists.from_grid(rows, _as_rows(grid, table["name"], notation), notation, keep_rolls=bool(dice))
    table["rows"] = list(map(wares.handed_over, read))
    return True


def _as_rows(grid: Grid, name: str, notation: Notation) -> Grid:
    """With heads that a row knows. What a row has no key for goes into its text."""
    if grid.width == 1 and OF_SKILLS.search(name) and _has_gains(grid, 0, notation):
        rows = [replace(row, cells=(_as_gain(row, notation),)) for row in grid.rows]
        return Grid(rows, ("effects",))
    if not grid.heads:
        return grid
    heads = [
        "name",
        *("effects" if labels.heads_gear(head) else labels.key_of(head, OF_A_ROW) for head in grid.heads[1:]),
    ]
    rows = []
    for row in grid.rows:
        pairs = list(zip(grid.heads, heads, row.cells, strict=False))
        text = [
            cell if key else f"{head}: {cell}"
            for head, key, cell in pairs
            if key in ("", "text") and not is_blank(cell)
        ]
        kept = [
            wares.as_gear(cell) if key == "effects" and labels.heads_gear(head) else cell
            for head, key, cell in pairs
            if key not in ("", "text")
        ]
        cells = (kept[0], "; ".join(text), *kept[1:], *row.cells[len(heads) :])
        rows.append(replace(row, cells=cells) if row.is_row else row)
    return Grid(rows, ("name", "text", *(key for key in heads[1:] if key not in ("", "text"))))


def _as_gain(row: Line, notation: Notation) -> str:
    effects = notation.trial(row.text, "+1")
    return "; ".join(effects.found) if effects.is_whole else row.text
