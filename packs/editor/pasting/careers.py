"""Reads whole careers and schools, as a book or a post lays them out: a title, then labels and sections."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from packs.editor.parts import Part, parts
from packs.editor.pasting import fields, labels, lists
from packs.editor.pasting.assignments import OWN_KEYS, Assignments, checks_in
from packs.editor.pasting.grids import Grid, rows_under
from packs.editor.pasting.lines import BOLD, Line, calmed, ends_a_sentence
from packs.editor.pasting.notation import Notation
from packs.editor.pasting.reading import Json

UNKNOWN = "?"
NO_PLACE = "It is under no heading that a {} has. Such things as benefits are pasted as a table."


def read(part: Part, lines: list[Line], notation: Notation) -> list[Json]:
    keys = parts(part.model)
    first = next((at for at, line in enumerate(lines) if line.is_row), None)
    if first is not None and lines[first].is_header and _heads_a_career_a_row(part, lines[first]):
        return lists.read(part, lines, notation)
    lines = [each for line in lines for each in _one_label_each(line, keys)]
    entries = []
    for start, end in pairwise([0, *_further_titles(lines, keys), len(lines)]):
        if entry := _Page(part, notation).read(lines[start:end]):
            entries.append(entry)
    return entries


def _heads_a_career_a_row(part: Part, header: Line) -> bool:
    keys = [labels.key_of(cell, parts(part.model)) for cell in header.cells]
    return keys[0] == "name" and "application" in keys


def _one_label_each(line: Line, keys: dict[str, Part]) -> list[Line]:
    """“Application: Wits 8+ | Survival: Agility 6+” says two things."""
    if (
        line.is_header
        and len(line.cells) == 2
        and labels.labelled(line, keys)[0]
        and not labels.is_known(line.cells[1])
    ):
        return [replace(line, is_header=False)]
    if line.is_header or line.roll:
        return [line]
    several = [replace(line, cells=(cell,), lead="") for cell in line.cells if cell]
    if line.is_row and all(labels.labelled(each, keys)[0] and ":" in each.text[:-1] for each in several):
        return several
    checks, rest = checks_in(line.text, keys) if not line.is_row else ({}, "")
    if checks and not rest.strip(" ,;.|"):
        return [replace(line, cells=(f"{key}: {check}",), lead="", level=0) for key, check in checks.items()]
    return [line]


def _further_titles(lines: list[Line], keys: dict[str, Part]) -> list[int]:
    """A second application belongs to a second career, which begins at the title above it."""
    said = [labels.labelled(line, keys) for line in lines]
    applications = [at for at, (key, _, _) in enumerate(said) if key == "application"]
    starts = set()
    for before, at in pairwise(applications):
        near = range(at - 1, before, -1)
        titles = [each for each in near if said[each][0] == "name" or (lines[each].is_title and not said[each][0])]
        starts.update(titles[:1] or [at])
    level = lines[0].level
    if level and not any(key and line.level == level for line, (key, _, _) in zip(lines, said, strict=True)):
        fellows = [at for at, line in enumerate(lines) if at and line.level == level and level < BOLD]
        starts.update(fellows)
    return sorted(starts)


@dataclass
class _Page:
    part: Part
    notation: Notation
    entry: Json = field(default_factory=dict)
    section: str = "text"
    held: list[Line] = field(default_factory=list)
    """The lines of the present section, which are read together when it ends."""

    def __post_init__(self) -> None:
        self.keys, self.reading = parts(self.part.model), self.notation.reading
        self.assignments = Assignments(self.keys["assignments"], self.notation) if "assignments" in self.keys else None

    def read(self, lines: list[Line]) -> Json | None:
        first = next((at for at, line in enumerate(lines) if self._key_of(line) not in ("", "name")), None)
        title = self._title(lines[:first]) if first is not None else None
        if title is None:
            why = (
                f"A {self.part.noun} needs a name on a line of its own, and then lines such as “Application: Wits 8+”."
            )
            self.reading.leave_all(lines, why)
            return None
        self.reading.leave_all(lines[:title], f"It stands before the {self.part.noun}’s name.")
        at = title + 1
        while at < len(lines):
            at += self._line(lines, at)
        self._begin("")
        if self.assignments:
            self.assignments.finish(self.entry)
        return self.entry

    def _key_of(self, line: Line) -> str:
        if line.is_header:
            return next(filter(None, (labels.key_of(cell, self.keys) for cell in (*line.cells[::-1], line.roll))), "")
        return labels.labelled(line, self.keys)[0]

    def _title(self, lines: list[Line]) -> int | None:
        named = [
            at for at, line in enumerate(lines) if self._key_of(line) == "name" and labels.labelled(line, self.keys)[2]
        ]
        headings = sorted((at for at, line in enumerate(lines) if line.level), key=lambda at: lines[at].level)
        plain = [at for at, line in enumerate(lines) if line.is_title and not line.text.endswith(":")]
        leads = [at for at, line in enumerate(lines) if line.named()[1] and not line.is_row]
        for at in (*named, *headings, *plain, *leads):
            name, rest = lines[at].named()
            if at in named or labels.tidied(name) == f"new {self.part.noun}":
                name, rest = labels.labelled(lines[at], self.keys)[2], ""
            self.entry = {"name": calmed(name)} | ({"text": rest} if rest else {})
            return at
        return None

    def _line(self, lines: list[Line], at: int) -> int:
        """Gives how many lines it has read."""
        line = lines[at]
        key, label, said = labels.labelled(line, self.keys)
        if line.is_header:
            rows = rows_under(line, lines, at + 1)
            self._grid(line, rows)
            return 1 + len(rows)
        is_in_a_list = self.section in self.keys and self.keys[self.section].kind == "entries"
        if is_in_a_list and self.section != "assignments" and line.has_bullet and self._is_an_item(line):
            key = ""
        if self.assignments and self._is_of_an_assignment(self.assignments, lines, at, key, label):
            self._begin("assignments")
            self.assignments.add(line)
        elif key and key != "name":
            self._label(line, key, said)
        elif self._is_another_heading(lines, at):
            self._begin(UNKNOWN)
            self.held.append(line)
        else:
            self.held.append(line)
        return 1

    def _is_an_item(self, line: Line) -> bool:
        """An event may be called “Promotion”."""
        key, _, said = labels.labelled(line, self.keys)
        return bool(said) and self.keys[key].kind == "check" and not checks_in(line.text, self.keys)[0] if key else True

    def _is_of_an_assignment(self, assignments: Assignments, lines: list[Line], at: int, key: str, label: str) -> bool:
        line = lines[at]
        if key:
            is_shared = labels.tidied(label) in labels.SHARED_TRAINING
            return self.section == "assignments" and key in OWN_KEYS and not is_shared and assignments.claims(line, key)
        if line.roll and self.section != "assignments":
            return False
        if self.section in ("assignments", "training", "") and assignments.has(line):
            return True
        below = [self._key_of(each) for each in lines[at + 1 : at + 3] if not each.is_header]
        heads_one = line.is_title and (
            below[:1] in (["risk"], ["promotion"]) or (not any(below[:1]) and "risk" in below)
        )
        if self.section == "assignments":
            return heads_one or not self._is_another_heading(lines, at)
        is_inline = bool(checks_in(line.text, OWN_KEYS)[0]) and self.section in ("", "text", "entry")
        return is_inline or (heads_one and (bool(line.level) or self.section != "ranks"))

    def _is_another_heading(self, lines: list[Line], at: int) -> bool:
        line, below = lines[at], lines[at + 1 : at + 2]
        heads_a_list = any(each.is_item or each.is_header for each in below)
        if self.section == "assignments":
            return line.is_title and any(each.roll or each.is_header for each in below)
        if self.section == "events" and line.level:
            return heads_a_list or not below
        return bool(line.level) or (
            line.is_title and heads_a_list and (line.follows_gap or any(e.is_item for e in self.held))
        )

    def _label(self, line: Line, key: str, said: str) -> None:
        field = self.keys[key]
        if field.kind == "entries" and labels.heads_rolls(said.rstrip(".")):
            said = ""
        if key == "entry" and re.search(r"[0-9]\+(?![0-9])", said):
            field = self.keys["application"]
        is_next = key == "ranks" and self.section == key and labels.tidied(line.named()[0]) == "rank"
        if not is_next:
            self._begin(key)
        if not said:
            return
        if self.assignments and key == "assignments":
            self.assignments.add_named(line, said)
        elif key == "ranks":
            self.held += lists.in_a_line(line, said)
        elif field.kind == "entries":
            self.held += [Line(line.number, (each,), has_bullet=True) for each in lists.numbered_in_a_line(said)]
        else:
            fields.put(self.entry, field, said, line.number, self.notation)
            self.section = key if key == "text" else ""

    def _begin(self, section: str) -> None:
        key, lines = self.section, self.held
        self.section, self.held = section, []
        if key not in self.keys:
            self.reading.leave_all(lines, NO_PLACE.format(self.part.noun))
        elif self.keys[key].kind == "entries":
            self._extend(key, lines, lambda: lists.read(self.keys[key], self._without_farewell(lines), self.notation))
        else:
            for line in lines:
                self._value(self.keys[key], line)

    def _without_farewell(self, lines: list[Line]) -> list[Line]:
        """Where entries follow one another closely, words after a gap are not one of them."""
        stands_apart = len(lines) > 1 and lines[-1].is_plain and lines[-1].follows_gap and not lines[-1].lead
        are_close = not any(line.follows_gap or line.level for line in lines[1:-1])
        if stands_apart and are_close and (len(lines) > 2 or lines[0].is_item):
            self.reading.leave_all(lines[-1:], lists.OUTSIDE)
            return lines[:-1]
        return lines

    def _value(self, field: Part, line: Line) -> None:
        name, rest = line.named()
        is_stray = line.is_row or (rest and line.lead) or (rest and len(name.split()) < 4 and not ends_a_sentence(rest))
        if field.kind == "text" and is_stray:
            self.reading.leave_all([line], f"A {self.part.noun} has no place for it.")
        else:
            fields.put(self.entry, field, ", ".join(line.cells), line.number, self.notation)

    def _extend(self, key: str, lines: list[Line], read: Callable[[], list[Json]]) -> None:
        if key == "ranks" and self.entry.get(key):
            self.reading.leave_all(lines, "A career has one ladder of ranks, and it was given already.")
        elif entries := read():
            self.entry[key] = self.entry.get(key, []) + entries

    def _grid(self, header: Line, rows: list[Line]) -> None:
        section = self.section
        self._begin(section)
        if (
            not header.roll
            and rows
            and all(len(row.cells) <= 2 and self._key_of(row) for row in rows)
            and len(header.cells) == 2
        ):
            self.reading.leave_all(
                [header] * (not all(map(labels.is_known, filter(None, header.cells)))), "It heads the labels."
            )
            for row in rows:
                self._label(row, *labels.labelled(row, self.keys)[::2])
            return
        if not rows:
            self.reading.leave_all([header], "It is a header with no rows under it.")
        for grid in Grid.under(header, rows).side_by_side():
            self._columns(grid, section)

    def _columns(self, grid: Grid, section: str) -> None:
        sections = [key for key, each in self.keys.items() if each.kind == "entries"]
        named = (labels.key_of(head, sections) for head in (grid.dice, *grid.heads[:1]))
        key = next(filter(None, named), "") if section != UNKNOWN or not labels.key_of(grid.dice, sections) else UNKNOWN
        key = key or section
        if self.assignments and key not in ("ranks", "mishaps", "events") and self.assignments.add_grid(grid, key):
            return
        if key in sections:
            first, *others = grid.parted_at(lambda head: bool(labels.key_of(head, sections)))
            self._extend(key, first.rows, lambda: lists.from_grid(self.keys[key], first, self.notation))
            for other in others:
                self._columns(other, section)
        else:
            self.reading.leave_all([*filter(None, [grid.header]), *grid.rows], NO_PLACE.format(self.part.noun))
