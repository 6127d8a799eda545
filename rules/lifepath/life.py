"""The state of a lifepath character."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.common.scores import best_bonus
from rules.core.journal import Span, SpanKind
from rules.core.state import State
from rules.core.steps import Happening, Step
from rules.core.turn import Setting, Turn
from rules.lifepath.pack import Assignment, Career, LifepathPack
from rules.schema.checks import Attempt, Bonus, Check, modifier, skill_bonus
from rules.schema.content import find, name_now
from rules.schema.house_rules import BaseHouseRules

ADULTHOOD = 18
BASE_HEALTH = 12
HEALTHY = ("Strength", "Agility")


@dataclass(frozen=True)
class Schooling:
    name: str
    graduated: bool = False
    honours: bool = False
    bonuses: Mapping[str, int] = field(default_factory=dict)
    """What it adds to applications, by career. Kept here because a later edit of the pack must not take it away."""


@dataclass(frozen=True)
class Service:
    """All of a character's time in one career."""

    name: str
    assignment: str
    rank: int = 0
    title: str | None = None
    terms: int = 0


@dataclass(frozen=True, kw_only=True)
class Posting:
    """The term being served, or just served. Its names are those of the revision that it began with."""

    service: int
    revision: int
    career: str
    assignment: str
    years: int
    full: bool
    mishap: bool = False
    leaving: bool = False

    def content(self, setting: "LifeSetting") -> tuple[Career, Assignment]:
        return setting.once(_post, self.revision, self.career, self.assignment)


def _post(setting: "LifeSetting", revision: int, career_name: str, assignment_name: str) -> tuple[Career, Assignment]:
    career = next(each for each in setting.revisions(revision).careers if each.name == career_name)
    return career, next(each for each in career.assignments if each.name == assignment_name)


@dataclass(frozen=True, kw_only=True)
class Life(State):
    age: int = ADULTHOOD
    start_age: int | None = None
    skills: Mapping[str, int] = field(default_factory=dict)
    background: tuple[str, ...] = ()
    """The background skills under the names they were picked by, which also key the player's reasons."""
    schools: tuple[Schooling, ...] = ()
    careers: tuple[Service, ...] = ()
    offer: str | None = None
    """A place that has been won and not yet taken up."""
    posting: Posting | None = None
    under_way: Span | None = None

    @property
    def years_old(self) -> int | None:
        return self.age if self.start_age else None

    @property
    def years_left(self) -> int:
        return (self.start_age or self.age) - self.age

    def health_parts(self, rules: BaseHouseRules) -> tuple[int, ...]:
        scores = [self.attributes[name] for name in HEALTHY]
        return (BASE_HEALTH, *(scores if rules.health_from == "scores" else map(modifier, scores)))

    def has_attended(self, school: str) -> bool:
        return any(each.name == school for each in self.schools)


LifeSetting = Setting[LifepathPack]
LifeTurn = Turn[Life, LifepathPack]
LifeStep = Step[Life, LifepathPack]
LifeHappening = Happening[Life, LifepathPack]


def skill_now(setting: LifeSetting, name: str) -> str:
    return name_now(setting.pack.skills, name)


def attempt(life: Life, check: Check, setting: LifeSetting, *extras: Bonus) -> Attempt:
    bonuses = [best_bonus(life, check)]
    if check.skill:
        skill = setting.once(skill_now, check.skill)
        bonuses.append(skill_bonus(skill, life.skills.get(skill), setting.rules))
    return Attempt(setting.rules.check_dice, (*bonuses, *extras), check.difficulty)


def pass_years(turn: LifeTurn, years: int, kind: SpanKind, label: str) -> None:
    """Years stop at the starting age."""
    if years := min(years, turn.state.years_left):
        turn.spans.append(Span(kind, label, turn.state.age, years))
        turn.change(age=turn.state.age + years)


def follow_renames(life: Life, pack: LifepathPack) -> Life:
    skills: dict[str, int] = {}
    for old, level in life.skills.items():
        name = name_now(pack.skills, old)
        skills[name] = max(level, skills.get(name, 0))
    return replace(
        life,
        skills=skills,
        schools=tuple(replace(each, name=name_now(pack.schools, each.name)) for each in life.schools),
        careers=tuple(_renamed(each, pack) for each in life.careers),
    )


def _renamed(service: Service, pack: LifepathPack) -> Service:
    career = find(pack.careers, service.name)
    if career is None:
        return service
    title = service.title and name_now(career.ranks, service.title)
    return replace(service, name=career.name, assignment=name_now(career.assignments, service.assignment), title=title)
