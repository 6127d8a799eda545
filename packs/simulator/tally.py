"""Running totals. No life is kept, so memory does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from packs.simulator.report import AgeFigures, CareerFigures, Rate, SchoolFigures
from rules.bots.autoplay import Played
from rules.lifepath.applications import Application
from rules.lifepath.life import Life
from rules.lifepath.path import Path
from rules.lifepath.schools import Graduation
from rules.lifepath.terms import Promotion, Risk

CHECKS = (Application, Graduation, Risk, Promotion)


def mean(total: int, many: int) -> float:
    return round(total / many, 4)


@dataclass
class PlaceTally:
    """A career's or a school's."""

    rolls: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """By the step's name, and whether it was passed."""
    stints: int = 0
    years: int = 0
    levels: int = 0
    points: int = 0

    def add_stint(self, before: Life, after: Life) -> None:
        self.stints += 1
        self.years += after.age - before.age
        self.levels += sum(after.skills.values()) - sum(before.skills.values())
        self.points += sum(after.attributes.values()) - sum(before.attributes.values())

    def as_career(self, name: str) -> CareerFigures:
        return CareerFigures(
            name=name,
            stints=self.stints,
            years=self.years,
            acceptance=self._rate(Application.name),
            mishap=self._rate(Risk.name, passed=False),
            promotion=self._rate(Promotion.name),
            levels_a_year=self._a_year(self.levels),
            points_a_year=self._a_year(self.points),
        )

    def as_school(self, name: str) -> SchoolFigures:
        return SchoolFigures(
            name=name,
            acceptance=self._rate(Application.name),
            graduation=self._rate(Graduation.name),
            levels_a_year=self._a_year(self.levels),
        )

    def _rate(self, step: str, *, passed: bool = True) -> Rate:
        rolls = self.rolls[step, True] + self.rolls[step, False]
        return Rate(rolls=rolls, rate=mean(self.rolls[step, passed], rolls) if rolls else None)

    def _a_year(self, total: int) -> float | None:
        return mean(total, self.years) if self.years else None


@dataclass
class AgeTally:
    lives: int = 0
    levels: int = 0
    best: int = 0
    refusals: int = 0
    scores: Counter[str] = field(default_factory=Counter)
    names: Sequence[str] = ()

    def add(self, life: Life, refusals: int) -> None:
        self.lives += 1
        self.levels += sum(life.skills.values())
        self.best += max(life.skills.values(), default=0)
        self.refusals += refusals
        self.scores.update(life.attributes)
        self.names = life.own_game.main

    def figures(self, start_age: int) -> AgeFigures:
        return AgeFigures(
            start_age=start_age,
            lives=self.lives,
            skill_levels=mean(self.levels, self.lives),
            best_skill=mean(self.best, self.lives),
            attributes={name: mean(self.scores[name], self.lives) for name in self.names},
            years_refused=mean(self.refusals, self.lives),
        )


@dataclass
class Tally:
    places: defaultdict[str, PlaceTally] = field(default_factory=lambda: defaultdict(PlaceTally))
    ages: defaultdict[int, AgeTally] = field(default_factory=lambda: defaultdict(AgeTally))
    lives_by_refusals: Counter[int] = field(default_factory=Counter)
    events: set[str] = field(default_factory=set)

    def add(self, turns: Iterable[Played]) -> None:
        """One life. All that happens from one crossroads to the next is put down to the path chosen there."""
        life = at_crossroads = Life()
        path, was_taken_on, refusals = "", False, 0
        for step, answer, turn in turns:
            if isinstance(step, Path):
                if was_taken_on:
                    self.places[path].add_stint(at_crossroads, life)
                path, was_taken_on, at_crossroads = str(answer), False, life
            elif isinstance(step, CHECKS):
                self.places[path].rolls[step.name, turn.throws[0].passed] += 1
            for span in turn.spans:
                if span.kind == "career" and span.label != path:
                    # An effect has moved the life into another career, with no crossroads.
                    if was_taken_on:
                        self.places[path].add_stint(at_crossroads, life)
                    path, at_crossroads = span.label, life
                was_taken_on |= span.kind in ("career", "school")
                refusals += span.years if span.kind == "failed" else 0
            life = turn.state
        if was_taken_on:
            self.places[path].add_stint(at_crossroads, life)
        self.ages[life.age].add(life, refusals)
        self.lives_by_refusals[refusals] += 1
        self.events.update(life.events)
