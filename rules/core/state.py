"""What the rules know about a character, whatever the method."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import InstanceOf

from rules.core.steps import AnyStep
from rules.notation.effects import Note
from rules.schema.events import When

Status = Literal["draft", "submitted", "approved", "retired", "rejected"]

OCCASIONS = {"accepted": "was accepted", "refused": "was refused", "term": "finished a term"}


@dataclass(frozen=True)
class Occasion:
    """What a GM moment follows, which decides the decks that fit it."""

    when: When
    place: str
    assignment: str = ""
    age: int | None = None

    def __str__(self) -> str:
        return f"{OCCASIONS[self.when]}: {self.place}"


@dataclass(frozen=True, kw_only=True)
class State:
    status: Status = "draft"
    queue: Annotated[tuple[AnyStep, ...], InstanceOf()] = ()
    attributes: Mapping[str, int] = field(default_factory=dict)
    level: int = 1
    gear: tuple[str, ...] = ()
    credits: int = 0
    notes: tuple[Note, ...] = ()
    events: tuple[str, ...] = ()
    """The titles of the events played, so that no deck deals one twice."""
    unpaused: Occasion | None = None
    """The latest GM moment, if it went by without a pause and has had no event."""
    carried: Mapping[str, str] = field(default_factory=dict)
    """For an imported character, what its old pack said of each thing on its sheet, should the new one lack it."""

    def changed(self, facts: dict[str, Any]) -> Self:
        """As `dataclasses.replace`, without its slow walk over every field: a life makes some 200 of these."""
        fields = self.__dict__ | facts
        if len(fields) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no field {min(facts.keys() - self.__dict__.keys())}.")
        state = object.__new__(type(self))
        object.__setattr__(state, "__dict__", fields)
        return state

    @property
    def front(self) -> AnyStep | None:
        return self.queue[0] if self.queue else None

    @property
    def years_old(self) -> int | None:
        """The age to note in the journal, in a method that keeps one."""
        return None
