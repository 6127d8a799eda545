"""Exact odds, where they can be had quickly."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool

from rules.notation.dice import Notation, Pool

# The work grows with the number of totals, and steeply where dice are dropped.
MAX_SPREAD = 1_000
MAX_SPREAD_WHEN_DROPPING = 400


@lru_cache(maxsize=128)
def distribution(notation: Notation) -> Mapping[int, Fraction] | None:
    """The chance of each total, or None if that is too costly to work out."""
    if _too_costly(notation):
        return None
    total = sum((_die(pool) * pool.sign for pool in notation.pools), start=notation.bonus)
    return _chances(total)


@lru_cache(maxsize=1024)
def at_least(notation: Notation, needed: int) -> float | None:
    chances = distribution(notation)
    return None if chances is None else float(sum(chance for total, chance in chances.items() if total >= needed))


def _too_costly(notation: Notation) -> bool:
    dropping = (pool for pool in notation.pools if pool.kept < pool.count)
    return _spread(notation.pools) > MAX_SPREAD or _spread(dropping) > MAX_SPREAD_WHEN_DROPPING


def _spread(pools: Iterable[Pool]) -> int:
    return sum(pool.count * (55 if pool.d66 else pool.sides - 1) for pool in pools)


def _die(pool: Pool) -> Any:
    die = icepool.d(6) * 10 + icepool.d(6) if pool.d66 else icepool.d(pool.sides)
    if pool.kept == pool.count:
        return pool.count @ die
    return die.lowest(pool.count, pool.kept) if pool.lowest else die.highest(pool.count, pool.kept)


def _chances(die: Any) -> dict[int, Fraction]:
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}
