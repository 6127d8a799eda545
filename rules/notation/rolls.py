"""Turns faces, thrown by the server or typed from the table, into results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from rules.notation.dice import Notation, Pool
from rules.notation.errors import RuleError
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
        return tuple([_roll(each, self._throw(each), False) for each in notations])

    def _throw(self, notation: Notation) -> tuple[int, ...]:
        return tuple([self.chance(sides) + 1 for sides in notation.die_sides])

    def require_allowed(self, house_rule: str) -> None:
        if self.typed and house_rule != "table":
            raise RuleError("In this campaign the server rolls the dice, so faces cannot be typed.", field="dice")

    def draw(self, deck: Sequence[T]) -> T:
        return deck[self.chance(len(deck))]


def read_faces(notations: Sequence[Notation], faces: Sequence[int], *, typed: bool) -> tuple[Roll, ...]:
    all_sides = [sides for notation in notations for sides in notation.die_sides]
    if len(faces) != len(all_sides):
        raise RuleError(f"This roll needs {count(len(all_sides), 'face')}, not {len(faces)}.", field="dice")
    for face, sides in zip(faces, all_sides, strict=True):
        if not 1 <= face <= sides:
            raise RuleError(f"A die with {count(sides, 'side')} cannot show {quoted(face)}.", field="dice")
    remaining = iter(faces)
    return tuple(_roll(each, tuple(islice(remaining, len(each.die_sides))), typed) for each in notations)


@lru_cache(maxsize=4096)
def _roll(notation: Notation, faces: tuple[int, ...], typed: bool) -> Roll:
    dice: list[Die] = []
    total, remaining = notation.bonus, iter(faces)
    for pool in notation.pools:
        thrown = _keep(pool, list(islice(remaining, len(pool.die_sides))))
        total += pool.sign * _sum(pool, thrown)
        dice += thrown
    return Roll(notation.text, notation.reading, tuple(dice), total, typed)


def _keep(pool: Pool, faces: list[int]) -> list[Die]:
    best_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=not pool.lowest)
    kept = best_first if pool.d66 else best_first[: pool.kept]
    return [Die(pool.sides, face, kept=index in kept) for index, face in enumerate(faces)]


def _sum(pool: Pool, dice: list[Die]) -> int:
    if pool.d66:
        return sum(10 * tens.face + units.face for tens, units in zip(dice[::2], dice[1::2], strict=True))
    return sum(die.face for die in dice if die.kept)
