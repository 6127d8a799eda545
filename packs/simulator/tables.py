"""A report as rows of words, for the page and the command line alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from packs.simulator.report import Rate, Report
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
    rows = [
        (count(years, "year"), lives, percent(lives / report.lives))
        for years, lives in enumerate(report.lives_by_years_refused)
    ]
    return Table("Years lost to refusals", ("Lost", "Lives", "Share"), rows)
