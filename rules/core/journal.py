"""What a step leaves behind: lines for the journal, the dice, and years for the timeline."""

from dataclasses import dataclass
from typing import Literal

from rules.notation.rolls import Roll
from rules.notation.words import plus

SpanKind = Literal["failed", "school", "career", "focus", "event"]
Opening = Literal[SpanKind, "origin", "ruling"]
"""The kinds of line that open an entry in the life story."""

LineKind = Literal[Opening, "narration", "outcome", "check", "change", "no_change", "remark"]


@dataclass(frozen=True)
class Line:
    """`source` is its school, career or event. A change to a number names its `subject` and `amount`."""

    kind: LineKind
    text: str
    source: str = ""
    age: int | None = None
    subject: str = ""
    amount: int = 0
    about: str = ""
    """For the story: the assignment of a `career` line, the attribute of a `focus`, or the rank of a promotion."""
    years: int = 0
    """How long a focus took."""


@dataclass(frozen=True)
class Throw:
    """A roll with what it was for. For a check, also how it came out."""

    label: str
    roll: Roll
    bonus: int = 0
    difficulty: int | None = None
    verdict: str = ""

    @property
    def total(self) -> int:
        return self.roll.total + self.bonus

    @property
    def margin(self) -> int:
        return self.total - (self.difficulty or 0)

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    @property
    def addition(self) -> str:
        return f"{self.roll.total} {plus(self.bonus)} = {self.total}"

    @property
    def arithmetic(self) -> str:
        return f"{self.addition} against {self.difficulty}"


@dataclass(frozen=True)
class Span:
    kind: SpanKind
    label: str
    age: int
    years: int
