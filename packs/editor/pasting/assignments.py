"""Reads a career's assignments, which a book may spread over a list, a grid of checks and a grid of skills."""

import re
from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any

from packs.editor.parts import Part, parts
from packs.editor.pasting import fields, labels, lists
from packs.editor.pasting.grids import Grid, rows_under
from packs.editor.pasting.lines import Line, calmed, ends_a_sentence, is_a_name
from packs.editor.pasting.notation import Notation, pieces
from packs.editor.pasting.reading import Json
from rules.notation.words import fold

OWN_KEYS = ("risk", "promotion", "training", "requires", "text", "each_term")
SHARED = ("risk", "promotion", "training")
_CHECKS = "|".join(word for key in ("application", "risk", "promotion", "graduation") for word in labels.WORDS[key])
CHECK = re.compile(
    rf"""\b(?P<label>{_CHECKS}) (?:\ (?:roll|check))? (?: :\ ?|\ [-–—=]\ |\ ) (?!or\b|and\b)
    (?P<check> \((?:[^\W\d]|[ /]){{2,60}}[0-9]{{1,3}}\+?\)
      | [^\W\d](?:[^\W\d]|[ /]|-(?=\D)){{1,60}}? (?<![-+−]) [0-9]{{1,3}}(?![0-9d])\+?
      | [0-9]{{1,3}}\+ (?:\ \([^\W\d]{{2,30}}\))?
      | (?:none|automatic)\b )""",
    re.IGNORECASE | re.VERBOSE,
)
TRAINING = re.compile(r"\b(?:training|skills?|trains) ?:", re.IGNORECASE)
EMPTIED = re.compile(r"[(\[][ ,;/]*[)\]]")
EDGES = " ,;:/|–—"


def checks_in(text: str, keys: Container[str]) -> tuple[dict[str, str], str]:
    """The labelled checks in a line, and the line without them."""
    checks: dict[str, str] = {}

    def take(found: re.Match[str]) -> str:
        key = labels.key_of(found["label"], keys)
        if not key or key in checks:
            return found[0]
        checks[key] = found["check"]
        return ""

    rest = CHECK.sub(take, text)
    return checks, " ".join(EMPTIED.sub("", rest).split()) if checks else text


def _trimmed(text: str) -> str:
    return re.sub(r"^(?:[ ,;:/|.–—]|- )+", "", text).removesuffix(" -").rstrip(EDGES)


