"""Exact odds, where they can be had quickly."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any

import icepool

from rules.notation.dice import MOST_EXPLOSIONS, Notation, Pool
from rules.notation.formulas import calculate

# The work grows with the number of totals, and steeply where dice are dropped.
MAX_SPREAD = 1_000
MAX_SPREAD_WHEN_DROPPING = 400
MAX_PAIRS = 3_000


class _TooCostlyError(Exception):
    pass


@lru_cache(maxsize=512)
def distribution(notation: Notation) -> Mapping[int, Fraction] | None:
    """The chance of each total, or None if that is too costly to work out."""
    if _too_costly(notation):
        return None
    try:
        return _chances(notation.work_out(map(_die, notation.pools), lambda number: icepool.Die([number]), _combined))
    except _TooCostlyError:
        return None


@lru_cache(maxsize=1024)
def at_least(notation: Notation, needed: int) -> float | None:
    chances = distribution(notation)
    return None if chances is None else float(sum(chance for total, chance in chances.items() if total >= needed))


@lru_cache(maxsize=1024)
def at_most(notation: Notation, allowed: int) -> float | None:
    chances = distribution(notation)
    return None if chances is None else float(sum(chance for total, chance in chances.items() if total <= allowed))


def _too_costly(notation: Notation) -> bool:
    dropping = (pool for pool in notation.pools if pool.kept < pool.count)
    return _spread(notation.pools) > MAX_SPREAD or _spread(dropping) > MAX_SPREAD_WHEN_DROPPING


def _spread(pools: Iterable[Pool]) -> int:
    return sum(pool.count * (pool.ends[1] - pool.ends[0]) // pool.kept for pool in pools)


def _die(pool: Pool) -> Any:
    die = icepool.d(6) * 10 + icepool.d(6) if pool.d66 else icepool.d(pool.sides)
    if pool.rerolls:
        die = die.reroll([pool.rerolls], depth=1 if pool.most_rerolls == 1 else "inf")
    if pool.explodes:
        die = die.explode(depth=MOST_EXPLOSIONS)
    if pool.kept == pool.count:
        return pool.count @ die
    return die.lowest(pool.count, pool.kept) if pool.lowest else die.highest(pool.count, pool.kept)


def _chances(die: Any) -> dict[int, Fraction]:
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


def _combined(sign: str, one: Any, other: Any) -> Any:
    if sign in "+-" and len(one) * len(other) > MAX_PAIRS and max(map(_width, (one, other))) <= MAX_SPREAD:
        return one + other if sign == "+" else one - other
    if len(one) * len(other) > MAX_PAIRS:
        raise _TooCostlyError
    ways: Counter[int] = Counter()
    for (left, left_ways), (right, right_ways) in product(one.items(), other.items()):
        ways[calculate(sign, left, right)] += left_ways * right_ways
    return icepool.Die(ways)


def _width(die: Any) -> int:
    return int(die.max_outcome() - die.min_outcome())
