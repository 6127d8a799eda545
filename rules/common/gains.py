"""Applies effects in order, stopping where the player has a choice or a roll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rules.common.effects import changes, rows
from rules.common.effects.changes import report as report
from rules.core import answers
from rules.core.prompts import ChoosePrompt, Group, Option
from rules.core.state import State
from rules.core.steps import Happening, Step
from rules.core.turn import AnySetting, AnyTurn, Turn
from rules.core.values import Values
from rules.notation.effects import (
    DIE,
    NOTHING,
    CareerMove,
    Change,
    Effect,
    Either,
    Gear,
    Level,
    Note,
    OnlyIf,
    Times,
    Train,
    UseTable,
    Word,
    holds_a_secret,
)
from rules.notation.reading import parse_effect
from rules.notation.rolls import Dice

GAINS = Group(title="", layout="two")
MOST_TIMES = 100
ROWS_IN_A_HINT = 8
A_SECRET = "A secret, which only the player and the GM see"


@dataclass(frozen=True)
class Effects(Happening[Any, Any]):
    name = "effects"
    is_an_effect = True
    effects: tuple[str, ...]
    source: str
    depth: int = 0
    """Within how many tables they were set off."""

    def happen(self, turn: AnyTurn) -> None:
        """Goes on until an effect sets off a step, which comes before the rest of them."""
        behind = turn.state.queue
        for place, text in enumerate(self.effects, start=1):
            turn.count(text)
            effect = parse_effect(text)
            _HOW_TO_APPLY[type(effect)](effect, turn, self)
            if (queue := turn.state.queue) is not behind or turn.state.death:
                if (rest := self.effects[place:]) and not turn.state.death:
                    set_off = queue[: len(queue) - len(behind)]
                    turn.change(queue=(*set_off, Effects(rest, self.source, self.depth), *behind))
                return

    def of(self, *effects: Effect | str) -> "Effects":
        """Other effects, from the same source."""
        return Effects(tuple(map(str, effects)), self.source, self.depth)


Applier = Callable[[Any, AnyTurn, Effects], None]
_HOW_TO_APPLY: dict[type, Applier] = {}


def applies(*kinds: type) -> Callable[[Applier], Applier]:
    """Each kind of effect is applied by the file that has its steps. `effects.steps` lists those files."""

    def register(apply: Applier) -> Applier:
        _HOW_TO_APPLY.update(dict.fromkeys(kinds, apply))
        return apply

    return register


@applies(Change)
def _change(effect: Change, turn: AnyTurn, among: Effects) -> None:
    if not changes.must_wait(turn, effect, among.source):
        changes.change(turn, effect, among.source)


@applies(Level, CareerMove, Train)
def _leave_to_the_method(effect: Level | CareerMove | Train, turn: AnyTurn, among: Effects) -> None:
    turn.setting.method.apply(turn, effect, among.source)


@applies(Gear)
def _gear(effect: Gear, turn: AnyTurn, among: Effects) -> None:
    turn.change(gear=(*turn.state.gear, effect.name))
    turn.say("change", f"Gear: {effect.name}", among.source)


@applies(Note)
def _note(effect: Note, turn: AnyTurn, among: Effects) -> None:
    turn.change(notes=(*turn.state.notes, effect))
    turn.say("change", f"{effect.kind.title()}: {effect.text}", among.source)


@applies(Word)
def _word(effect: Word, turn: AnyTurn, among: Effects) -> None:
    if effect == NOTHING:
        turn.say("no_change", "Nothing changes", among.source)
    else:
        told = [line.text for line in turn.lines if line.kind in ("outcome", "narration")]
        changes.die(turn, told[-1] if told else among.source, among.source)


@applies(OnlyIf)
def _only_if(effect: OnlyIf, turn: AnyTurn, among: Effects) -> None:
    if turn.values.of(effect.condition):
        turn.then(among.of(effect.then))


@applies(Times)
def _times(effect: Times, turn: AnyTurn, among: Effects) -> None:
    turn.then(among.of(*[str(effect.then)] * min(turn.values.of(effect.count), MOST_TIMES)))


@applies(Either)
def _either(effect: Either, turn: AnyTurn, among: Effects) -> None:
    turn.then(Gain(tuple(dict.fromkeys(map(str, effect.options))), among.source, among.depth))


@dataclass(frozen=True)
class Gain(Step[Any, Any]):
    name = "gain"
    doing = "Choosing a gain"
    is_an_effect = True
    options: tuple[str, ...]
    source: str
    depth: int = 0

    def is_asked(self, state: State, setting: AnySetting) -> bool:
        return any_is_open(state, self.options, setting)

    def happen(self, turn: AnyTurn) -> None:
        turn.say("remark", f"{self.source}: there is nothing to choose from")

    def prompt(self, state: State, setting: AnySetting) -> ChoosePrompt:
        return ChoosePrompt(
            step=self.name,
            title="One or the other" if len(self.options) == 2 else "Choose one",
            lede=f"From {self.source}. Choose what it leaves behind.",
            options=effect_options(state, self.options, setting),
        )

    def offered(self, state: State, setting: AnySetting) -> list[str]:
        return open_among(state, self.options, setting)

    def take(self, turn: AnyTurn, answer: object) -> None:
        Effects((chosen_effect(turn, answer, self.options),), self.source, self.depth).happen(turn)


def why_closed(state: State, text: str, setting: AnySetting) -> str | None:
    effect = parse_effect(text)
    if isinstance(effect, UseTable):
        return rows.why_closed(effect.table, Values(state, setting), setting)
    if isinstance(effect, CareerMove) and effect.career and not setting.method.may_join(effect.career, setting):
        return "That career is closed."
    return None


def open_among(state: State, effects: Sequence[str], setting: AnySetting) -> list[str]:
    if always := _if_always_open(tuple(effects)):
        return list(always)
    return [effect for effect in dict.fromkeys(effects) if not why_closed(state, effect, setting)]


def any_is_open(state: State, effects: Sequence[str], setting: AnySetting) -> bool:
    return bool(_if_always_open(tuple(effects)) or open_among(state, effects, setting))


@lru_cache(maxsize=2048)
def _if_always_open(effects: tuple[str, ...]) -> tuple[str, ...]:
    may_be_closed = any(isinstance(parse_effect(effect), UseTable | CareerMove) for effect in effects)
    return () if may_be_closed else tuple(dict.fromkeys(effects))


def chosen_effect(turn: AnyTurn, answer: object, effects: Sequence[str]) -> str:
    effect = answers.chosen(answer, effects)
    answers.require_open(effect, why_closed(turn.state, effect, turn.setting))
    return effect


def effect_options(state: State, effects: Sequence[str], setting: AnySetting) -> tuple[Option, ...]:
    return tuple(
        Option(
            id=effect,
            label=setting.vocabulary.as_now(effect, with_secrets=True),
            is_secret=holds_a_secret(effect),
            text=preview(state, [effect], setting)[0],
            unavailable=why_closed(state, effect, setting),
            group=GAINS,
        )
        for effect in dict.fromkeys(effects)
    )


def preview(state: State, effects: Sequence[str], setting: AnySetting) -> list[str]:
    """What each effect would do to this character, in words. Later ones do not count on a choice in an earlier one."""
    previews = []
    for effect in map(parse_effect, effects):
        trials = [_trial(state, way, setting) for way in (effect.options if isinstance(effect, Either) else [effect])]
        previews.append(", or ".join(words for words, _ in trials))
        state = trials[0][1] if len(trials) == 1 else state
    return previews


def _trial(state: State, effect: Effect, setting: AnySetting) -> tuple[str, State]:
    """It stops at the first roll, question or table, so it gives no secret away."""
    if isinstance(effect, UseTable):
        return _hint_at(effect.table, setting), state
    if effect == DIE:
        return "The character dies", state
    turn = Turn(state.with_queue(()), setting, Dice(chance=int))
    Effects((str(effect),), "").happen(turn)
    while isinstance(turn.state.front, Effects):
        turn.pop().happen(turn)
    said = [A_SECRET if line.kind == "secret" else line.text for line in turn.lines if line.kind != "bookkeeping"]
    if not said and turn.state.front:
        said = ["A roll follows" if turn.state.front.is_a_roll else "The player is asked"]
    return " · ".join(said) or "Nothing changes on the sheet", turn.state


def _hint_at(name: str, setting: AnySetting) -> str:
    table = rows.table_named(setting, name)
    if table is None or table.text or table.secret:
        return table.text if table else ""
    labels = list(dict.fromkeys(rows.in_words(row, setting) for row in rows.faces(table)))
    return " · ".join([*labels[:ROWS_IN_A_HINT], *["…"] * (len(labels) > ROWS_IN_A_HINT)])
