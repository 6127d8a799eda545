"""Takes a bot through a whole character, with no GM at the table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.bots.random_player import RandomPlayer
from rules.common import rulings
from rules.common.scenes import EventOpen
from rules.core import engine
from rules.core.state import State
from rules.core.steps import AnyStep
from rules.core.turn import AnySetting, AnyTurn
from rules.notation.rolls import Dice
from rules.schema.events import Outcome
from rules.schema.house_rules import BaseHouseRules


class Played(NamedTuple):
    step: AnyStep
    answer: object
    turn: AnyTurn


def unattended(rules: BaseHouseRules) -> BaseHouseRules:
    """Where a GM would deal events, they are drawn."""
    return rules if rules.gm_moments == "none" else rules.model_copy(update={"gm_moments": "auto"})


def by_itself(state: State, dice: Dice, setting: AnySetting) -> AnyTurn | None:
    """The next turn, if it needs no answer: a drawn event, or the end of a scene that no GM is there to play."""
    step = state.front
    if isinstance(step, EventOpen):
        return rulings.rule(state, partial(rulings.close_event, outcome=Outcome()), dice, setting)
    return engine.resume(state, dice, setting) if step and not step.is_asked(state, setting) else None


def play(player: RandomPlayer, dice: Dice, setting: AnySetting) -> Iterator[Played]:
    """Every turn up to `submit`. The setting's house rules must be `unattended`."""
    state = setting.method.begin()
    while state.status == "draft":
        step, answer = state.queue[0], None
        if (turn := by_itself(state, dice, setting)) is None:
            answer = player.answer(state, setting)
            turn = engine.advance(state, answer, dice, setting)
        yield Played(step, answer, turn)
        state = turn.state
