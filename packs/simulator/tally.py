"""Running totals of careers, schools and ages. No life is kept, so memory does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import sqrt

from packs.simulator.report import AgeFigures, AssignmentFigures, CareerFigures, Rate, SchoolFigures
from packs.simulator.totals import mean as mean
from rules.bots.autoplay import Played
from rules.core.journal import Throw
from rules.core.turn import AnyTurn
from rules.lifepath.applications import Application
from rules.lifepath.life import Life
from rules.lifepath.pack import Assignment
from rules.lifepath.path import Path
from rules.lifepath.schools import Graduation
from rules.lifepath.terms import Promotion, Risk
from rules.schema.checks import Attempt, Bonus

CHECKS = (Application, Graduation, Risk, Promotion)
CERTAIN = 1_000_000
"""Odds are added up as whole numbers, whose sum is the same in any order."""


@lru_cache(maxsize=1024)
def _odds(dice: str, bonus: int, difficulty: int, roll_under: bool, fails_on: int | None) -> float | None:
    return Attempt(dice, (Bonus("", bonus),), difficulty, roll_under, fails_on).odds


@dataclass
class RiskTally:
    """An assignment's. Few lives choose a dangerous one, and their odds tell more than their luck does."""

    rolls: int = 0
    mishaps: int = 0
    odds: int = 0

    def add(self, throw: Throw, dice: str) -> None:
        is_safe = throw.passed
        safety = _odds(dice, throw.bonus, throw.difficulty or 0, throw.roll_under, throw.fails_on)
        self.rolls += 1
        self.mishaps += not is_safe
        self.odds += round(CERTAIN * (1 - (is_safe if safety is None else safety)))

    def figures(self, post: Assignment) -> AssignmentFigures:
        rate = Rate(rolls=self.rolls, rate=mean(self.mishaps, self.rolls) if self.rolls else None)
        risk = mean(self.odds / CERTAIN, self.rolls) if self.rolls or not post.risk else None
        return AssignmentFigures(name=post.name, mishap=rate, risk=risk)


@dataclass
class PlaceTally:
    """A career's or a school's."""

    rolls: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """By the step's name, and whether it was passed."""
    stints: int = 0
    years: int = 0
    levels: int = 0
    points: int = 0
    level_stints: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By the years that they lasted, and what they gave."""
    point_stints: Counter[tuple[int, int]] = field(default_factory=Counter)
    risks: defaultdict[str, RiskTally] = field(default_factory=lambda: defaultdict(RiskTally))

    def add_stint(self, before: Life, after: Life) -> None:
        years = after.age - before.age
        levels = sum(after.skills.values()) - sum(before.skills.values())
        points = sum(after.attributes.values()) - sum(before.attributes.values())
        self.stints += 1
        self.years += years
        self.levels += levels
        self.points += points
        self.level_stints[years, levels] += 1
        self.point_stints[years, points] += 1

    def as_career(self, name: str, assignments: Iterable[Assignment] = ()) -> CareerFigures:
        return CareerFigures(
            name=name,
            stints=self.stints,
            years=self.years,
            acceptance=self._rate(Application.name),
            mishap=self._rate(Risk.name, passed=False),
            promotion=self._rate(Promotion.name),
            levels_a_year=self._a_year(self.levels),
            points_a_year=self._a_year(self.points),
            levels_error=self._error(self.levels, self.level_stints),
            points_error=self._error(self.points, self.point_stints),
            assignments=[self.risks[post.name].figures(post) for post in assignments],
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

    def _error(self, total: int, stints: Counter[tuple[int, int]]) -> float:
        usual = self._a_year(total) or 0
        squares = sum(many * (gained - usual * years) ** 2 for (years, gained), many in stints.items())
        return mean(sqrt(squares), self.years)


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
            if (kind := type(step)) is Path:
                if was_taken_on:
                    self.places[path].add_stint(at_crossroads, life)
                path, was_taken_on, at_crossroads = str(answer), False, life
            elif kind in CHECKS:
                self._add_check(step.name, turn, life, path)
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
        if not life.death:
            self.ages[life.age].add(life, refusals)
            self.lives_by_refusals[refusals] += 1
        self.events.update(life.events)

    def _add_check(self, step: str, turn: AnyTurn, before: Life, path: str) -> None:
        # The path may be an earlier one, where an effect has joined the career.
        place = self.places[before.posting.career if before.posting else path]
        place.rolls[step, turn.throws[0].passed] += 1
        if step == Risk.name and before.posting:
            place.risks[before.posting.assignment].add(turn.throws[0], turn.game.check_dice)
