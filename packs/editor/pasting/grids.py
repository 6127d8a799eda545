"""Parts a grid into the lists that stand side by side in it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from packs.editor.pasting import labels
from packs.editor.pasting.lines import Line, is_blank
from packs.editor.pasting.numbering import is_a_run, roll_in

WIDEST = 50


@dataclass
class Grid:
    """Rows, and what heads their rolls and their columns."""

    rows: list[Line]
    heads: tuple[str, ...] = ()
    dice: str = ""
    header: Line | None = field(default=None, compare=False)

    @classmethod
    def under(cls, header: Line | None, rows: list[Line]) -> "Grid":
        if any(row.roll for row in rows):
            # Of two lists side by side, the first may be the shorter.
            rows = [row if row.roll or row.cells[0] else replace(row, cells=row.cells[1:]) for row in rows]
        return cls(rows, header.cells, header.roll, header) if header else cls(rows)

    @property
    def width(self) -> int:
        return max([len(self.heads), *(len(row.cells) for row in self.rows)])

    def column(self, at: int) -> list[str]:
        return [row.cells[at] for row in self.rows if at < len(row.cells) and not is_blank(row.cells[at])]

    def part(self, start: int, end: int, *, rolls: int | None = None) -> "Grid":
        """Some of its columns, with the rolls in another column or else with its own."""
        rows = []
        for row in self.rows:
            typed = row.roll if rolls is None else "".join(row.cells[rolls : rolls + 1])
            cells = row.cells[start:end]
            if any(cells):
                rows.append(replace(row, cells=cells, roll=str(roll_in(typed) or "")))
        dice = self.dice if rolls is None else "".join(self.heads[rolls : rolls + 1])
        return Grid(rows, self.heads[start:end], dice, self.header)

    def parted_at(self, begins_a_list: Callable[[str], bool]) -> list["Grid"]:
        """The lists that share its rolls, told apart by their heads."""
        starts = [at for at, head in enumerate(self.heads[:WIDEST]) if at and begins_a_list(head)]
        return [self.part(start, end) for start, end in pairwise([0, *starts, self.width])]

    def side_by_side(self) -> list["Grid"]:
        """A list that only goes on in the next columns is one list."""
        if self.width > WIDEST:
            return [self]
        starts = [(0, None), *self._further_starts(), (self.width + 1, None)]
        grids: list[Grid] = []
        for (start, rolls), (end, next_rolls) in pairwise(starts):
            grid = self.part(start, end if next_rolls is None else next_rolls, rolls=rolls)
            if grids and grids[-1].is_continued_by(grid):
                grids[-1].rows += grid.rows
            elif grid.rows:
                grids.append(grid)
        return grids

    def is_continued_by(self, other: "Grid") -> bool:
        if not other.rows or list(filter(None, self.heads)) != list(filter(None, other.heads)):
            return False
        rolls = [roll_in(self.rows[-1].roll), roll_in(other.rows[0].roll)]
        return is_a_run(rolls) or not any(rolls)

    def _further_starts(self) -> Iterator[tuple[int, int | None]]:
        has_rolls = any(row.roll for row in self.rows)
        for at in range(1, self.width):
            head, rolls = "".join(self.heads[at : at + 1]), [roll_in(cell) for cell in self.column(at)]
            if head and head == self.heads[0] and not has_rolls:
                yield at, None
            elif has_rolls and rolls and all(rolls) and at + 1 < self.width:
                is_headed = head == self.dice or labels.heads_rolls(head)
                if is_headed if head else (len(rolls) > 1 and is_a_run(rolls)):
                    yield at + 1, at


def rows_under(header: Line, lines: list[Line], start: int) -> list[Line]:
    """The rows of a header's grid, from `start` on."""
    end = start
    while end < len(lines) and not (lines[end].level or lines[end].is_header):
        line = lines[end]
        is_short = line.is_title and not (line.follows_gap or labels.is_known(line.text))
        is_row = (line.roll or not line.cells[0]) if header.roll else line.is_row or is_short
        if not is_row or (end > start and line.follows_gap and not line.roll):
            break
        end += 1
    return lines[start:end]
