"""Damage, healing and rest, for any game that has a pool."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from rules.common.effects.changes import change_pool
from rules.core.moves import Blank, Move, Offer, Order
from rules.core.prompts import Option
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn
from rules.notation.errors import RuleError
from rules.notation.words import fold, listing
from rules.schema.game import Figure, Game

NEVER_RESTS = "surges"


def amount_in(order: Order) -> int:
    if order.amount is None or order.amount < 1:
        raise RuleError("Give an amount: a whole number, 1 or more.", field="amount")
    return order.amount


def _pools(game: Game) -> list[Figure]:
    if not game.pools:
        raise RuleError("This character's game has no pool, such as hit points.")
    return list(game.pools.values())


@dataclass
class Harm(Move[Any, Any]):
    name: str
    label: str
    sign: int
    not_beside: Collection[str] = ()
    """The pools that have buttons of their own."""

    def offer(self, state: State, setting: AnySetting) -> Offer:
        return self._beside(_pools(setting.game_of(state))[0])

    def offers(self, state: State, setting: AnySetting) -> list[Offer]:
        return [self._beside(pool) for pool in setting.game_of(state).pools.values() if pool.id not in self.not_beside]

    def make(self, turn: AnyTurn, order: Order) -> None:
        amount, pool = amount_in(order), self._pool(turn.game, order)
        turn.say("remark", f"{self.label} {amount:,}: {change_pool(turn, pool, self.sign * amount).lower()}")

    def _beside(self, pool: Figure) -> Offer:
        return Offer(id=self.name, label=self.label, pool=pool.id, needs_amount=True)

    def _pool(self, game: Game, order: Order) -> Figure:
        pools = _pools(game)
        for pool in pools:
            if not order.name or fold(order.name) in (fold(pool.name), fold(pool.short or "")):
                return pool
        blank = Blank(label="Which pool?", options=tuple(Option(id=pool.name, label=pool.name) for pool in pools))
        return game.figure_named[blank.read(order)]


class Rest(Move[Any, Any]):
    name = "rest"

    def offer(self, state: State, setting: AnySetting) -> Offer:
        return Offer(id=self.name, label="Rest", text=f"Restores {self.restored(setting.game_of(state))}.")

    def offers(self, state: State, setting: AnySetting) -> list[Offer]:
        return [self.offer(state, setting)] if self.restored(setting.game_of(state)) else []

    def make(self, turn: AnyTurn, order: Order) -> None:
        self.refill(turn)
        turn.say("remark", f"Rested, which restores {self.restored(turn.game) or 'nothing'}")

    def refill(self, turn: AnyTurn) -> None:
        rested = {figure.id for figure in turn.game.figures if _rests(figure)}
        turn.change(lost={pool: lost for pool, lost in turn.state.lost.items() if pool not in rested})

    def restored(self, game: Game) -> str:
        return listing([pool.name for pool in game.pools.values() if _rests(pool)])


def _rests(pool: Figure) -> bool:
    return pool.rests and pool.id != NEVER_RESTS


POOL_ACTIONS = (Harm("damage", "Damage", -1), Harm("heal", "Heal", +1), Rest())
