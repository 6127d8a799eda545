"""Parts a paste into the tables that stand one under another in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from packs.editor.pasting import lists
from packs.editor.pasting.lines import Line, ends_a_sentence
from packs.editor.pasting.numbering import roll_in


@dataclass
class Block:
    """One grid, with the title and the words above it."""

    above: list[Line] = field(default_factory=list)
    header: Line | None = None
    rows: list[Line] = field(default_factory=list)


def blocks(lines: list[Line]) -> Iterator[Block]:
    block = Block()
    is_bare = not any(line.is_item or line.is_row for line in lines)
    lines = list(_with_bullets(lines))
    for at, line in enumerate(lines):
        is_row = (line.is_item or line.is_row) and not line.is_header
        if is_bare:
            is_row = not (line.level or at == 0 or line.text.endswith(":") or (line.follows_gap and block.rows))
        elif line.is_plain and block.header and block.rows and not (block.header.roll or line.follows_gap):
            is_row = line.is_title
        if _repeats_its_header(block, line, lines[min(at + 1, len(lines) - 1)]):
            continue
        if block.rows and (not is_row or _starts_again(block.rows[-1], line)):
            yield block
            block = Block()
        if is_row:
            block.rows.append(line)
        elif line.is_header and not block.header:
            block.header = line
        else:
            block.above.append(line)
    yield block


def _repeats_its_header(block: Block, line: Line, below: Line) -> bool:
    """As a table does that goes on over the page."""
    if not (line.is_header and block.header and block.rows):
        return False
    is_same = (line.roll, line.cells) == (block.header.roll, block.header.cells)
    return is_same and not _starts_again(block.rows[-1], below)


def _starts_again(last: Line, line: Line) -> bool:
    before, after = roll_in(last.roll), roll_in(line.roll)
    return bool(before and after and after.low < before.low and after.low <= 3)


def _with_bullets(lines: list[Line]) -> Iterator[Line]:
    """A paragraph of a title and bare names is a list, whatever the other tables in the paste look like."""
    starts = [at for at, line in enumerate(lines) if line.follows_gap or not at]
    for start, end in pairwise([*starts, len(lines)]):
        title, *rest = lines[start:end]
        if len(rest) == 1 and rest[0].is_plain and lists.is_several_names(rest[0].text):
            rest = lists.in_a_line(rest[0], rest[0].text)
        elif len(rest) < 2 or not all(line.is_plain and not ends_a_sentence(line.text) for line in rest):
            rest = []
        leads_to_rows = end < len(lines) and (lines[end].is_item or lines[end].is_row)
        if rest and title.is_title and not leads_to_rows:
            yield from (title, *(replace(line, has_bullet=True) for line in rest))
        else:
            yield from lines[start:end]
