"""What was made of a paste, and what was not."""

from dataclasses import dataclass, field
from typing import Any

from packs.editor.pasting.lines import Line

Json = dict[str, Any]


@dataclass(frozen=True, order=True)
class LeftOver:
    line: int
    text: str
    """The whole line, or the part of it that was not read."""
    reason: str

    def __str__(self) -> str:
        return f"Line {self.line} was not read. {self.reason}"


@dataclass
class Reading:
    entries: list[Json] = field(default_factory=list)
    left_over: list[LeftOver] = field(default_factory=list)
    unknown_skills: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def leave(self, number: int, text: str, reason: str) -> None:
        self.left_over.append(LeftOver(number, text, reason))

    def leave_all(self, lines: list[Line], reason: str) -> None:
        for line in lines:
            self.leave(line.number, line.in_full, reason)

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)
