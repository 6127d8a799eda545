"""One move in the making: what it may read, and all that it gathers."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.core.journal import Line, LineKind, Span, Throw
from rules.core.steps import AnyStep, P, S
from rules.core.values import Values
from rules.notation.dice import Notation, parse
from rules.notation.effects import show
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice, Roll
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import quoted
from rules.schema.checks import Attempt
from rules.schema.content import Named, find
from rules.schema.events import Event
from rules.schema.game import Game, in_force
from rules.schema.house_rules import BaseHouseRules

if TYPE_CHECKING:
    from rules.core.method import Method
    from rules.core.state import State, TakenRow

T = TypeVar("T")

MOST_EFFECTS = 1_000
MOST_WORK = 40_000
"""Counted in names that are looked up for formulas, and in rows of tables."""


class RunawayError(RuleError):
    """A turn that would set off too many effects."""


@dataclass(frozen=True, kw_only=True)
class Setting(Generic[P]):
    """The pack, the house rules and the few outside facts that a rule needs."""

    method: Method[Any, P]
    rules: BaseHouseRules
    revision: int
    revisions: Callable[[int], P]
    """Finds a pack by its revision: a term is played out with the content that it began with."""
    removed: Callable[[str], Sequence[Named]] = lambda key: ()
    """The entries that earlier revisions had in one of the pack's lists, and this one lacks."""
    name: str = ""
    prepared: Event | None = None
    """What the GM has readied for this character's next GM moment."""
    player_spe: Callable[[], int] = int
    """The SPE that counts towards a basic character's extra rolls. It is looked up only then."""
    avoided: Callable[[], Sequence[set[str]]] = tuple
    """For `moments.freshest`, what the rest of the table has met or has ready. It is looked up only for a draw."""
    closes_scenes: bool = False
    """Whether a program stands in for the GM, so that an open event may be drawn too."""
    texts: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The character's free text, in which a method may keep the name of a piece of gear."""
    _worked_out: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False, compare=False)
    _games: dict[str, Game] = field(default_factory=dict, init=False, repr=False, compare=False)

    def once(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(setting, *arguments)`, remembered: the simulator plays thousands of lives in one setting."""
        key = (work, arguments)
        try:
            known: T = self._worked_out[key]
        except KeyError:
            known = self._worked_out[key] = work(self, *arguments)
        return known

    @cached_property
    def pack(self) -> P:
        return self.revisions(self.revision)

    def held(self, key: str, name: str) -> Any:
        """The entry of the pack's list `key` that a character holds, as it last was if it has been removed since."""
        return find(getattr(self.pack, key), name) or find(self.removed(key), name)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self.method.vocabulary(self.pack, self.rules)

    @cached_property
    def kept_game(self) -> str:
        """What a character that begins now keeps."""
        return self.pack.game.kept()

    @property
    def game(self) -> Game:
        """The one that a character which begins now plays."""
        return self._game(self.kept_game)

    def game_of(self, state: State) -> Game:
        return self._games.get(state.game) or self._game(state.game)

    def _game(self, kept: str) -> Game:
        if kept not in self._games:
            self._games[kept] = in_force(self.method.state_type.game_type, kept, self.rules)
        return self._games[kept]

    @property
    def who(self) -> str:
        return self.name or "Your character"


@dataclass(slots=True)
class Turn(Generic[S, P]):
    """Only the engine's functions make one. The states that pass through it are never changed, only replaced."""

    state: S
    setting: Setting[P]
    dice: Dice
    lines: list[Line] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    final: bool = False
    """Whether Back must leave it alone: it holds a roll, a draw, a secret or a ruling."""
    rows: tuple[tuple[TakenRow, str], ...] = ()
    """Each row that was taken in it, with its text, since labels may repeat."""
    effects_set_off: int = 0
    work_done: int = 0
    drops_effects: bool = False
    """Whether every effect that it comes to is passed over, as a way out of a pack that never ends."""

    @property
    def game(self) -> Game:
        return self.setting.game_of(self.state)

    @property
    def values(self) -> Values:
        return Values(self.state, self.setting, self.spend)

    def count(self, effect: str) -> None:
        """Each effect is counted before it applies, so that no pack can keep a turn going."""
        self.effects_set_off += 1
        if self.effects_set_off > MOST_EFFECTS or self.work_done > MOST_WORK:
            raise RunawayError(
                f"{quoted(show(effect, self.game.money))} is one of more than {MOST_EFFECTS:,} effects, or of too many "
                "long ones, that would follow with nothing asked. The GM can mend the pack, or drop the effects."
            )

    def spend(self, work: int) -> None:
        self.work_done += work

    def change(self, **facts: Any) -> None:
        self.state = self.state.changed(facts)

    def then(self, *steps: AnyStep) -> None:
        """Puts these steps, in this order, before all that was still to come."""
        if steps:
            self.state = self.state.with_queue(steps + self.state.queue)

    def pop(self) -> AnyStep:
        queue = self.state.queue
        self.state = self.state.with_queue(queue[1:])
        return queue[0]

    def say(
        self,
        kind: LineKind,
        text: str,
        source: str = "",
        *,
        subject: str = "",
        amount: int = 0,
        about: str = "",
        years: int = 0,
        told: str = "",
    ) -> None:
        if text:
            self.lines.append(Line(kind, text, source, self.state.years_old, subject, amount, about, years, told))

    def roll(self, label: str | Sequence[str], *notations: Notation) -> tuple[Roll, ...]:
        """With one label for them all, or one for each."""
        rolls = self.dice.roll(*notations)
        self.throws += map(Throw, [label] * len(rolls) if isinstance(label, str) else label, rolls)
        self.final = True
        return rolls

    def check(self, label: str, attempt: Attempt, source: str, verdicts: tuple[str, str]) -> Throw:
        (roll,) = self.dice.roll(parse(attempt.dice))
        verdict = verdicts[0] if attempt.is_passed_by(roll.total) else verdicts[1]
        throw = Throw(label, roll, attempt.bonus, attempt.difficulty, verdict, attempt.roll_under, attempt.fails_on)
        self.throws.append(throw)
        self.final = True
        self.say("check", f"{label}: {throw.arithmetic}, {verdict}", source)
        return throw


AnySetting = Setting[Any]
AnyTurn = Turn[Any, Any]
