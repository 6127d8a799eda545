"""Reads a list, such as skills, events, ranks or mishaps."""

import re
from collections.abc import Iterator
from dataclasses import replace

from packs.editor.parts import Part, parts, title_key
from packs.editor.pasting import fields, labels
from packs.editor.pasting.grids import Grid, rows_under
from packs.editor.pasting.lines import Line, calmed, ends_a_sentence, is_a_name
from packs.editor.pasting.notation import Notation, pieces
from packs.editor.pasting.numbering import is_a_run, roll_in
from packs.editor.pasting.reading import Json
from rules.notation import limits
from rules.notation.words import quoted

IN_A_LINE = re.compile(r"[,;]|→|->| > | / ")
NUMBER_FIRST = re.compile(r"(?:rank )?[0-9]{1,2}(?:[.):]| [-–—])? (?=[^\W\d])", re.IGNORECASE)
DEALT = ("events", "mishaps", "rows")
NAMED_IN_A_WORD = ("skills", "ranks", "languages")
OUTSIDE = "It stands outside the list."


def read(part: Part, lines: list[Line], notation: Notation, *, keep_rolls: bool = False) -> list[Json]:
    entries: list[Json] = []
    for grid in _grids(part, lines, notation):
        first, *others = grid.side_by_side() or [grid]
        for each in (first, *others):
            if each is first or each.heads == first.heads != () or not _is_apart(part, each):
                entries += from_grid(part, each, notation, keep_rolls=keep_rolls)
            else:
                notation.reading.leave_all(each.rows, f"It is in another list, beside the {part.key}.")
    return entries


def _is_apart(part: Part, grid: Grid) -> bool:
    return part.key in ("ranks", "rows") or (bool(grid.heads) and not names_the_list(part, grid.heads[0]))


def names_the_list(part: Part, text: str) -> bool:
    return labels.tidied(text) in (part.key, part.noun, *labels.WORDS.get(part.key, ())) or labels.heads_rolls(text)


def in_a_line(line: Line, text: str) -> list[Line]:
    """“Hand, Shift boss [Leadership-1], Yard master”."""
    names = (
        piece[found.end() :] if (found := NUMBER_FIRST.match(piece)) else piece for piece in pieces(text, IN_A_LINE)
    )
    return [Line(line.number, (name.removesuffix(".").removeprefix("and "),), has_bullet=True) for name in names]


def numbered_in_a_line(text: str) -> list[str]:
    """“1. The tank bursts. 2. The owner turns up.”"""
    found = re.split(r"(?:^| )\(?([0-9]{1,2})[.)] ", text)
    if found[0] or not is_a_run([roll_in(number) for number in found[1::2]]):
        return pieces(text, re.compile(";"))
    return [each.rstrip(",;") for each in found[2::2]]


def from_grid(part: Part, grid: Grid, notation: Notation, *, keep_rolls: bool = False) -> list[Json]:
    keys, title = fields.keys_of(part, grid), title_key(part.model)
    entries = []
    for row in grid.rows:
        entry = fields.from_row(part, row, keys, notation)
        if part.key != "rows" and title not in entry:
            notation.reading.leave_all([row], f"A {part.noun} needs a {title}.")
        elif title != "text" and len(entry.get(title, "")) > limits.NAME:
            notation.reading.leave_all([row], f"It is too long for the name of a {part.noun}.")
        elif entry or row.roll:
            entries.append({"roll": row.roll} | entry if keep_rolls and row.roll else entry)
    widths = {roll.high - roll.low for row in grid.rows if (roll := roll_in(row.roll))}
    is_curved = re.search(r"\b[2-9]d", grid.dice, re.IGNORECASE)
    if part.key in DEALT and not keep_rolls and (len(widths) > 1 or is_curved):
        notation.reading.warn(f"Each of these {part.key} is as likely as the next. To keep the odds, paste a table.")
    return entries


