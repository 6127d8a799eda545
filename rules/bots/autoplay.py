"""Takes a bot through a whole character, with no GM at the table."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from rules.bots.random_player import RandomPlayer
from rules.common import rulings
from rules.common.scenes import EventOpen
from rules.core import engine
from rules.core.prompts import reason_id
from rules.core.state import State
from rules.core.steps import AnyStep, Step, Wait
from rules.core.turn import AnySetting, AnyTurn
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.schema.events import Outcome
from rules.schema.house_rules import BaseHouseRules

MOST_TURNS = 2_000


class Begin(Step[Any, Any]):
    """What happens before anything is asked. It is never on a queue."""

    name = engine.BEGIN


class EndlessError(RuleError):
    """A character that is asked one thing after another, and is never finished."""


class Played(NamedTuple):
    step: AnyStep
    answer: object
    turn: AnyTurn

    @property
    def picks(self) -> Sequence[str]:
        """The options that the answer took. Scores, swaps and free text are none."""
        answer = self.answer
        if isinstance(answer, str):
            return (answer,)
        if isinstance(answer, list):
            return [pick for pick in answer if isinstance(pick, str)]
        return [pick for pick in answer if reason_id(pick) in self.turn.texts] if isinstance(answer, dict) else ()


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
    """Every turn up to `submit`, or a death. The setting's house rules must be `unattended`."""
    begun = engine.begin(setting, dice)
    state = begun.state
    if begun.lines:
        yield Played(Begin(), None, begun)
    for _ in range(MOST_TURNS):
        if state.status != "draft":
            return
        step, answer = state.queue[0], None
        # Only a wait can be at the front of a settled queue without being asked.
        if (turn := by_itself(state, dice, setting) if isinstance(step, Wait) else None) is None:
            answer = player.answer(state, setting)
            turn = engine.advance(state, answer, dice, setting)
        yield Played(step, answer, turn)
        state = turn.state
    raise EndlessError(
        f"A character is still not finished after {MOST_TURNS:,} steps. The pack may go round in a circle."
    )
