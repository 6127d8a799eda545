"""What a step leaves behind: lines for the journal, the dice, and years for the timeline."""

from dataclasses import dataclass
from typing import Literal

from rules.notation.rolls import Roll
from rules.notation.words import plus

SpanKind = Literal["failed", "school", "career", "focus", "event"]
Opening = Literal[SpanKind, "origin", "ruling", "chapter", "question"]
"""The kinds of line that open an entry in the life story."""

LineKind = Literal[Opening, "narration", "outcome", "check", "change", "no_change", "remark", "bookkeeping", "secret"]
"""`bookkeeping` is a change to a figure that is not shown. Only a GM reads it. A `secret` is for its player too."""


APPLICATION = "Application"
"""The source of an application's check, which belongs to no entry of the story until its outcome is known."""


# A life makes a hundred lines and throws, and a frozen dataclass is three times as slow to make.
@dataclass(unsafe_hash=True, slots=True)
class Line:
    """`source` is its school, career or event. A change to a number names its `subject` and `amount`."""

    kind: LineKind
    text: str
    source: str = ""
    age: int | None = None
    subject: str = ""
    amount: int = 0
    about: str = ""
    """For the story: a `career` line's assignment, a `focus` line's attribute, a new rank, or a place sought."""
    years: int = 0
    """How long a focus took."""
    told: str = ""
    """The story's words for it, where they are not the journal's."""


@dataclass(unsafe_hash=True, slots=True)
class Throw:
    """A roll with what it was for. For a check, also how it came out."""

    label: str
    roll: Roll
    bonus: int = 0
    difficulty: int | None = None
    verdict: str = ""
    roll_under: bool = False
    fails_on: int | None = None
    row: int | None = None
    """For a roll on the table that `label` names, the index of the row on which it landed."""
    landed_on: str = ""

    @property
    def total(self) -> int:
        return self.roll.total if self.roll_under else self.roll.total + self.bonus

    @property
    def margin(self) -> int:
        return self.bonus - (self.difficulty or 0) + (-self.roll.total if self.roll_under else self.roll.total)

    @property
    def always_fails(self) -> bool:
        if self.fails_on is None:
            return False
        return self.roll.total >= self.fails_on if self.roll_under else self.roll.total <= self.fails_on

    @property
    def passed(self) -> bool:
        return self.margin >= 0 and not self.always_fails

    @property
    def addition(self) -> str:
        return f"{self.roll.total} {plus(self.bonus)} = {self.total}"

    @property
    def arithmetic(self) -> str:
        if self.always_fails:
            return f"{self.roll.total} on the dice always fails"
        if self.roll_under:
            return f"{self.roll.total} against {self.bonus - (self.difficulty or 0)} or less"
        return f"{self.addition} against {self.difficulty}"


@dataclass(frozen=True)
class Span:
    kind: SpanKind
    label: str
    age: int
    years: int
