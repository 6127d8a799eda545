"""Turns faces, thrown by the server or typed from the table, into results."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from rules.notation.dice import MOST_EXPLOSIONS, Notation, Pool
from rules.notation.errors import RuleError
from rules.notation.formulas import calculate
from rules.notation.words import count, quoted

T = TypeVar("T")

Chance = Callable[[int], int]
"""Gives a whole number from 0 up to, but not including, its argument."""


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    kept: bool = True


@dataclass(frozen=True)
class Roll:
    notation: str
    reading: str
    dice: tuple[Die, ...]
    total: int
    typed: bool = False

    @property
    def in_words(self) -> str:
        kept = ", ".join(str(die.face) for die in self.dice if die.kept)
        dropped = ", ".join(str(die.face) for die in self.dice if not die.kept)
        return f"{kept}; dropped {dropped}" if dropped else kept


@dataclass(frozen=True)
class Dice:
    """The dice for one step: the faces that a person typed, or else `chance`."""

    chance: Chance
    typed: Sequence[int] = ()

    def roll(self, *notations: Notation) -> tuple[Roll, ...]:
        if self.typed:
            return read_faces(notations, self.typed, typed=True)
        return tuple([_roll(notation, self._throw(notation), False) for notation in notations])

    def _throw(self, notation: Notation) -> tuple[int, ...]:
        if notation.is_fixed:
            return tuple([self.chance(sides) + 1 for sides in notation.die_sides])
        return _faces(notation, lambda sides: self.chance(sides) + 1)

    def require_allowed(self, house_rule: str) -> None:
        if self.typed and house_rule != "table":
            raise RuleError("In this campaign the server rolls the dice, so faces cannot be typed.", field="dice")

    def draw(self, deck: Sequence[T]) -> T:
        return deck[self.chance(len(deck))]


def read_faces(notations: Sequence[Notation], faces: Sequence[int], *, typed: bool) -> tuple[Roll, ...]:
    needed = sum(len(notation.die_sides) for notation in notations)
    if len(faces) < needed or (len(faces) > needed and all(notation.is_fixed for notation in notations)):
        raise RuleError(f"This roll needs {count(needed, 'face')}, not {len(faces)}.", field="dice")
    remaining = deque(faces)

    def next_face(sides: int) -> int:
        if not remaining:
            raise RuleError("A die is rolled again, so this needs more faces. Type them after the first.", field="dice")
        if not 1 <= (face := remaining.popleft()) <= sides:
            raise RuleError(f"A die with {count(sides, 'side')} cannot show {quoted(face)}.", field="dice")
        return face

    rolls = tuple(_roll(notation, _faces(notation, next_face), typed) for notation in notations)
    if remaining:
        raise RuleError(
            f"This roll needs {count(len(faces) - len(remaining), 'face')}, not {len(faces)}.", field="dice"
        )
    return rolls


def _faces(notation: Notation, next_face: Callable[[int], int]) -> tuple[int, ...]:
    return tuple(die.face for pool in notation.pools for die in _thrown(pool, next_face))


@lru_cache(maxsize=4096)
def _roll(notation: Notation, faces: tuple[int, ...], typed: bool) -> Roll:
    remaining = iter(faces)
    pools = [_keep(pool, _thrown(pool, lambda _: next(remaining))) for pool in notation.pools]
    total = notation.work_out(map(_sum, notation.pools, pools), int, calculate)
    return Roll(notation.text, notation.reading, tuple(die for dice in pools for die in dice), total, typed)


def _thrown(pool: Pool, next_face: Callable[[int], int]) -> list[Die]:
    """Faces that are rolled again follow the pool's first faces."""
    dice, times_rolled_again = [], deque([0] * len(pool.die_sides))
    while times_rolled_again:
        times, face = times_rolled_again.popleft(), next_face(pool.sides)
        is_replaced = face == pool.rerolls and times < pool.most_rerolls
        if is_replaced or (pool.explodes and face == pool.sides and times < MOST_EXPLOSIONS):
            times_rolled_again.append(times + 1)
        dice.append(Die(pool.sides, face, kept=not is_replaced))
    return dice


def _keep(pool: Pool, dice: list[Die]) -> list[Die]:
    if pool.kept == pool.count:
        return dice
    standing = (index for index, die in enumerate(dice) if die.kept)
    kept = sorted(standing, key=lambda index: dice[index].face, reverse=not pool.lowest)[: pool.kept]
    return [Die(die.sides, die.face, kept=index in kept) for index, die in enumerate(dice)]


def _sum(pool: Pool, dice: list[Die]) -> int:
    if pool.d66:
        return sum(10 * tens.face + units.face for tens, units in zip(dice[::2], dice[1::2], strict=True))
    return sum(die.face for die in dice if die.kept)
