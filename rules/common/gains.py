"""Applies effects in order, stopping where the player has a choice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.core import answers
from rules.core.prompts import ChoosePrompt, Group, Option
from rules.core.state import State
from rules.core.steps import Happening, Step
from rules.core.turn import AnySetting, AnyTurn, Turn
from rules.notation import limits
from rules.notation.effects import CREDITS, Change, Either, Gear, Note, Single, parse_effect
from rules.notation.rolls import Dice

GAINS = Group(title="", layout="two")


@dataclass(frozen=True)
class Effects(Happening[Any, Any]):
    name = "effects"
    effects: tuple[str, ...]
    source: str

    def happen(self, turn: AnyTurn) -> None:
        if not self.effects:
            return
        if rest := self.effects[1:]:
            turn.then(Effects(rest, self.source))
        effect = parse_effect(self.effects[0])
        if isinstance(effect, Either):
            turn.then(Gain(tuple(dict.fromkeys(map(str, effect.options))), self.source))
        else:
            _apply(turn, effect, self.source)


@dataclass(frozen=True)
class Gain(Step[Any, Any]):
    name = "gain"
    doing = "Choosing a gain"
    options: tuple[str, ...]
    source: str

    def prompt(self, state: State, setting: AnySetting) -> ChoosePrompt:
        return ChoosePrompt(
            step=self.name,
            title="One or the other",
            lede=f"From {self.source}. Choose what it leaves behind.",
            options=effect_options(state, self.options, setting),
        )

    def offered(self, state: State, setting: AnySetting) -> tuple[str, ...]:
        return self.options

    def take(self, turn: AnyTurn, answer: object) -> None:
        turn.then(Effects((answers.chosen(answer, self.options),), self.source))


def effect_options(state: State, effects: Sequence[str], setting: AnySetting) -> tuple[Option, ...]:
    return tuple(
        Option(
            id=effect, label=setting.vocabulary.as_now(effect), text=preview(state, [effect], setting)[0], group=GAINS
        )
        for effect in dict.fromkeys(effects)
    )


def preview(state: State, effects: Sequence[str], setting: AnySetting) -> list[str]:
    """What each effect would do to this character, in words. Later ones do not count on a choice in an earlier one."""
    previews = []
    for effect in map(parse_effect, effects):
        turns = [
            _trial(state, option, setting) for option in (effect.options if isinstance(effect, Either) else [effect])
        ]
        previews.append(", or ".join(" · ".join(line.text for line in turn.lines) for turn in turns))
        state = turns[0].state if len(turns) == 1 else state
    return previews


def _trial(state: State, effect: Single, setting: AnySetting) -> AnyTurn:
    # No effect rolls dice, so the source of chance is never asked.
    turn = Turn(replace(state, queue=()), setting, Dice(chance=int))
    _apply(turn, effect, source="")
    while isinstance(turn.state.front, Effects):
        turn.pop().happen(turn)
    return turn


def _apply(turn: AnyTurn, effect: Single, source: str) -> None:
    match effect:
        case Gear(name):
            turn.change(gear=(*turn.state.gear, name))
            turn.say("change", f"Gear: {name}", source)
        case Note(kind, text):
            turn.change(notes=(*turn.state.notes, effect))
            turn.say("change", f"{kind.title()}: {text}", source)
        case Change(subject, amount) if subject == CREDITS:
            _pay(turn, amount, source)
        case _:
            turn.setting.method.apply(turn, effect, source)


def _pay(turn: AnyTurn, amount: int, source: str) -> None:
    before, money = turn.state.credits, turn.setting.rules.money
    after = min(max(before + amount, 0), limits.AMOUNT)
    turn.change(credits=after)
    report(turn, CREDITS, before, after, source, called=money[0].upper() + money[1:])


def report(turn: AnyTurn, subject: str, before: int, after: int, source: str, called: str = "") -> None:
    name = called or subject
    if after == before:
        turn.say("no_change", f"{name} stays at {before:,}: no change", source)
    else:
        turn.say("change", f"{name} {before:,} → {after:,}", source, subject=subject, amount=after - before)
