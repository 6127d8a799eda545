"""A lifepath pack: skills, schools, careers and the life deck."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from rules.lifepath.attributes import ALIASES, ATTRIBUTES
from rules.notation.effects import CREDITS
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold, quoted
from rules.schema import problems
from rules.schema.checks import Check
from rules.schema.content import AttributeName, Distinct, Effects, Many, Name, Named, Refers, Whole
from rules.schema.events import Event, Outcome
from rules.schema.flaws import Draft, Flaw, all_hidden, repeats, shared_names, unknown_names
from rules.schema.house_rules import usable_in_effects
from rules.schema.pack import Pack


def _not_taken(name: str) -> str:
    if fold(name) in map(fold, (*ATTRIBUTES, *ALIASES, CREDITS)):
        raise RuleError(f"{quoted(name)} already means something else in an effect. Choose another name.")
    return usable_in_effects(name)


def _bare_text(typed: object) -> object:
    return {"text": typed} if isinstance(typed, str) else typed


FreeName = Annotated[Name, AfterValidator(_not_taken)]


class Skill(Named):
    name: FreeName
    formerly: Many[FreeName] = ()
    attribute: AttributeName | None = None


class School(Named):
    years: Annotated[Whole, Field(ge=1, le=20)] = 4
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


class Mishap(Outcome):
    hidden: bool = False


class Assignment(Named):
    training: Annotated[Effects, Field(min_length=1)]
    risk: Check | None = None
    promotion: Check | None = None
    events: Many[Event] = ()


class Career(Named):
    application: Check | None = None
    entry: Effects = ()
    ranks: Distinct[Rank] = ()
    mishaps: Annotated[Many[Annotated[Mishap, BeforeValidator(_bare_text)]], Field(max_length=100)] = ()
    assignments: Annotated[Distinct[Assignment], Field(min_length=3)]
    events: Many[Event] = ()

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        for first in draft.offered("ranks")[:1]:
            if first.has("effects"):
                yield (), f"Everyone starts as {first.name}, so that rank has no effects. Move them to entry."
        risky = [each.name for each in draft.entries("assignments") if each.has("risk")]
        if risky and not draft.offered("mishaps"):
            yield (), f"{risky[0]} has a risk check, so the career needs at least one mishap that is not hidden."
        yield from all_hidden(draft, "assignments")


class LifepathPack(Pack):
    method: Annotated[Literal["lifepath"], BeforeValidator(lambda typed: fold(str(typed)))] = "lifepath"
    skills: Annotated[Distinct[Skill], Field(max_length=500)] = ()
    schools: Annotated[Distinct[School], Field(max_length=100)] = ()
    careers: Annotated[Distinct[Career], Field(min_length=1, max_length=200)]
    events: Many[Event] = ()

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        schools, careers = draft.entries("schools"), draft.entries("careers")
        why = "Careers, schools and attributes are offered together, so their names must differ."
        yield from shared_names([schools, careers], why, taken=ATTRIBUTES)
        # With no careers at all, that is the one thing to say.
        bonuses = ((school, "application_bonus", name) for school in schools if careers for name in _favoured(school))
        yield from unknown_names(
            bonuses, careers, "{user} gives an application_bonus to {name}, which is not a career."
        )
        yield from all_hidden(draft, "careers")


def vocabulary(skills: tuple[Skill, ...], money: str) -> Vocabulary:
    return Vocabulary(
        attributes=ATTRIBUTES,
        aliases=ALIASES,
        skills=[skill.name for skill in skills],
        former_skills={old: skill.name for skill in skills for old in skill.formerly},
        money=money,
        lifepath=True,
    )


def read_pack(data: object, money: str = CREDITS) -> LifepathPack:
    """Reads the skills first, because the rest of the pack is checked against them."""
    return problems.read(LifepathPack, data, vocabulary(_sound_skills(data), money))


def _sound_skills(data: object) -> tuple[Skill, ...]:
    """Only their names, so that a slip beside one does not make every use of it a problem too."""
    skills = []
    for entry in Draft(data).entries("skills"):
        # Its problems are reported with the rest of the pack's.
        with suppress(ValidationError):
            skills.append(Skill(name=entry.name, formerly=tuple(entry.words("formerly"))))
    return tuple(skills)