def _grids(part: Part, lines: list[Line], notation: Notation) -> Iterator[Grid]:
    """Each header with its rows, and between them the lines that have none."""
    has_header = any(line.is_header for line in lines)
    loose: list[Line] = []
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        if not line.is_header:
            loose.append(line)
            continue
        yield Grid.under(None, _entries_among(part, loose, notation, has_header=True))
        rows, loose = rows_under(line, lines, at), []
        at += len(rows)
        if rows:
            yield Grid.under(line, rows)
        else:
            notation.reading.leave_all([line], "It is a header with no rows under it.")
    yield Grid.under(None, _entries_among(part, loose, notation, has_header=has_header))


def _entries_among(part: Part, lines: list[Line], notation: Notation, *, has_header: bool) -> list[Line]:
    lines = _with_paragraphs(part, list(_unfolded(part, lines, is_alone=len(lines) == 1 and not has_header)))
    items = [line for line in lines if line.is_item]
    margin = min((line.indent for line in items), default=0)
    is_marked = has_header or len(items) > 1 or any(line.roll and len(lines) > 2 for line in items)
    are_headings = all(line.level for line in lines)
    entries = []
    for line in lines:
        if line.has_bullet and line.indent > margin + 1:
            reason = "It belongs under the line above. Add it on that entry’s own page."
        elif line.is_item or line.is_row or are_headings:
            reason = OUTSIDE * (has_header and not (line.is_item or line.is_row))
        else:
            reason = OUTSIDE if is_marked or line.level or line.text.endswith(":") else _if_prose(part, line)
        if reason:
            notation.reading.leave_all([line], reason)
        else:
            entries.append(line)
    return entries


def _if_prose(part: Part, line: Line) -> str:
    name = line.named()[0]
    is_prose = part.key in NAMED_IN_A_WORD and len(name.split()) > 2 and not is_a_name(labels.ASIDE.sub("", name))
    return f"{quoted(name)} reads like a sentence, and not like the name of a {part.noun}." if is_prose else ""


def _unfolded(part: Part, lines: list[Line], *, is_alone: bool) -> Iterator[Line]:
    """Without the list's own heading, and with a line for each of the names that share one."""
    for line in lines:
        name, rest = line.named()
        is_own = not (line.is_item or line.is_row) and names_the_list(part, name)
        if is_own and not rest and not is_alone:
            continue
        if part.key in NAMED_IN_A_WORD and is_own and rest:
            yield from in_a_line(line, rest)
        elif part.key in NAMED_IN_A_WORD and line.is_plain and not rest and is_several_names(line.text):
            yield from in_a_line(line, line.text)
        else:
            yield line


def is_several_names(text: str) -> bool:
    names = pieces(text, IN_A_LINE)
    return len(names) > 2 and all(is_a_name(name.removesuffix(".")) and not name[0].islower() for name in names[:-1])


def _with_paragraphs(part: Part, lines: list[Line]) -> list[Line]:
    """A heading with prose under it is one entry, and a line such as “Effect: …” belongs to the entry above."""
    merged: list[Line] = []
    is_open = False
    has_items = any(line.is_item or line.is_row for line in lines)
    for line in lines:
        last = merged[-1] if merged else None
        key, _, said = labels.labelled(line, parts(part.model).keys() & {"effects"})
        if last and key and said and not (line.is_row or last.is_row):
            merged[-1] = replace(last, cells=(f"{last.text} [{said}]",))
        elif last and line.is_plain and not line.lead and _is_its_text(last, line, is_open, has_items):
            name = "" if is_open else calmed(last.text.removesuffix(":"))
            text = f"{last.text} {line.text}" if is_open else f"{name}: {line.text}"
            merged[-1], is_open = replace(last, cells=(text,), lead=name or last.lead, level=0, has_bullet=True), True
        else:
            merged.append(line)
            is_open = False
    return merged


def _is_its_text(above: Line, line: Line, is_open: bool, has_items: bool) -> bool:
    if is_open:
        return not (line.follows_gap or line.is_title)
    if above.level:
        return not has_items and line.named()[1] == "" and (ends_a_sentence(line.text) or len(line.text.split()) > 2)
    if above.is_item:
        return not above.is_row and above.lead == above.text and not line.follows_gap
    is_apart = above.is_title and (above.follows_gap or above.number == 1) and not (line.follows_gap or has_items)
    return is_apart and len(above.text.split()) < 6 and ends_a_sentence(line.text) and not line.named()[1]
