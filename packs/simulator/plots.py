"""Where each mark of a plot goes. Places are percentages, so a plot fits any width and its words keep their size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil, floor
from statistics import median

from packs.simulator import tables, wording
from packs.simulator.report import Rate, Report, Spread
from packs.simulator.tables import Table

MOST_TICKS = 6
RATES = {
    "acceptance": "Applications accepted",
    "mishap": "Risk checks ending in a mishap",
    "promotion": "Promotions won",
}
GAINS = {
    "levels_a_year": ("Skill levels gained a year", "Levels"),
    "points_a_year": ("Attribute points gained a year", "Points"),
}


@dataclass(frozen=True)
class Tick:
    label: int
    at: float


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[tuple[float, float]]

    @property
    def segments(self) -> list[tuple[float, ...]]:
        return [(*start, *end) for start, end in pairwise(self.points)]


@dataclass(frozen=True)
class LinePlot:
    table: Table
    series: Sequence[Series]
    across: Sequence[Tick]
    up: Sequence[Tick]


@dataclass(frozen=True)
class Bar:
    label: str
    value: str
    length: float
    is_outlier: bool = False
    start: float = 0


@dataclass(frozen=True)
class BarPlot:
    table: Table
    bars: Sequence[Bar]
    middle: float | None = None

    @property
    def rows(self) -> list[tuple[Sequence[object], Bar]]:
        return list(zip(self.table.rows, self.bars, strict=True))


@dataclass(frozen=True)
class Histogram:
    table: Table
    bars: Sequence[Bar]
    least: str
    mean: str
    most: str


def by_age(report: Report) -> list[LinePlot]:
    if not (ages := [age.start_age for age in report.ages]):
        return []
    skills = {
        "All levels, added up": [age.skill_levels for age in report.ages],
        "Best skill": [age.best_skill for age in report.ages],
    }
    scores = {name: [age.attributes[name] for age in report.ages] for name in report.attribute_names}
    return [_lines(tables.skills(report), ages, skills), _lines(tables.attributes(report), ages, scores)]


def by_career(report: Report) -> list[BarPlot]:
    plots = []
    for figure, title in RATES.items():
        rates: dict[str, Rate] = {career.name: getattr(career, figure) for career in report.careers}
        rows = [(name, each.rolls, tables.rate(each)) for name, each in rates.items()]
        table = Table(title, ("Career", "Rolls", "Rate"), rows)
        plots.append(_careers(report, figure, table, [each.rate for each in rates.values()]))
    for figure, (title, column) in GAINS.items():
        gains = [(each.name, each.years, tables.decimal(getattr(each, figure))) for each in report.careers]
        table = Table(title, ("Career", "Years served", column), gains)
        plots.append(_careers(report, figure, table, [getattr(each, figure) for each in report.careers]))
    return plots


def assignments(report: Report) -> BarPlot:
    odd = {f"{each.career}: {each.assignment}" for each in report.outliers if each.assignment}
    risks = [each.risk for career in report.careers for each in career.assignments]
    return _compared(tables.assignments(report), risks, odd)


def histogram(spread: Spread) -> Histogram:
    plot = _counted(tables.bands(spread), [band.lives for band in spread.bands])
    least, most = tables.whole(spread.least), tables.whole(spread.most)
    return Histogram(plot.table, plot.bars, least, f"{spread.mean:z,.1f}".replace("-", "−"), most)


def deaths(report: Report) -> BarPlot:
    return _counted(tables.deaths(report), [each.lives for each in report.deaths])


def frequencies(report: Report) -> list[tuple[str, list[BarPlot]]]:
    """Under the title of each kind of group."""
    by_kind: dict[str, list[BarPlot]] = {title: [] for title in wording.KINDS.values()}
    for group in report.groups:
        plot = _counted(tables.frequencies(group, report), [each.lives for each in group.entries])
        by_kind[wording.KINDS[group.kind]].append(plot)
    return [(title, plots) for title, plots in by_kind.items() if plots]


def refusals(report: Report) -> BarPlot:
    return _counted(tables.refusals(report), report.lives_by_years_refused)


def _counted(table: Table, lives: Sequence[int]) -> BarPlot:
    most = max(lives, default=0)
    bars = [Bar(str(row[0]), str(row[-1]), _share(many, 0, most)) for row, many in zip(table.rows, lives, strict=True)]
    return BarPlot(table, bars)


def _careers(report: Report, figure: str, table: Table, values: Sequence[float | None]) -> BarPlot:
    return _compared(table, values, {each.career for each in report.outliers if each.figure == figure})


def _compared(table: Table, values: Sequence[float | None], odd: set[str]) -> BarPlot:
    """A loss runs left from zero."""
    known = [each for each in values if each is not None]
    low, high = min([0, *known]), max([0, *known])
    bars = [
        Bar(
            str(name),
            str(shown),
            _share(abs(value or 0), 0, high - low),
            name in odd,
            _share(min(value or 0, 0), low, high),
        )
        for (name, _, shown), value in zip(table.rows, values, strict=True)
    ]
    return BarPlot(table, bars, _share(median(known), low, high) if known else None)


def _lines(table: Table, ages: Sequence[int], values: Mapping[str, Sequence[float]]) -> LinePlot:
    across, up = _ticks(ages, pad=False), _ticks([value for each in values.values() for value in each], pad=True)

    def left(age: int) -> float:
        return _share(age, ages[0], ages[-1])

    def down(value: float) -> float:
        return round(100 - _share(value, up[0], up[-1]), 2)

    return LinePlot(
        table,
        [Series(name, list(zip(map(left, ages), map(down, each), strict=True))) for name, each in values.items()],
        across=[Tick(age, left(age)) for age in across],
        up=[Tick(value, down(value)) for value in up],
    )


def _ticks(values: Sequence[float], *, pad: bool) -> range:
    """Evenly spaced whole numbers. With `pad` they are round, and reach past the values at both ends."""
    low, high = floor(min(values)), ceil(max(values))
    step = next(each for each in count(1) if high - low < each * MOST_TICKS)
    return range(low // step * step, high + step, step) if pad else range(low, high + 1, step)


def _share(value: float, low: float, high: float) -> float:
    return round(100 * max(value - low, 0) / (high - low), 2) if high > low else 0
