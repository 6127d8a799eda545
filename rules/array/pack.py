"""An array pack: all that a player picks from, and suggestions for what they write."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from rules.array.attributes import ATTRIBUTES
from rules.notation.effects import CREDITS
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold, quoted
from rules.schema import problems
from rules.schema.content import AttributeName, Distinct, Many, Name, Named, Refers, find, name_now
from rules.schema.flaws import Draft, Flaw, all_hidden, shared_names, unknown_names
from rules.schema.pack import Pack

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
    abilities: Annotated[Names, Refers("abilities")] = ()
    languages: Annotated[Names, Refers("languages")] = ()


class Background(Named):
    first: AttributeName
    second: Annotated[Many[AttributeName], AfterValidator(_two_different)]
    occupations: Names = ()


class Language(Named):
    rarity: Annotated[Literal["common", "uncommon", "rare"], BeforeValidator(_folded)] = "common"


class Ability(Named):
    item: bool = False
    languages: Annotated[Names, Refers("languages")] = ()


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

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        origins, abilities = draft.entries("origins"), draft.entries("abilities")
        why = "Abilities and weaknesses are borrowed by name, so those must differ."
        yield from shared_names([abilities, draft.entries("weaknesses")], why)
        yield from _unknown(origins, "abilities", draft, "an ability")
        yield from _unknown([*origins, *abilities], "languages", draft, "a language")
        yield from all_hidden(draft, "origins", "backgrounds")

    @property
    def common(self) -> str:
        """Everyone speaks it, whether the pack lists it, renames it or leaves it out."""
        return name_now(self.languages, COMMON)


def _unknown(givers: list[Draft], key: str, pack: Draft, noun: str) -> Iterator[Flaw]:
    gifts = ((giver, key, name) for giver in givers for name in giver.words(key))
    return unknown_names(gifts, pack.entries(key), f"{{user}} brings {{name}}, which is not {noun} in this pack.")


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
