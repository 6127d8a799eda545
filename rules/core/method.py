"""What a way of making characters provides. Nothing outside `rules` knows one method from another."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic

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
from rules.notation.effects import CareerMove, Change, Level, Train
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.schema import file_checks
from rules.schema.checks import Attempt, Check
from rules.schema.events import Deck, Event
from rules.schema.game import Game, in_force
from rules.schema.house_rules import BaseHouseRules

OwnEffect = Change | Level | CareerMove | Train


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
    story_opens_with: ClassVar[tuple[str, ...]] = ()
    story_closes_with: ClassVar[tuple[str, ...]] = ()
    """These two are the ids of free text that the life story tells, before and after the years."""
    makes_connections: ClassVar[bool] = False
    """Whether one of its characters may have been part of another's event."""
    has_pack: ClassVar[bool] = True
    conditions: ClassVar[Mapping[str, str]] = {}
    """By pool, what being at 0 is called."""
    is_on_by_default: ClassVar[bool] = True
    uses_free_roll: ClassVar[bool] = False
    least_cost: ClassVar[int] = 0
    """In SPE. The house rules may ask more."""
    attribute_range: ClassVar[range] = range(1, 31)
    state_type: type[S]
    pack_type: type[P]

    @property
    def needs_points(self) -> bool:
        return self.uses_free_roll or self.least_cost > 0

    @property
    def pack_owner(self) -> "AnyMethod":
        """The method under whose name its pack is kept. Several may share one."""
        return self

    @abstractmethod
    def begin(self) -> S:
        """A new character of the method's own game."""

    def start(self, setting: Setting[P]) -> S:
        """A new character of the pack's game."""
        return self.begin().changed({"game": setting.kept_game, "gear": setting.game.gear})

    def chapters_of(self, state: S, setting: Setting[P]) -> Sequence[str]:
        """Those that this character goes through, with the pack's own."""
        return self.chapters

    def game_in(self, pack: P | None, rules: BaseHouseRules) -> Game:
        return in_force(self.state_type.game_type, pack.game.kept() if pack else "", rules)

    @abstractmethod
    def reference(self, rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
        """Its rules, as a player reads them. With no game, they are the method's own."""

    @abstractmethod
    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        """The numbers by which a GM enters a character that was made elsewhere."""

    def entered(self, attributes: Mapping[str, int], rules: BaseHouseRules) -> S:
        return self.state_type(status="approved", attributes=attributes)

    def entering(self, setting: Setting[P]) -> Sequence[str]:
        """`attribute_names`, in the pack's game."""
        return setting.game.main if self.attribute_names(setting.rules) else ()

    def entered_in(self, attributes: Mapping[str, int], setting: Setting[P]) -> S:
        """`entered`, in the pack's game. It gets no gear, as it has its own."""
        return self.entered({}, setting.rules).playing(setting.game, setting.kept_game, attributes)

    def read_pack(self, data: object, rules: BaseHouseRules, warnings: list[str] | None = None) -> P:
        """Checks a pack as a person wrote it. What is legal but probably not meant is added to `warnings`."""
        return self.pack_type.read(data, rules, warnings)

    def follow_renames(self, state: S, pack: P) -> S:
        return state

    def vocabulary_of(self, state: S, setting: Setting[P]) -> Vocabulary:
        """With the names of its own game, and those of the pack's."""
        game = setting.game_of(state)
        return setting.vocabulary if game is setting.game else setting.pack.vocabulary(game, setting.game)

    def vocabulary(self, pack: P, rules: BaseHouseRules) -> Vocabulary:
        return pack.vocabulary(self.game_in(pack, rules))

    def skill_value(self, state: S, name: str, setting: Setting[P]) -> int | None:
        """What a skill counts in a formula. None if the name is no skill's."""
        return None

    def changeable_skills(self, state: S, amount: int, setting: Setting[P]) -> list[str]:
        """Those among which `any skill` lets the player choose."""
        return []

    def may_join(self, career: str, setting: Setting[P]) -> bool:
        return False

    @abstractmethod
    def apply(self, turn: Turn[S, P], effect: OwnEffect, source: str) -> None:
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

    def average_in(self, setting: Setting[P]) -> S:
        """`average`, in the pack's game."""
        game, usual = setting.game, self.average()
        if not game.written & {"attributes", "scores", "range"}:
            return usual.changed({"game": setting.kept_game})
        return usual.playing(game, setting.kept_game, dict.fromkeys(game.names, game.scores.middling()))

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
        return replace(state, queue=(), unpaused=None, waiting=())

    def arriving(self, state: S) -> S:
        """Checks a state that was read from a file, and readies it for this campaign."""
        if state.status in ("draft", "rejected"):
            raise RuleError("This character was never finished. Submit it where it was made, and export it again.")
        file_checks.within(state.attributes, self.range_in(state.own_game))
        file_checks.within(state.lost, range(limits.AMOUNT + 1))
        file_checks.among(["dead" if state.death else "alive"], ["dead" if state.status == "dead" else "alive"])
        file_checks.within({"level": state.level}, range(1, limits.LEVEL + 1))
        file_checks.within({"credits": state.credits}, range(limits.AMOUNT + 1))
        return replace(state, queue=(Review(),) if state.status == "submitted" else (), unpaused=None, waiting=())

    def range_in(self, game: Game) -> range:
        """The scores that a GM may enter, or a file hold."""
        return range(game.range[0], game.range[1] + 1)

    def gear(self, state: S, texts: Mapping[str, str]) -> tuple[str, ...]:
        return state.gear

    def unpacked(self, state: S, name: str, texts: Mapping[str, str]) -> S:
        """The same character, with all its gear of this name in `state.gear`, from where it can be removed."""
        return state


AnyMethod = Method[Any, Any]
