"""The odds of a roll, as the bars of a plot and the rows of a table."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from rules.notation.dice import Notation
from rules.notation.odds import distribution

MOST_TICKS = 20


@dataclass(frozen=True)
class Bar:
    total: int
    chance: float
    at_least: float
    left: float
    height: float
    """These two, and a histogram's `bar_width`, are in per cent of the plot."""
    has_tick: bool


@dataclass(frozen=True)
class Histogram:
    bars: list[Bar]
    bar_width: float
    average: float
    peak: float


def histogram(notation: Notation) -> Histogram | None:
    chances = distribution(notation)
    if chances is None:
        return None
    totals, peak = range(min(chances), max(chances) + 1), max(chances.values())
    width, every = 100 / len(totals), -(-len(totals) // MOST_TICKS)
    below = accumulate(chances.values(), initial=Fraction())
    bars = [
        Bar(
            total,
            float(chance),
            at_least=float(1 - lower),
            left=(total - totals[0]) * width,
            height=float(100 * chance / peak),
            has_tick=total % every == 0,
        )
        for (total, chance), lower in zip(chances.items(), below, strict=False)
    ]
    return Histogram(bars, width, float(sum(total * chance for total, chance in chances.items())), float(peak))