@dataclass
class Assignments:
    part: Part
    notation: Notation
    found: dict[str, Json] = field(default_factory=dict)
    columns: list[Grid] = field(default_factory=list)
    """Of training. Whose each is can be told only once all the assignments are known."""
    current: Json | None = None
    opener: Line | None = None
    have_own_lines: bool = False

    def __post_init__(self) -> None:
        self.keys = parts(self.part.model)

    def has(self, line: Line) -> bool:
        return (
            fold(line.cells[0] if line.is_row else labels.tidied(line.named()[0]).removesuffix(" skills")) in self.found
        )

    def claims(self, line: Line, key: str) -> bool:
        """Whether a labelled line is the last assignment's, and not meant for them all."""
        if self.current is None or self.opener is None:
            return False
        if line.indent > self.opener.indent:
            return True
        is_apart = line.follows_gap and (key in self.current or self.opener.is_item)
        is_a_section = line.level and line.level <= (self.opener.level or line.level)
        return not (is_apart or is_a_section) and (self.have_own_lines or len(self.found) == 1)

    def add_named(self, line: Line, said: str) -> None:
        """“Assignments: Cutter, Tug pilot”."""
        names = pieces(said.removesuffix("."))
        are_names = all(is_a_name(labels.ASIDE.sub("", name)) for name in names)
        if ends_a_sentence(said) and not (are_names and len(names) > 1) and ":" not in said:
            self.notation.reading.leave(line.number, said, lists.OUTSIDE)
            return
        for name in names if are_names else [said]:
            self.add(replace(line, cells=(name.removeprefix("and "),), lead="", level=0, has_bullet=True))

    def add(self, line: Line) -> None:
        key, _, said = labels.labelled(line, OWN_KEYS)
        checks, rest = checks_in(line.text, OWN_KEYS)
        is_deeper = self.opener is not None and line.indent > self.opener.indent
        if self.current is not None and (key or (checks and not _trimmed(TRAINING.split(rest)[0]))):
            self.have_own_lines = True
            if key and not checks:
                fields.put(self.current, self.keys[key], said, line.number, self.notation)
            else:
                self._describe(self.current, checks, rest, line.number)
        elif line.is_row:
            self._row(line)
        elif self._opens(line, rest, is_deeper=is_deeper):
            name, rest = replace(line, cells=(rest,)).named()
            if (aside := re.search(r" \((.*)\)$", name)) and not rest:
                name, rest = name[: aside.start()], aside[1]
            self._open(_trimmed(name).removesuffix("."), line)
            self._describe(self.found[fold(self._name(name))], checks, rest, line.number)
        elif self.current is not None and (is_deeper or not line.follows_gap or (self.opener and self.opener.level)):
            self._describe(self.current, checks, rest, line.number)
        else:
            self.notation.reading.leave_all([line], lists.OUTSIDE)

    def _opens(self, line: Line, rest: str, *, is_deeper: bool) -> bool:
        name = labels.ASIDE.sub("", _trimmed(replace(line, cells=(rest,)).named()[0])).removesuffix(".")
        if (
            is_deeper
            or not is_a_name(name)
            or (line.is_plain and ends_a_sentence(line.text) and name + "." == line.text)
        ):
            return False
        is_under_one = self.opener is not None and not line.level and bool(self.opener.level or line.is_plain)
        is_a_skill = is_under_one and not self.has(line) and self._is_training(line.text, known_only=True)
        return not is_a_skill

    def _name(self, typed: str) -> str:
        name = calmed(_trimmed(typed).removesuffix("."))
        short = re.sub(r" (?:skills|training)$", "", name, flags=re.IGNORECASE)
        return short if fold(short) in self.found else name

    def _open(self, typed: str, line: Line) -> Json:
        name = self._name(typed)
        self.current, self.opener = self.found.setdefault(fold(name), {"name": name}), line
        return self.current

    def _row(self, line: Line) -> None:
        """With no header, a cell is known by what it holds. A risk comes before a promotion."""
        assignment = self._open(line.cells[0], line)
        for cell in line.cells[1:]:
            checks, rest = checks_in(cell, OWN_KEYS)
            if not checks and re.fullmatch(r"\D{2,60}[0-9]{1,3}\+", cell):
                checks, rest = {"promotion" if "risk" in assignment else "risk": cell}, ""
            self._describe(assignment, checks, rest, line.number)

    def _describe(self, assignment: Json, checks: dict[str, str], rest: str, number: int) -> None:
        said = dict(checks)
        words, *training = map(_trimmed, TRAINING.split(rest, maxsplit=1))
        if not training:
            sentences, _, last = words.rpartition(". ")
            if self._is_training(words):
                words, training = "", [words]
            elif sentences and self._is_training(last, known_only=True):
                words, training = f"{sentences}.", [last]
        said |= {"text": words, "training": "".join(training)}
        for key, text in said.items():
            fields.put(assignment, self.keys[key], text, number, self.notation)

    def _is_training(self, text: str, *, known_only: bool = False) -> bool:
        trial = self.notation.trial(text, fields.BARE_SKILL["training"])
        known = len(trial.found) - len(trial.unknown)
        if known_only or not trial.is_whole:
            return known > 0 and known >= len(trial.refused) and not (trial.refused and ends_a_sentence(text))
        return known > 0 or not ends_a_sentence(text) or len(trial.found) > 1

    def add_grid(self, grid: Grid, section: str) -> bool:
        """Says whether it was about assignments or their training."""
        across = [labels.key_of(head, OWN_KEYS) for head in grid.heads]
        down = [labels.key_of(row.cells[0], OWN_KEYS) for row in grid.rows]
        if not grid.dice and all(down):
            for at, name in enumerate(grid.heads[1:], 1):
                for key, row in zip(down, grid.rows, strict=True):
                    cell = "".join(row.cells[at : at + 1])
                    fields.put(self._open(name, row), self.keys[key], cell, row.number, self.notation)
        elif any(across[1:]) and not across[0] and (section == "assignments" or {"risk", "promotion"} & {*across}):
            for entry in lists.from_grid(self.part, grid, self.notation):
                assignment = self._open(entry.pop("name"), grid.rows[0])
                for key, read in entry.items():
                    is_more = key in assignment and key in ("text", "training")
                    assignment[key] = assignment[key] + (f"\n\n{read}" if key == "text" else read) if is_more else read
        elif section in ("training", "assignments") or any(across) or any(fold(h) in self.found for h in grid.heads):
            self.columns += [grid.part(at, at + 1) for at in range(grid.width)]
        else:
            return False
        self.current = None
        return True

    def finish(self, career: Json) -> None:
        """What the career says for all its assignments goes to each of them."""
        for grid in self.columns:
            head = "".join(grid.heads)
            is_shared = labels.key_of(head, ["training"]) or labels.key_of(head, ["name"])
            owner = career if is_shared and not labels.ASIDE.search(head) else self.found.get(fold(self._name(head)))
            if owner is None:
                self.notation.reading.leave_all(grid.rows, f"Its column, “{head}”, is not the name of an assignment.")
                continue
            for row in grid.rows:
                fields.put(owner, self.keys["training"], row.text, row.number, self.notation)
        if self.found:
            shared = {key: career.pop(key) for key in SHARED if key in career}
            career["assignments"] = [shared | each for each in self.found.values()]
            for each, own in zip(career["assignments"], self.found.values(), strict=True):
                each["training"] = own.get("training", []) + shared.get("training", [])
        for each in (career, *career.get("assignments", ())):
            if "training" in each:
                each["training"] = list(dict.fromkeys(each["training"]))


def read(part: Part, lines: list[Line], notation: Notation) -> list[Json]:
    """Assignments that are pasted without their career."""
    assignments, career, at = Assignments(part, notation), dict[str, Any](), 0
    while at < len(lines):
        line, at = lines[at], at + 1
        if line.is_header:
            rows = rows_under(line, lines, at)
            at += len(rows)
            assignments.add_grid(Grid.under(line, rows), "assignments")
        elif not (line.is_title and lists.names_the_list(part, line.text)):
            assignments.add(line)
    assignments.finish(career)
    if career.get("training"):
        notation.reading.leave(lines[0].number, ", ".join(career["training"]), "It belongs to no assignment.")
    return list(career.get("assignments", []))
