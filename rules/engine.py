"""Asks and answers steps, for every method."""

from rules.dice.rolls import Dice
from rules.errors import RuleError
from rules.prompts import Prompt
from rules.state import State
from rules.turn import AnySetting, AnyTurn, Turn


def prompt(state: State, setting: AnySetting) -> Prompt | None:
    return state.front.prompt(state, setting) if state.front else None


def advance(state: State, answer: object, dice: Dice, setting: AnySetting) -> AnyTurn:
    """Takes the step that is asked. The turn holds the next state and all that happened."""
    if state.front is None:
        raise RuleError(f"This character is {state.status}, and nothing is asked.")
    if dice.typed and setting.rules.dice != "table":
        raise RuleError("In this campaign the server rolls the dice, so faces cannot be typed.", field="dice")
    turn = Turn(state, setting, dice)
    turn.pop().take(turn, answer)
    if dice.typed and not turn.throws:
        raise RuleError("This step is not a roll, so it takes no dice.", field="dice")
    return settle(turn)


def resume(state: State, dice: Dice, setting: AnySetting) -> AnyTurn | None:
    """Moves on from a step that is not asked: an automatic event, or a wait that the house rules have ended.

    Call it after every turn, until it gives None.
    """
    if state.front is None or state.front.is_asked(state, setting):
        return None
    turn = Turn(state, setting, dice, final=True)
    turn.pop().happen(turn)
    if not turn.lines:
        turn.say("remark", "No need to wait any longer")
    return settle(turn)


def settle(turn: AnyTurn) -> AnyTurn:
    """Lets everything happen that needs neither an answer nor a turn of its own."""
    while (step := turn.state.front) and not step.is_asked(turn.state, turn.setting):
        if step.stands_alone(turn.state, turn.setting):
            break
        turn.pop().happen(turn)
    return turn


def chapter(state: State) -> str:
    return next((step.chapter for step in state.queue if step.chapter), "")
