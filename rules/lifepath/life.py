"""The state of a lifepath character."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.common.skills import Skilled, skills_now
from rules.core.journal import Span, SpanKind
from rules.core.steps import Happening, Step
from rules.core.turn import Setting, Turn
from rules.lifepath.game import ADULTHOOD, BASE_HEALTH, CHOICE, HEALTHY, OLDEST, LifeGame
from rules.lifepath.pack import Assignment, Career, LifepathPack
from rules.notation import limits
from rules.notation.effects import AGE
from rules.schema.checks import modifier
from rules.schema.content import find, name_now
from rules.schema.game import as_usual
from rules.schema.house_rules import BaseHouseRules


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
    staying: bool = False
    """Whether an effect has said that another term follows."""

    def content(self, setting: "LifeSetting") -> tuple[Career, Assignment]:
        return setting.once(_post, self.revision, self.career, self.assignment)


def _post(setting: "LifeSetting", revision: int, career_name: str, assignment_name: str) -> tuple[Career, Assignment]:
    career = next(each for each in setting.revisions(revision).careers if each.name == career_name)
    return career, next(each for each in career.posts if each.name == assignment_name)


@dataclass(frozen=True, kw_only=True)
class Life(Skilled):
    game_type = LifeGame

    age: int = ADULTHOOD
    start_age: int | None = None
    background: tuple[str, ...] = ()
    """The background skills under the names they were picked by, which also key the player's reasons."""
    schools: tuple[Schooling, ...] = ()
    careers: tuple[Service, ...] = ()
    offer: str | None = None
    """A place that has been won and not yet taken up."""
    posting: Posting | None = None
    under_way: Span | None = None
    latest: int = -1
    """Which of its careers it served in last."""
    stint: str | None = None
    """The career in which it has finished a term, until that career's `on_leave` has run."""
    joining: str | None = None
    was_refused: bool = False

    @property
    def own_game(self) -> LifeGame:
        return as_usual(LifeGame, self.game)

    @property
    def years_old(self) -> int | None:
        return self.age if self.start_age or self.is_open_ended else None

    @property
    def last_age(self) -> int | None:
        return self.start_age

    @property
    def years_left(self) -> int:
        if self.start_age is not None:
            return self.start_age - self.age
        return limits.AGE - self.age if self.is_open_ended else 0

    @property
    def is_open_ended(self) -> bool:
        """Whether it is still for the player to say when the adventure begins."""
        return self.start_age is None and self.status == "draft" and self.own_game.start_age == CHOICE

    @property
    def terms(self) -> int:
        return sum(service.terms for service in self.careers)

    @property
    def is_over(self) -> bool:
        """Whether the adventure must begin."""
        if self.start_age is not None:
            return self.start_age <= self.age
        return not self.is_open_ended or self.terms >= self.own_game.max_terms or self.age >= OLDEST

    def meaning_of(self, word: str) -> int:
        posting = self.posting
        here = self.careers[posting.service if posting else self.latest] if self.careers else Service("", "")
        # Not merely at `max_terms`, which `stay on` can pass.
        last_age = OLDEST if self.is_open_ended else self.age + self.years_left
        is_the_last = self.age + (self.under_way.years if self.under_way else 0) >= last_age
        words = {
            AGE: self.age,
            "terms": self.terms,
            "careers": len(self.careers),
            "rank": here.rank,
            "terms here": here.terms,
            "leaving": int(bool(posting and (posting.leaving or is_the_last))),
        }
        return words[word] if word in words else super().meaning_of(word)

    def has_served(self, career: str) -> bool:
        return any(service.name == career for service in self.careers)

    def health_parts(self, rules: BaseHouseRules) -> tuple[int, ...]:
        scores = [self.attributes[name] for name in HEALTHY]
        return (BASE_HEALTH, *(scores if rules.health_from == "scores" else map(modifier, scores)))

    def has_attended(self, school: str) -> bool:
        return any(each.name == school for each in self.schools)


LifeSetting = Setting[LifepathPack]
LifeTurn = Turn[Life, LifepathPack]
LifeStep = Step[Life, LifepathPack]
LifeHappening = Happening[Life, LifepathPack]


def pass_years(turn: LifeTurn, years: int, kind: SpanKind, label: str) -> None:
    """Years stop at the starting age."""
    if years := min(years, turn.state.years_left):
        turn.spans.append(Span(kind, label, turn.state.age, years))
        turn.change(age=turn.state.age + years)


def follow_renames(life: Life, pack: LifepathPack) -> Life:
    schools = tuple(replace(school, name=name_now(pack.schools, school.name)) for school in life.schools)
    careers = tuple(_renamed(service, pack) for service in life.careers)
    return life.changed({"skills": skills_now(life, pack.skills), "schools": schools, "careers": careers})


def _renamed(service: Service, pack: LifepathPack) -> Service:
    career = find(pack.careers, service.name)
    if career is None:
        return service
    title = service.title and name_now(career.ranks, service.title)
    return Service(career.name, name_now(career.assignments, service.assignment), service.rank, title, service.terms)
