"""What the rules know about a character, whatever the method."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import InstanceOf

from rules.core.steps import AnyStep
from rules.notation.effects import CREDITS, Note
from rules.notation.vocabulary import LEVEL
from rules.schema.checks import Bonus
from rules.schema.events import When
from rules.schema.game import Game, as_usual

Status = Literal["draft", "submitted", "approved", "retired", "rejected", "dead"]
GONE = ("rejected", "retired", "dead")
"""The statuses of a character that has left the table."""

_new, _set = object.__new__, object.__setattr__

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


@dataclass(frozen=True)
class TakenRow:
    table: str
    label: str
    is_named: bool = False
    on_sheet: bool = False
    text: str = ""
    """Kept only for the sheet."""


@dataclass(frozen=True)
class WaitingEffect:
    """An effect on an attribute that is not assigned yet."""

    effect: str
    source: str


@dataclass(frozen=True)
class Death:
    cause: str
    in_play: bool


@dataclass(frozen=True, kw_only=True)
class State:
    game_type: ClassVar[type[Game]] = Game

    status: Status = "draft"
    queue: Annotated[tuple[AnyStep, ...], InstanceOf()] = ()
    attributes: Mapping[str, int] = field(default_factory=dict)
    level: int = 1
    gear: tuple[str, ...] = ()
    credits: int = 0
    notes: tuple[Note, ...] = ()
    first_worded: Mapping[str, str] = field(default_factory=dict)
    """For the text of a person who was edited, the text with which they were met."""
    secrets: tuple[str, ...] = ()
    """Only for the character's player and the GMs."""
    events: tuple[str, ...] = ()
    """The titles of the events played, so that no deck deals one twice."""
    unpaused: Occasion | None = None
    """The latest GM moment, if it went by without a pause and has had no event."""
    carried: Mapping[str, str] = field(default_factory=dict)
    """For an imported character, what its old pack said of each thing on its sheet, should the new one lack it."""
    game: str = ""
    """As JSON, what its pack's `game` said when it began. With none it plays its method's own."""
    added: Mapping[str, int] = field(default_factory=dict)
    """What effects have added to each figure."""
    lost: Mapping[str, int] = field(default_factory=dict)
    """By pool. Keeping the loss lets a maximum change retroactively."""
    rows: tuple[TakenRow, ...] = ()
    questions: tuple[str, ...] = ()
    """Those that `write` has asked. The answers are free text."""
    waiting: tuple[WaitingEffect, ...] = ()
    highest_level: int = 1
    """The highest that it held before its present one."""
    death: Death | None = None

    def changed(self, facts: dict[str, Any]) -> Self:
        """As `dataclasses.replace`, without its slow walk over every field: a life makes some 200 of these."""
        fields = self.__dict__ | facts
        if len(fields) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no field {min(facts.keys() - self.__dict__.keys())}.")
        state = _new(type(self))
        _set(state, "__dict__", fields)
        return state

    def with_queue(self, queue: tuple[AnyStep, ...]) -> Self:
        """Half of all changes are this one."""
        fields = self.__dict__.copy()
        fields["queue"] = queue
        state = _new(type(self))
        _set(state, "__dict__", fields)
        return state

    @property
    def front(self) -> AnyStep | None:
        return self.queue[0] if self.queue else None

    @property
    def years_old(self) -> int | None:
        """The age to note in the journal, in a method that keeps one."""
        return None

    @property
    def last_age(self) -> int | None:
        """The age at which the adventure starts, once that is known."""
        return None

    @property
    def is_finished(self) -> bool:
        """Whether it was ever approved."""
        return self.death.in_play if self.death else self.status in ("approved", "retired")

    @property
    def traits(self) -> dict[str, list[TakenRow]]:
        """By table, the rows that the sheet lists, each once."""
        traits: dict[str, list[TakenRow]] = {}
        for row in dict.fromkeys(self.rows):
            if row.on_sheet and row.label:
                traits.setdefault(row.table, []).append(row)
        return {table: list({row.label: row for row in rows}.values()) for table, rows in traits.items()}

    @property
    def own_game(self) -> Game:
        """For what no house rule changes, such as the range of a score. `Setting.game_of` has the house rules too."""
        return as_usual(self.game_type, self.game)

    def playing(self, game: Game, kept: str, scores: Mapping[str, int]) -> Self:
        """Moved to another game, with these scores for the attributes that are new to it."""
        held = {**self.attributes, **scores}
        return self.changed(
            {"game": kept, "attributes": {n: game.within_range(held[n]) for n in game.names if n in held}}
        )

    # What a formula may ask.

    def score(self, attribute: str) -> int:
        return self.attributes.get(attribute, 0)

    def bonuses_to(self, subject: str) -> list[Bonus]:
        """What lasts only while the character has its source."""
        return []

    def meaning_of(self, word: str) -> int:
        """For a word of formulas, such as `level`. A name that the character's game lacks counts 0."""
        return {LEVEL: self.level, CREDITS: self.credits}.get(word, 0)

    def possessions(self) -> Iterable[str]:
        """All that `has` finds, but for gear."""
        people = (note.text for note in self.notes if note.kind != "note")
        return (*(row.label for row in self.rows if row.is_named), *self.events, *people)

    def has_served(self, career: str) -> bool:
        return False
