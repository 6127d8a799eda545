"""A step is one thing still to come in a character's queue."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from rules.notation.errors import RuleError

if TYPE_CHECKING:
    from rules.core.prompts import Prompt
    from rules.core.state import State
    from rules.core.turn import Setting, Turn
    from rules.schema.pack import Pack

S = TypeVar("S", bound="State")
P = TypeVar("P", bound="Pack")


class Step(Generic[S, P]):
    """Subclasses are frozen dataclasses. Their `name` and fields are stored, so they are part of the state's format.

    At the front of the queue a step is either asked (`prompt`, then `take`) or simply happens (`happen`).
    """

    name: ClassVar[str]
    stored_as: ClassVar[str] = ""
    """In place of its name, where another step of its method has the same."""
    chapter: ClassVar[str] = ""
    """Its heading in the wizard's list of steps. One with none stands under the next step that has one."""
    doing: ClassVar[str] = ""
    """What the others at the table are told that the character is doing."""
    is_an_effect: ClassVar[bool] = False
    """Whether an effect set it off, so that the GM may drop it."""
    sets_scores: ClassVar[bool] = False
    """Whether it is one of those by which the attributes get their first scores."""

    @property
    def heading(self) -> str:
        """Its chapter, which a pack may have named."""
        return self.chapter

    is_a_roll: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.is_a_roll = getattr(cls, "name", "").startswith("roll_")

    def is_asked(self, state: S, setting: Setting[P]) -> bool:
        return True

    def stands_alone(self, state: S, setting: Setting[P]) -> bool:
        """Whether what happens needs a journal entry of its own, so that the GM can undo just that."""
        return False

    def happen(self, turn: Turn[S, P]) -> None:
        """By default a step that is not asked is passed over."""

    def prompt(self, state: S, setting: Setting[P]) -> Prompt:
        raise NotImplementedError

    def take(self, turn: Turn[S, P], answer: object) -> None:
        raise NotImplementedError

    def offered(self, state: S, setting: Setting[P]) -> Sequence[str]:
        """The ids of the open options, for a bot. A choice that comes up often lists them without wording a prompt."""
        return ()

    def outline(self, state: S, setting: Setting[P]) -> Prompt:
        """The prompt for a bot, which needs none of its wording."""
        return self.prompt(state, setting)

    def foresee(self, state: S, answer: object, setting: Setting[P]) -> S | None:
        """The state that a half-made answer points to, if this step can tell."""
        return None

    def postpone(self, turn: Turn[S, P]) -> None:
        """For a step whose prompt says that it `can_wait`."""
        raise NotImplementedError


class Happening(Step[S, P]):
    """A step that asks nothing."""

    def is_asked(self, state: S, setting: Setting[P]) -> bool:
        return False


class Wait(Step[S, P]):
    """A step that only the GM can move on."""

    def take(self, turn: Turn[S, P], answer: object) -> None:
        raise RuleError("This step waits for the GM. There is nothing to answer yet.")


AnyStep = Step[Any, Any]


@dataclass(frozen=True, kw_only=True)
class Answer:
    """A step that the player may go back to: one that was answered, or left for later."""

    step: AnyStep
    label: str
    summary: str
    again: str = ""
    """Why it no longer stands."""
