"""Finds the rolls in front of lines, and the headers above them. A number is a roll only among its fellows."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from packs.editor.pasting import labels
from packs.editor.pasting.lines import NARROWEST, Line
from rules.notation import limits
from rules.notation.totals import Totals

_RANGE = r"""
    (?:(?P<under><=?|≤)|(?P<over>>=?|≥))? \ ? (?P<low>[-−–]?[0-9]{1,4})
    (?: (?:%s[-−–—]%s | \ to\  | \.\.) (?P<high>[-−–]?[0-9]{1,4})
      | (?:,\ ?|/|\ or\ ) (?P<next>[0-9]{1,4})
      | (?P<more>\+|\ or\ (?:more|higher|above|over|better))
      | (?P<less>[-−–](?!\S)|\ or\ (?:less|lower|below|under|fewer))
    )?"""
_MARKED = r"(?P<rank>rank\ )?[(\[#]?%s (?: (?P<stop>[.)\]]+)(?:\ |$|(?=[^\W\d])) | (?P<soft>:\ ?|\ [-–—=]\ ) | \ | $)"
TIGHT, LOOSE = (re.compile(_MARKED % (_RANGE % (space, space)), re.I | re.X) for space in ("", r"\ ?"))
DICE_FIRST = re.compile(rf"((?:roll )?{labels.DICE.pattern}(?: roll)?|roll|die|#)[: ]+(?=[^\W\d])", re.IGNORECASE)
NEAR = 3
HIGHEST_ALONE = 100


@dataclass(frozen=True)
class _Mark:
    totals: Totals
    rest: str
    style: str


def _mark(text: str, pattern: re.Pattern[str] = LOOSE) -> _Mark | None:
    if not (found := pattern.match(text)):
        return None
    low, high = (_number(found[key] or found["low"]) for key in ("low", "next" if found["next"] else "high"))
    if found["under"] or found["less"]:
        low, high = -limits.AMOUNT, low - (found["under"] == "<")
    elif found["over"] or found["more"]:
        low, high = low + (found["over"] == ">"), limits.AMOUNT
    if low > high or (found["next"] and high != low + 1):
        return None
    style = "stop" if found["stop"] or found["rank"] else "soft" if found["soft"] else "bare"
    return _Mark(Totals(low, high), text[found.end() :].lstrip(":").strip(), style)


def _number(typed: str) -> int:
    """Percentile dice show 100 as 00."""
    return 100 if typed == "00" else int(re.sub("[−–]", "-", typed))


def roll_in(cell: str) -> Totals | None:
    mark = _mark(cell)
    return mark.totals if mark and not mark.rest else None


def follows(before: Totals, after: Totals) -> bool:
    """After 16 a d66 shows 21."""
    return after.low == before.high + 1 or (before.high > 10 and before.high % 10 == 6 and after.low == before.high + 5)


def is_a_run(rolls: list[Totals | None]) -> bool:
    return all(rolls) and all(before and after and follows(before, after) for before, after in pairwise(rolls))


def numbered(lines: list[Line]) -> list[Line]:
    # “1 - 2 goblins” is a range or it is not, and only the numbers around it can tell.
    readings = ([_mark_of(line, pattern) for line in lines] for pattern in (LOOSE, TIGHT))
    marks = max(readings, key=lambda marks: sum(follows(a.totals, b.totals) for a, b in pairwise(filter(None, marks))))
    marked = [(at, mark) for at, mark in enumerate(marks) if mark]
    result = list(lines)
    for place, (at, mark) in enumerate(marked):
        before = [each for _, each in marked[max(place - NEAR, 0) : place] if each.style == mark.style]
        after = [each for _, each in marked[place + 1 : place + 1 + NEAR] if each.style == mark.style]
        if _is_a_roll(mark, lines[at], result[at - 1] if at else None, before, after):
            result[at] = _with_roll(lines[at], mark)
    return _side_by_side(_with_headers(result))


def _mark_of(line: Line, pattern: re.Pattern[str]) -> _Mark | None:
    mark = _mark(line.cells[0], LOOSE if line.is_row and roll_in(line.cells[0]) else pattern)
    return mark and (replace(mark, style="cell") if line.is_row and not mark.rest else mark)


def _is_a_roll(mark: _Mark, line: Line, above: Line | None, before: list[_Mark], after: list[_Mark]) -> bool:
    # A sentence that ends in a number may have been wrapped just before it.
    may_be_wrapped = above and not line.follows_gap and len(above.text) > NARROWEST and above.text[-1].isalpha()
    is_listed = mark.style == "stop" and mark.rest and not (may_be_wrapped and mark.totals.low > 1 and not before)
    if is_listed or (mark.style == "cell" and mark.totals.low <= HIGHEST_ALONE):
        return True
    if mark.rest[:1].islower() and after and after[0].totals.low == mark.totals.low:
        return False
    if any(follows(each.totals, mark.totals) for each in before) or any(follows(mark.totals, e.totals) for e in after):
        return True
    if not (above and mark.rest) or mark.rest[0].islower() or line.follows_gap:
        return False
    # A table may have a gap or an overlap, which the pack's own check then names.
    return bool(before and above.roll) or (not above.roll and bool(labels.DICE.search(above.text)) and above.is_title)


def _with_roll(line: Line, mark: _Mark) -> Line:
    cells = line.cells[1:] if mark.style == "cell" else (mark.rest, *line.cells[1:])
    inner = _mark(line.lead)
    lead = inner.rest if inner and not mark.rest.startswith(line.lead) else line.lead
    return replace(
        line, roll=str(mark.totals), cells=cells, lead=lead or mark.rest * bool(line.level), level=0, is_header=False
    )


def _with_headers(lines: list[Line]) -> list[Line]:
    result = list(lines)
    for at, (line, below) in enumerate(pairwise(lines)):
        above = lines[at - 1] if at else None
        if line.is_item or (below.roll and _continues(lines[max(at - 8, 0) : at], below)):
            continue
        if not line.is_row and below.roll and DICE_FIRST.match(line.text):
            cells = tuple(filter(None, map(str.strip, DICE_FIRST.split(line.text))))
            # “Roll on this when you land.” heads nothing.
            line = replace(line, cells=cells, level=0, lead="") if line.is_title and cells[1][0].isupper() else line
        is_first = above is None or line.follows_gap or not (above.is_row or above.roll)
        if line.is_row and _is_a_header(line, below, is_first=is_first):
            result[at] = line = replace(line, is_header=True)
        if line.is_header and line.is_row and below.roll:
            result[at] = replace(line, roll=line.cells[0] or "#", cells=line.cells[1:])
    return result


def _continues(above: list[Line], line: Line) -> bool:
    last = next((roll_in(each.roll) for each in reversed(above) if each.roll), None)
    return bool(last) and is_a_run([last, roll_in(line.roll)])


def _is_a_header(line: Line, below: Line, *, is_first: bool) -> bool:
    if line.is_header or (below.roll and (labels.heads_rolls(line.cells[0]) or line.cells[0].lower() == "rank")):
        return True
    if any(character.isdigit() for cell in line.cells for character in labels.DICE.sub("", cell)):
        return False
    known = [labels.is_known(cell) for cell in line.cells]
    if below.roll:
        return len(line.cells) == len(below.cells) + 1
    is_named = labels.tidied(line.cells[0]) in labels.NOUNS and all(len(cell.split()) < 5 for cell in line.cells)
    return is_first and below.is_row and (is_named or sum(known[1:]) * 2 >= len(known) or not line.cells[0])


def _side_by_side(lines: list[Line]) -> list[Line]:
    """A PDF gives two columns as one line: “1 Rain 4 Fog”."""
    result, start = list(lines), 0
    while start < len(lines):
        end = start
        while end < len(lines) and lines[end].roll and not (lines[end].is_row or lines[end].is_header):
            end += 1
        if end - start > 1:
            header = lines[start - 1] if start else None
            many = sum(map(labels.heads_rolls, header.cells)) if header and header.is_header else 0
            result[start:end] = _parted(lines[start:end], many)
        start = end + 1
    return result


def _parted(rows: list[Line], more_dice: int) -> list[Line]:
    first, last = roll_in(rows[0].roll), roll_in(rows[-1].roll)
    for _ in range(max(more_dice, NEAR)):
        if not (first and last):
            break
        starts = [last.high + 1, last.high + 5, *([first.low, 1, 2] if more_dice else [])]
        best = max((_second_column(rows, low) for low in starts), key=len)
        if len(best) < max(2, len(rows) - 1) and not (more_dice and best):
            break
        rows, last = best + rows[len(best) :], roll_in(best[-1].cells[-2])
    return rows


def _second_column(rows: list[Line], low: int) -> list[Line]:
    parted = []
    lows = {low}
    for row in rows:
        text = row.cells[-1]
        marks = ((found.start(), _mark(text[found.end() :], TIGHT)) for found in re.finditer(r" (?=[0-9])", text[:200]))
        cut = next(
            ((at, mark) for at, mark in marks if mark and mark.totals.low in lows and mark.rest[:1].isupper()), None
        )
        if cut is None:
            break
        at, mark = cut
        parted.append(replace(row, cells=(*row.cells[:-1], text[:at], str(mark.totals), mark.rest), lead=""))
        lows = {mark.totals.high + 1, mark.totals.high + 5}
    return parted
