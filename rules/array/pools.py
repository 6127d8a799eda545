"""Hit points, focus points and surges: the pools to which the array gives a meaning, in any game that has them."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.array.hero import Hero, HeroSetting, HeroTurn
from rules.common.effects.changes import change_pool
from rules.core.values import Values
from rules.notation.errors import RuleError
from rules.notation.words import slot
from rules.schema.game import Figure


@dataclass(frozen=True)
class Reserve:
    id: str
    name: str
    parts: Callable[[Hero], dict[str, int]]
    condition: str = ""
    """What being at 0 is called, by a program and on the sheet."""
    in_words: str = ""

    def is_in(self, hero: Hero) -> bool:
        return self.id in hero.own_game.pools

    def figure(self, hero: Hero) -> Figure:
        if not self.is_in(hero):
            raise RuleError(f"This character's game has no {self.name.lower()}.")
        return hero.own_game.pools[self.id]

    def maximum(self, hero: Hero, setting: HeroSetting | None = None) -> int:
        return Values(hero, setting).figure(self.figure(hero).name)

    def current(self, hero: Hero, setting: HeroSetting | None = None) -> int:
        return Values(hero, setting).left_in(self.figure(hero))

    def change(self, turn: HeroTurn, amount: int) -> str:
        return change_pool(turn, self.figure(turn.state), amount)


def _reserve(name: str, condition: str = "", in_words: str = "") -> Reserve:
    def parts(hero: Hero) -> dict[str, int]:
        return {part.source: part.amount for part in Values(hero).parts_of(reserve.figure(hero))}

    reserve = Reserve(slot(name), name, parts, condition, in_words)
    return reserve


HIT_POINTS = _reserve("Hit points", "wounded", "gravely wounded")
FOCUS = _reserve("Focus points", "fatigued", "mentally fatigued")
SURGES = _reserve("Surges")
POOLS = (HIT_POINTS, FOCUS, SURGES)
