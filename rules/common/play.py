"""What an approved character does at the table, whatever the method."""

from dataclasses import replace
from typing import Any

from rules.common.people import PEOPLE_ACTIONS
from rules.common.upkeep import GIVE, KEEPING, TAKE
from rules.core import engine
from rules.core.journal import Throw
from rules.core.moves import AnyMove, Blank, Move, Offer, Order, move_named
from rules.core.prompts import Option
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn, Turn
from rules.notation.dice import parse
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.notation.words import signed


class RollFromSheet(Move[Any, Any]):
    name = "roll"

    def offer(self, state: State, setting: AnySetting) -> Offer:
        bonuses = self._bonuses(state, setting)
        options = tuple(Option(id=name, label=name, hint=signed(bonus)) for name, bonus in bonuses.items())
        blank = Blank(label="Which skill, save or attribute?", options=options)
        return Offer(id=self.name, label="Roll", about="rolls", blanks=(blank,))

    def make(self, turn: AnyTurn, order: Order) -> None:
        (name,) = self.names(turn, order)
        (roll,) = turn.dice.roll(parse(turn.game.check_dice))
        throw = Throw(name, roll, self._bonuses(turn.state, turn.setting)[name], roll_under=turn.game.roll_under)
        turn.throws.append(throw)
        turn.final = True
        turn.say("remark", f"{name}: {throw.arithmetic if throw.roll_under else throw.addition}")

    def _bonuses(self, state: State, setting: AnySetting) -> dict[str, int]:
        return setting.method.sheet(state, setting, {}, ()).bonuses


def _moves(setting: AnySetting) -> tuple[AnyMove, ...]:
    return (*setting.method.actions, *KEEPING, GIVE, TAKE, *PEOPLE_ACTIONS, RollFromSheet())


def is_the_gms(action: str, setting: AnySetting) -> bool:
    return setting.rules.upkeep == "gm" and move_named(_moves(setting), action).is_upkeep


def require_in_play(state: State, setting: AnySetting) -> None:
    if state.death:
        raise RuleError(f"{setting.who} is dead. Only an approved character is in play.")
    if state.status != "approved":
        raise RuleError("Only an approved character is in play.")


def offers(state: State, setting: AnySetting) -> list[Offer]:
    moves = _moves(setting) if state.status == "approved" else ()
    offered = (offer for move in moves for offer in move.offers(state, setting))
    return [replace(offer, is_the_gms=is_the_gms(offer.id, setting)) for offer in offered]


def act(state: State, action: str, order: Order, dice: Dice, setting: AnySetting) -> AnyTurn:
    """Whatever step is asked stays asked: it blocks no action."""
    move = move_named(_moves(setting), action)
    require_in_play(state, setting)
    return engine.carry_out(Turn(state, setting, dice), lambda turn: move.make(turn, order))
