"""A lifepath pack: skills, schools, careers and the life deck."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.lifepath.game import LifeGame, Mishaps, Years
from rules.notation.effects import CREDITS
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold
from rules.schema.checks import Check
from rules.schema.content import Distinct, Earned, Effects, Many, Name, Named, Refers, Text, Usually, Whole
from rules.schema.events import Event
from rules.schema.flaws import Draft, Flaw, all_hidden, repeats, shared_names, unknown_names
from rules.schema.game import in_force
from rules.schema.house_rules import BaseHouseRules
from rules.schema.keeping import kept_with_it
from rules.schema.pack import Pack
from rules.schema.skills import Skill as Skill


class School(Earned):
    story: Text = ""
    years: Years = 4
    application: Check
    entry: Effects = ()
    graduation: Check
    honours_margin: Annotated[Whole, Field(ge=0, le=1000)] | None = None
    graduate: Effects = ()
    honours: Effects = ()
    application_bonus: Annotated[dict[Name, Annotated[Whole, Field(ge=-1000, le=1000)]], Refers("careers")] = Field(
        default_factory=dict
    )
    events: Many[Event] = ()

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        if draft.has("honours") and not draft.has("honours_margin"):
            yield (), "Honours need an honours_margin: by how much the graduation check must succeed."
        yield from repeats(Draft(name, ("application_bonus",)) for name in _favoured(draft))


def _favoured(school: Draft) -> list[str]:
    bonuses = school.values.get("application_bonus")
    return [str(name).strip() for name in bonuses] if isinstance(bonuses, dict) else []


class Rank(Named):
    effects: Effects = ()


class Assignment(Earned):
    story: Text = ""
    training: Annotated[Effects, Field(min_length=1)]
    risk: Check | None = None
    promotion: Check | None = None
    each_term: Effects = ()
    events: Many[Event] = ()


class Career(Earned):
    story: Text = ""
    application: Check | None = None
    entry: Effects = ()
    term_years: Years | None = None
    training: Effects = ()
    risk: Check | None = None
    promotion: Check | None = None
    each_term: Effects = ()
    after_term: Effects = ()
    on_refusal: Effects | None = None
    on_leave: Effects = ()
    ranks: Distinct[Rank] = ()
    mishaps: Mishaps = ()
    assignments: Annotated[Distinct[Assignment], Usually(3)] = ()
    events: Many[Event] = ()

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        for key in ("training", "risk", "promotion") if draft.has("assignments") else ():
            if draft.has(key):
                yield (key,), f"A career with assignments leaves its {key} to them. Move it there, or remove them."
        yield from all_hidden(draft, "assignments")

    @property
    def posts(self) -> tuple[Assignment, ...]:
        """Its assignments or, if it has none, itself as one that has no name."""
        return self.assignments or _as_its_own_post(self)

    def __hash__(self) -> int:
        """Quick, since what is worked out from a career is cached under it."""
        return id(self)


@kept_with_it
def _as_its_own_post(career: Career) -> tuple[Assignment]:
    return (
        Assignment.model_construct(name="", training=career.training, risk=career.risk, promotion=career.promotion),
    )


def _risks_without_mishaps(pack: Draft) -> Iterator[Flaw]:
    for career in pack.entries("careers"):
        risky = [post.name for post in (*career.entries("assignments"), career) if post.has("risk")]
        mishaps = career if career.has("mishaps") else pack.inside("game")
        if risky and not mishaps.offered("mishaps"):
            yield (
                career.location,
                f"{risky[0]} has a risk check, so the career needs at least one mishap that is not hidden.",
            )


class LifepathPack(Pack):
    has_years = True

    method: Annotated[Literal["lifepath"], BeforeValidator(lambda typed: fold(str(typed)))] = "lifepath"
    game: LifeGame = LifeGame()
    skills: Annotated[Distinct[Skill], Field(max_length=500)] = ()
    schools: Annotated[Distinct[School], Field(max_length=100)] = ()
    careers: Annotated[Distinct[Career], Field(min_length=1, max_length=200)]
    events: Many[Event] = ()

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        yield from super().flaws(draft)
        yield from _risks_without_mishaps(draft)
        schools, careers = draft.entries("schools"), draft.entries("careers")
        why = "Careers, schools and attributes are offered together, so their names must differ."
        attributes = [entry.name for entry in LifeGame.drafted(draft.inside("game"), "attributes")]
        yield from shared_names([schools, careers], why, taken=attributes)
        # With no careers at all, that is the one thing to say.
        bonuses = ((school, "application_bonus", name) for school in schools if careers for name in _favoured(school))
        yield from unknown_names(
            bonuses, careers, "{user} gives an application_bonus to {name}, which is not a career."
        )
        yield from all_hidden(draft, "careers")


def vocabulary(skills: tuple[Skill, ...], money: str) -> Vocabulary:
    return LifepathPack.vocabulary_from([in_force(LifeGame, "", BaseHouseRules(money=money))], {"skills": skills})


def read_pack(data: object, money: str = CREDITS) -> LifepathPack:
    return LifepathPack.read(data, BaseHouseRules(money=money))
