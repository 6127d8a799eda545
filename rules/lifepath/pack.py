"""A lifepath pack: skills, schools, careers and the life deck."""

from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, model_validator

from rules import problems
from rules.checks import Check
from rules.content import (
    AttributeName,
    Distinct,
    Effects,
    Many,
    Name,
    Named,
    Whole,
    all_names,
    find,
    refuse_repeats,
    tidy_key,
)
from rules.effects import CREDITS
from rules.errors import RuleError
from rules.events import Event, Outcome
from rules.house_rules import usable_in_effects
from rules.lifepath.attributes import ALIASES, ATTRIBUTES
from rules.pack import Pack
from rules.vocabulary import Vocabulary
from rules.words import fold, quoted, suggestion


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
    application_bonus: dict[Name, Annotated[Whole, Field(ge=-1000, le=1000)]] = Field(default_factory=dict)
    events: Many[Event] = ()

    @model_validator(mode="after")
    def _honours_can_be_won(self) -> Self:
        if self.honours and self.honours_margin is None:
            raise RuleError("Honours need an honours_margin: by how much the graduation check must succeed.")
        return self


class Rank(Named):
    effects: Effects = ()


class Assignment(Named):
    training: Annotated[Effects, Field(min_length=1)]
    risk: Check | None = None
    promotion: Check | None = None
    events: Many[Event] = ()


class Career(Named):
    application: Check | None = None
    entry: Effects = ()
    ranks: Distinct[Rank] = ()
    mishaps: Annotated[Many[Annotated[Outcome, BeforeValidator(_bare_text)]], Field(max_length=100)] = ()
    assignments: Annotated[Distinct[Assignment], Field(min_length=3)]
    events: Many[Event] = ()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.ranks and self.ranks[0].effects:
            raise RuleError(
                f"Everyone starts as {self.ranks[0].name}, so that rank has no effects. Move them to entry."
            )
        risky = [each.name for each in self.assignments if each.risk]
        if risky and not self.mishaps:
            raise RuleError(f"{risky[0]} has a risk check, so the career needs at least one mishap.")
        return self


class LifepathPack(Pack):
    method: Annotated[Literal["lifepath"], BeforeValidator(lambda typed: fold(str(typed)))] = "lifepath"
    skills: Annotated[Distinct[Skill], Field(max_length=500)] = ()
    schools: Annotated[Distinct[School], Field(max_length=100)] = ()
    careers: Annotated[Distinct[Career], Field(min_length=1, max_length=200)]
    events: Many[Event] = ()

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        try:
            refuse_repeats([*ATTRIBUTES, *all_names(self.schools), *all_names(self.careers)])
        except RuleError as error:
            raise RuleError(
                f"Careers, schools and attributes are offered together, so their names must differ. {error}"
            ) from None
        for school in self.schools:
            for name in school.application_bonus:
                if find(self.careers, name) is None:
                    advice = suggestion(name, all_names(self.careers))
                    raise RuleError(
                        f"{school.name} gives an application_bonus to {quoted(name)}, which is not a career.{advice}"
                    )
        return self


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
    listed: Any = next((data[key] for key in data if tidy_key(key) == "skills"), []) if isinstance(data, dict) else []
    skills = []
    for entry in listed if isinstance(listed, list) else [listed]:
        # Its problems are reported with the rest of the pack's.
        with suppress(ValidationError):
            skills.append(Skill.model_validate(entry))
    return tuple(skills)
