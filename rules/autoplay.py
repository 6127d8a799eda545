"""Takes a bot through a whole character, with no GM at the table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules import engine, rulings
from rules.bot import RandomPlayer
from rules.dice.rolls import Dice
from rules.events import Outcome
from rules.house_rules import HouseRules
from rules.scenes import EventOpen
from rules.steps import AnyStep
from rules.turn import AnySetting, AnyTurn


class Played(NamedTuple):
    step: AnyStep
    answer: object
    turn: AnyTurn


def unattended(rules: HouseRules) -> HouseRules:
    """Where a GM would deal events, they are drawn."""
    return rules if rules.gm_moments == "none" else rules.model_copy(update={"gm_moments": "auto"})


def play(player: RandomPlayer, dice: Dice, setting: AnySetting) -> Iterator[Played]:
    """Every turn up to `submit`. The setting's house rules must be `unattended`."""
    state = setting.method.begin()
    while state.status == "draft":
        step, answer = state.queue[0], None
        if isinstance(step, EventOpen):
            turn = rulings.rule(state, partial(rulings.close_event, outcome=Outcome()), dice, setting)
        elif not step.is_asked(state, setting) and (resumed := engine.resume(state, dice, setting)):
            turn = resumed
        else:
            answer = player.answer(state, setting)
            turn = engine.advance(state, answer, dice, setting)
        yield Played(step, answer, turn)
        state = turn.state
