"""How one number is spread over the finished characters."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from packs.simulator.report import Band, NumberKind, Spread
from packs.simulator.totals import mean

MOST_BANDS = 30
DIGITS_KEPT = 3


def _grain(value: int) -> int:
    return int(10 ** max(len(str(abs(value))) - DIGITS_KEPT, 0))


class Ends(set[int]):
    """Keeps only the least and the greatest of what it is given."""

    def update(self, *more: Iterable[int]) -> None:
        every = self.union(*more)
        self.clear()
        super().update((min(every), max(every)))


@dataclass
class SpreadTally:
    total: int = 0
    lives: Counter[int] = field(default_factory=Counter)
    """By the value's first three digits, or a sum of money might have an entry for each life."""
    ends: Ends = field(default_factory=Ends)

    def add(self, values: list[int]) -> None:
        self.total += sum(values)
        self.ends.update(values)
        for value, lives in Counter(values).items():
            self.lives[value - value % _grain(value)] += lives

    def figures(self, kind: NumberKind, name: str) -> Spread:
        least, most = min(self.ends), max(self.ends)
        widths = (first * max(_grain(least), _grain(most)) * 10**power for power in count() for first in (1, 2, 5))
        width = next(each for each in widths if most // each - least // each < MOST_BANDS)
        banded: Counter[int] = Counter()
        for value, lives in self.lives.items():
            banded[value // width] += lives
        bands = [
            Band(least=max(band * width, least), most=min((band + 1) * width - 1, most), lives=banded[band])
            for band in range(least // width, most // width + 1)
        ]
        average = mean(self.total, self.lives.total())
        return Spread(kind=kind, name=name, mean=average, least=least, most=most, bands=bands)
