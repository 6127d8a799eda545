"""What a method lets people do outside its steps: a player's actions in play, and a GM's own rulings."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from rules.core.prompts import Option
from rules.core.steps import P, S
from rules.core.turn import Setting, Turn
from rules.notation.errors import RuleError
from rules.notation.words import fold, listing, quoted, suggestion


@dataclass(frozen=True, kw_only=True)
class Order:
    """The details that a person gives with a move."""

    amount: int | None = None
    name: str = ""
    instead_of: str = ""
    text: str = ""
    kind: str = ""
    """Of two people who have the same text, which is meant."""
    credits: int | None = None
    other: str = ""
    """What to call the one who is given something, or from whom it is taken."""


@dataclass(frozen=True, kw_only=True)
class Blank:
    """A name that an order must give, and all that it may be."""

    id: Literal["name", "instead_of"] = "name"
    label: str
    options: tuple[Option, ...]

    def read(self, order: Order) -> str:
        typed = getattr(order, self.id)
        if not typed:
            raise RuleError(f"{self.label} Choose one.", field=self.id)
        option = next((each for each in self.options if fold(each.id) == fold(typed)), None)
        if option is None:
            advice = suggestion(typed, (each.id for each in self.options))
            raise RuleError(f"{quoted(typed)} is not one of the options.{advice}", field=self.id)
        if option.unavailable:
            raise RuleError(f"{option.label}: {option.unavailable}", field=self.id)
        return option.id


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A move as it stands for one character."""

    id: str
    label: str
    text: str = ""
    pool: str = ""
    """The pool beside which it is shown. An action that serves several pools takes this one's name as `name`."""
    about: Literal["", "gear", "money", "people", "rolls"] = ""
    """The part of the sheet in which it is shown, if it belongs to one."""
    is_the_gms: bool = False
    """Whether the house rules keep it from the player."""
    needs_amount: bool = False
    blanks: tuple[Blank, ...] = ()


class Move(ABC, Generic[S, P]):
    name: str
    is_upkeep: bool = False
    """Whether it brings a character gear or money, which the house rule `upkeep` may leave to the GM."""

    @abstractmethod
    def offer(self, state: S, setting: Setting[P]) -> Offer: ...

    def offers(self, state: S, setting: Setting[P]) -> list[Offer]:
        """None if the character's game has no place for it, and one for each pool if it serves several."""
        return [self.offer(state, setting)]

    @abstractmethod
    def make(self, turn: Turn[S, P], order: Order) -> None: ...

    def names(self, turn: Turn[S, P], order: Order) -> list[str]:
        """What the order gives for each blank, in the spelling of its option."""
        return [blank.read(order) for blank in self.offer(turn.state, turn.setting).blanks]


AnyMove = Move[Any, Any]


def move_named(moves: Sequence[AnyMove], name: str) -> AnyMove:
    if move := next((each for each in moves if each.name == name), None):
        return move
    advice = f" Choose {listing([each.name for each in moves], 'or')}." if moves else ""
    raise RuleError(f"This character's method has no {quoted(name)}.{advice}")
