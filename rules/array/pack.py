"""An array pack: all that a player picks from, and suggestions for what they write."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules import problems
from rules.array.attributes import ATTRIBUTES
from rules.content import AttributeName, Distinct, Many, Name, Named, all_names, find, name_now, refuse_repeats
from rules.effects import CREDITS
from rules.errors import RuleError
from rules.pack import Pack
from rules.vocabulary import Vocabulary
from rules.words import fold, quoted, suggestion

COMMON = "Common"
LONGEST_LIST = 500


def _folded(typed: object) -> object:
    return fold(typed) if isinstance(typed, str) else typed


def _not_taken(name: str) -> str:
    if fold(name) == CREDITS or Vocabulary(attributes=ATTRIBUTES).is_taken(name):
        raise RuleError(f"{quoted(name)} already means something else in an effect. Choose another name.")
    return name


def _two_different(attributes: tuple[str, ...]) -> tuple[str, ...]:
    if len(attributes) != 2 or attributes[0] == attributes[1]:
        raise RuleError("Name two different attributes for the player to choose between.")
    return attributes


Names = Annotated[Many[Name], Field(max_length=20)]
FreeName = Annotated[Name, AfterValidator(_not_taken)]


class ArraySkill(Named):
    name: FreeName
    formerly: Many[FreeName] = ()
    attribute: AttributeName


class Origin(Named):
    abilities: Names = ()
    languages: Names = ()


class Background(Named):
    first: AttributeName
    second: Annotated[Many[AttributeName], AfterValidator(_two_different)]
    occupations: Names = ()


class Language(Named):
    rarity: Annotated[Literal["common", "uncommon", "rare"], BeforeValidator(_folded)] = "common"


class Ability(Named):
    item: bool = False
    languages: Names = ()


class ArrayPack(Pack):
    method: Annotated[Literal["array"], BeforeValidator(_folded)] = "array"
    skills: Annotated[Distinct[ArraySkill], Field(max_length=LONGEST_LIST)] = ()
    origins: Annotated[Distinct[Origin], Field(min_length=1, max_length=LONGEST_LIST)]
    backgrounds: Annotated[Distinct[Background], Field(min_length=1, max_length=LONGEST_LIST)]
    complications: Annotated[Distinct[Named], Field(max_length=LONGEST_LIST)] = ()
    languages: Annotated[Distinct[Language], Field(max_length=LONGEST_LIST)] = ()
    weaknesses: Annotated[Distinct[Named], Field(max_length=LONGEST_LIST)] = ()
    abilities: Annotated[Distinct[Ability], Field(max_length=LONGEST_LIST)] = ()
    roles: Annotated[Distinct[Named], Field(max_length=100)] = ()
    devices: Annotated[Distinct[Named], Field(max_length=100)] = ()

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        try:
            refuse_repeats([*all_names(self.abilities), *all_names(self.weaknesses)])
        except RuleError as error:
            raise RuleError(f"Abilities and weaknesses are borrowed by name, so those must differ. {error}") from None
        for origin in self.origins:
            _refuse_unknown(origin, origin.abilities, self.abilities, "an ability")
            _refuse_unknown(origin, origin.languages, self.languages, "a language")
        for ability in self.abilities:
            _refuse_unknown(ability, ability.languages, self.languages, "a language")
        return self

    @property
    def common(self) -> str:
        """Everyone speaks it, whether the pack lists it, renames it or leaves it out."""
        return name_now(self.languages, COMMON)


def _refuse_unknown(giver: Named, names: Iterable[str], things: tuple[Named, ...], noun: str) -> None:
    for name in names:
        if find(things, name) is None:
            advice = suggestion(name, all_names(things))
            raise RuleError(f"{giver.name} brings {quoted(name)}, which is not {noun} in this pack.{advice}")


def vocabulary(skills: tuple[ArraySkill, ...], money: str) -> Vocabulary:
    return Vocabulary(
        attributes=ATTRIBUTES,
        skills=[skill.name for skill in skills],
        former_skills={old: skill.name for skill in skills for old in skill.formerly},
        money=money,
    )


def read_pack(data: object, money: str = CREDITS) -> ArrayPack:
    pack = problems.read(ArrayPack, data, vocabulary((), money))
    if find(pack.skills, money):
        raise RuleError(f"{quoted(money)} is this campaign's money, so it cannot name a skill.")
    return pack
