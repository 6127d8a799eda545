"""A report as rows of words, for the page and the command line alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from packs.simulator.report import Group, Rate, Report, Spread
from rules.notation.words import count, percent

NEVER = "–"


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]

    def as_text(self) -> str:
        lines = [[str(cell) for cell in row] for row in (self.columns, *self.rows)]
        first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
        aligned = ("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in lines)
        return "\n".join([self.title, *aligned])


def rate(of: Rate) -> str:
    return NEVER if of.rate is None else percent(of.rate)


def decimal(number: float | None) -> str:
    return NEVER if number is None else f"{number:z.2f}"


def whole(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def skills(report: Report) -> Table:
    rows = [(age.start_age, age.lives, f"{age.skill_levels:.1f}", f"{age.best_skill:.1f}") for age in report.ages]
    return Table("Skill levels by starting age", ("Age", "Lives", "All levels", "Best skill"), rows)


def attributes(report: Report) -> Table:
    names = report.attribute_names
    rows = [(age.start_age, *(f"{age.attributes[name]:.1f}" for name in names)) for age in report.ages]
    return Table("Attributes by starting age", ("Age", *names), rows)


def careers(report: Report) -> Table:
    columns = ("Career", "Joined", "Accepted", "Mishap", "Promoted", "Levels a year", "Points a year")
    rows = [
        (
            each.name,
            each.stints,
            *map(rate, (each.acceptance, each.mishap, each.promotion)),
            *map(decimal, (each.levels_a_year, each.points_a_year)),
        )
        for each in report.careers
    ]
    return Table("Careers", columns, rows)


def schools(report: Report) -> Table:
    rows = [
        (each.name, each.acceptance.rolls, rate(each.acceptance), rate(each.graduation), decimal(each.levels_a_year))
        for each in report.schools
    ]
    return Table("Schools", ("School", "Applied", "Accepted", "Graduated", "Levels a year"), rows)


def refusals(report: Report) -> Table:
    finished = sum(report.lives_by_years_refused)
    rows = [
        (count(years, "year"), lives, percent(lives / finished))
        for years, lives in enumerate(report.lives_by_years_refused)
    ]
    return Table("Years lost to refusals", ("Lost", "Lives", "Share"), rows)


def numbers(report: Report) -> Table:
    rows = [(each.name, whole(each.least), f"{each.mean:z,.1f}", whole(each.most)) for each in report.spreads]
    return Table("Finished characters", ("Number", "Least", "Mean", "Most"), rows)


def bands(spread: Spread) -> Table:
    lives = sum(band.lives for band in spread.bands)
    rows = [
        (" to ".join(map(whole, sorted({band.least, band.most}))), band.lives, percent(band.lives / lives))
        for band in spread.bands
    ]
    return Table(spread.name, ("Value", "Lives", "Share"), rows)


def assignments(report: Report) -> Table:
    rows = [
        (f"{career.name}: {each.name}", each.mishap.rolls, NEVER if each.risk is None else percent(each.risk))
        for career in report.careers
        for each in career.assignments
    ]
    return Table("Odds of a mishap, by assignment", ("Assignment", "Rolls", "Odds"), rows)


def deaths(report: Report) -> Table:
    rows = [
        (": ".join(dict.fromkeys([each.source, each.cause])), each.lives, percent(each.lives / report.lives))
        for each in report.deaths
    ]
    return Table("Deaths", ("Cause", "Lives", "Share"), rows)


def frequencies(group: Group, report: Report) -> Table:
    rows = [(each.name, f"{each.times:,}", percent(each.lives / report.lives)) for each in group.entries]
    return Table(group.title, ("Name", "Times", "Lives"), rows)
