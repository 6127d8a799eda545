"""Asks and answers steps, for every method."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from rules.core.prompts import Prompt
from rules.core.state import State
from rules.core.steps import AnyStep
from rules.core.turn import AnySetting, AnyTurn, RunawayError, Turn
from rules.core.values import Values
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.notation.words import quoted

BEGIN = "begin"


def prompt(state: State, setting: AnySetting) -> Prompt | None:
    return state.front.prompt(state, setting) if state.front else None


def begin(setting: AnySetting, dice: Dice, *first: AnyStep) -> AnyTurn:
    """A new character, at the first step that it is asked. A turn with no lines needs no entry in the journal."""
    turn = Turn(setting.method.start(setting), setting, dice, final=True)
    turn.then(*first)
    return settle(turn)


def advance(state: State, answer: object, dice: Dice, setting: AnySetting) -> AnyTurn:
    """Takes the step that is asked. The turn holds the next state and all that happened."""
    if not state.queue:
        raise RuleError(f"This character is {state.status}, and nothing is asked.")
    return carry_out(Turn(state, setting, dice), lambda turn: turn.pop().take(turn, answer))


def carry_out(turn: AnyTurn, deed: Callable[[AnyTurn], None]) -> AnyTurn:
    """Does what a player asked for, with any faces that they typed."""
    if turn.dice.typed:
        turn.dice.require_allowed(turn.setting.rules.dice)
    deed(turn)
    if turn.dice.typed and not turn.throws:
        raise RuleError("This step is not a roll, so it takes no dice.", field="dice")
    return settle(turn)


def revisit(state: State, name: str, setting: AnySetting) -> State:
    """The state with an earlier step in front, to be prompted and advanced like any other."""
    step = next((each.step for each in setting.method.answers(state, setting, {}) if each.step.name == name), None)
    if step is None:
        raise RuleError(f"This character has no answer to {quoted(name)} that can be changed now.")
    return replace(state, queue=(step, *(each for each in state.queue if each != step)))


def postpone(state: State, dice: Dice, setting: AnySetting) -> AnyTurn:
    asked = prompt(state, setting)
    if asked is None or not asked.can_wait:
        raise RuleError("There is no step here that can be left for later.")
    return carry_out(Turn(state, setting, dice), state.queue[0].postpone)


def foresee(state: State, answer: object, setting: AnySetting) -> State:
    """The state as an answer that is not sent yet would leave it, as far as that can be shown."""
    foreseen: State | None = state.front.foresee(state, answer, setting) if state.front else None
    if foreseen:
        return foreseen
    with suppress(RuleError):
        turn = advance(state, answer, Dice(lambda sides: 0), setting)
        # A final turn holds a roll, a draw or a secret, which must not be seen before it is taken.
        if not turn.final:
            state = turn.state
    return state


def resume(state: State, dice: Dice, setting: AnySetting) -> AnyTurn | None:
    """Moves on from a step that is not asked: an automatic event, or a wait that the house rules have ended.

    It also asks again for what a new pack or house rule has unsettled. Call it after every turn, until it gives None.
    """
    turn = Turn(state, setting, dice, final=True)
    if state.front is None or state.front.is_asked(state, setting):
        setting.method.recheck(turn)
        return _settle_unattended(turn) if turn.state != state else None
    turn.pop().happen(turn)
    if not turn.lines:
        turn.say("remark", "No need to wait any longer")
    return _settle_unattended(turn)


def _settle_unattended(turn: AnyTurn) -> AnyTurn:
    """Nobody asked for this turn, so there is nobody to refuse it to."""
    try:
        return settle(turn)
    except RunawayError:
        turn.say("remark", "The effects went on and on, and the rest of them were dropped")
    turn.drops_effects = True
    return settle(turn)


def settle(turn: AnyTurn) -> AnyTurn:
    """Lets everything happen that needs neither an answer nor a turn of its own."""
    setting = turn.setting
    while True:
        while queue := (state := turn.state).queue:
            step = queue[0]
            if turn.drops_effects and step.is_an_effect:
                turn.pop()
            elif step.is_asked(state, setting) or step.stands_alone(state, setting):
                break
            else:
                turn.pop().happen(turn)
        setting.method.recheck(turn)
        if turn.state is state or turn.state.queue[:1] == queue[:1]:
            return turn


def chapter(state: State) -> str:
    return next((step.heading for step in state.queue if step.heading), "")


def numbers(state: State, setting: AnySetting, texts: Mapping[str, str]) -> dict[str, Any]:
    """The sheet as a program reads it: what every character has, and then what its method adds."""
    values = Values(state, setting)
    shown = [figure for figure in values.game.figures if figure.shown and state.attributes]
    pools = [figure for figure in shown if figure.pool]
    return {
        "name": texts.get("name", ""),
        "level": state.level,
        "gear": list(setting.method.gear(state, texts)),
        "credits": state.credits,
        "notes": [asdict(note) for note in state.notes],
        "figures": {figure.name: values.figure(figure.name) for figure in shown if not figure.pool},
        "pools": {pool.name: {"current": values.left_in(pool), "max": values.figure(pool.name)} for pool in pools},
        "traits": {table: [row.label for row in rows] for table, rows in state.traits.items()},
        **setting.method.numbers(state, setting),
    }
