"""What a way of making characters provides. Nothing outside `rules` knows one method from another."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic

from rules.core import file_checks
from rules.core.journal import Line
from rules.core.moves import AnyMove
from rules.core.prompts import Field
from rules.core.proposals import EntryKind
from rules.core.review import Review
from rules.core.sheets import Sheet
from rules.core.state import Occasion
from rules.core.steps import Answer, AnyStep, P, S
from rules.core.topics import Topic
from rules.core.turn import Setting, Turn
from rules.notation import limits
from rules.notation.effects import CareerMove, Change, Level
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.schema import problems
from rules.schema.checks import Attempt, Check
from rules.schema.events import Deck, Event
from rules.schema.house_rules import BaseHouseRules


class Method(ABC, Generic[S, P]):
    name: ClassVar[str]
    title: ClassVar[str]
    text: ClassVar[str]
    chapters: ClassVar[tuple[str, ...]]
    steps: ClassVar[tuple[type[AnyStep], ...]]
    """Its own kinds of step, by which a stored queue is read."""
    actions: ClassVar[tuple[AnyMove, ...]] = ()
    """What an approved character may do in play, beside rolling from its sheet."""
    rulings: ClassVar[tuple[AnyMove, ...]] = ()
    """What a GM may do to its characters, beside the rulings of every method."""
    proposals: ClassVar[tuple[EntryKind, ...]] = ()
    """The kinds of entry that a player may propose for its pack."""
    has_pack: ClassVar[bool] = True
    uses_free_roll: ClassVar[bool] = False
    least_cost: ClassVar[int] = 0
    """In SPE. The house rules may ask more."""
    attribute_range: ClassVar[range] = range(1, 31)
    state_type: type[S]
    pack_type: type[P]

    @property
    def needs_points(self) -> bool:
        return self.uses_free_roll or self.least_cost > 0

    @abstractmethod
    def begin(self) -> S: ...

    @abstractmethod
    def reference(self, rules: BaseHouseRules) -> tuple[Topic, ...]:
        """Its rules, as a player reads them."""

    @abstractmethod
    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        """The numbers by which a GM enters a character that was made elsewhere."""

    def entered(self, attributes: Mapping[str, int], rules: BaseHouseRules) -> S:
        return self.state_type(status="approved", attributes=attributes)

    def read_pack(self, data: object, rules: BaseHouseRules) -> P:
        """Checks a pack as a person wrote it."""
        return problems.read(self.pack_type, data)

    def follow_renames(self, state: S, pack: P) -> S:
        return state

    def vocabulary_of(self, state: S, setting: Setting[P]) -> Vocabulary:
        return setting.vocabulary

    @abstractmethod
    def vocabulary(self, pack: P, rules: BaseHouseRules) -> Vocabulary: ...

    @abstractmethod
    def apply(self, turn: Turn[S, P], effect: Change | Level | CareerMove, source: str) -> None:
        """Applies an effect whose meaning depends on the method."""

    @abstractmethod
    def too_early_for(self, state: S, subject: str) -> str | None:
        """Why an effect or check on this subject must wait, if it must."""

    @abstractmethod
    def attempt(self, state: S, check: Check, setting: Setting[P]) -> Attempt: ...

    def decks(self, state: S, occasion: Occasion | None, setting: Setting[P]) -> list[Deck]:
        """The events that fit the occasion, or with none the character's place in life, and that it has not met."""
        return []

    def every_deck(self, pack: P) -> list[Deck]:
        return []

    def with_event(self, pack: P, deck: str, event: Event) -> P:
        """The pack with this event in the named deck, in place of any there with the same title."""
        raise RuleError("This method has no decks.", field="deck")

    @abstractmethod
    def text_fields(self, state: S, setting: Setting[P]) -> tuple[Field, ...]:
        """The free text that its player may edit."""

    @abstractmethod
    def numbers(self, state: S, setting: Setting[P]) -> dict[str, Any]:
        """The sheet as a program reads it."""

    @abstractmethod
    def sheet(self, state: S, setting: Setting[P], texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
        """The sheet as a person reads it. `lines` are the journal's, which tell where each number came from."""

    def average(self) -> S:
        """A middling character, for whom the pack editor works out odds and previews."""
        return self.begin()

    def offering(self, key: str, parent: str, revision: int) -> AnyStep | None:
        """The step that offers a player the entries of the pack's list `key`, which belongs to the named entry."""
        return None

    def answers(self, state: S, setting: Setting[P], texts: Mapping[str, str]) -> list[Answer]:
        """The steps that the player may go back to now."""
        return []

    def recheck(self, turn: Turn[S, P]) -> None:
        """Ends every turn. A method whose answers depend on each other queues those that no longer stand."""

    def offered_skills(self, pack: P) -> list[str]:
        return []

    def departing(self, state: S, setting: Setting[P]) -> S:
        """The state for a file. What is still to come stays behind, with its secrets and its pack revisions."""
        return replace(state, queue=(), unpaused=None)

    def arriving(self, state: S) -> S:
        """Checks a state that was read from a file, and readies it for this campaign."""
        if state.status in ("draft", "rejected"):
            raise RuleError("This character was never finished. Submit it where it was made, and export it again.")
        file_checks.within(state.attributes, self.attribute_range)
        file_checks.within({"level": state.level}, range(1, limits.LEVEL + 1))
        file_checks.within({"credits": state.credits}, range(limits.AMOUNT + 1))
        return replace(state, queue=(Review(),) if state.status == "submitted" else (), unpaused=None)

    def gear(self, state: S, texts: Mapping[str, str]) -> tuple[str, ...]:
        return state.gear


AnyMethod = Method[Any, Any]
