"""An array pack: all that a player picks from, and suggestions for what they write."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from rules.array.game import ArrayGame
from rules.notation.effects import CREDITS, Change
from rules.notation.errors import RuleError
from rules.notation.reading import parse_effect
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold, quoted
from rules.schema.content import AttributeName, Distinct, Earned, EffectText, Many, Name, Named, Refers, name_now
from rules.schema.flaws import Draft, Flaw, all_hidden, shared_names, unknown_names
from rules.schema.game import in_force
from rules.schema.house_rules import BaseHouseRules
from rules.schema.pack import Pack

COMMON = "Common"
LONGEST_LIST = 500


def _folded(typed: object) -> object:
    return fold(typed) if isinstance(typed, str) else typed


def _not_taken(name: str, info: ValidationInfo) -> str:
    if fold(name) == CREDITS or (isinstance(info.context, Vocabulary) and info.context.is_known(name, "attribute")):
        raise RuleError(f"{quoted(name)} already means something else in an effect. Choose another name.")
    if isinstance(info.context, Vocabulary) and fold(name) == fold(info.context.money):
        raise RuleError(f"{quoted(name)} is this campaign's money, so it cannot name a skill.")
    return name


def _plain_change(effect: str, info: ValidationInfo) -> str:
    change, vocabulary = parse_effect(effect), info.context
    if not isinstance(change, Change) or (
        isinstance(vocabulary, Vocabulary)
        and not (change.subject in vocabulary.attributes or vocabulary.is_figure(change.subject))
    ):
        raise RuleError(f"{quoted(effect)} is not a plain change to an attribute or a figure, such as “Strength +1”.")
    return effect


def _two_different(attributes: tuple[str, ...]) -> tuple[str, ...]:
    if attributes and (len(attributes) != 2 or attributes[0] == attributes[1]):
        raise RuleError("Name two different attributes for the player to choose between.")
    return attributes


Names = Annotated[Many[Name], Field(max_length=20)]
FreeName = Annotated[Name, AfterValidator(_not_taken)]


class ArraySkill(Named):
    name: FreeName
    formerly: Many[FreeName] = ()
    attribute: AttributeName


class Feature(Earned):
    """An origin, a background, an ability or a weakness."""

    bonuses: Annotated[Many[Annotated[EffectText, AfterValidator(_plain_change)]], Field(max_length=20)] = ()


class Origin(Feature):
    abilities: Annotated[Names, Refers("abilities")] = ()
    languages: Annotated[Names, Refers("languages")] = ()


class Background(Feature):
    first: AttributeName | None = None
    second: Annotated[Many[AttributeName], AfterValidator(_two_different)] = ()
    occupations: Names = ()


class Language(Named):
    rarity: Annotated[Literal["common", "uncommon", "rare"], BeforeValidator(_folded)] = "common"


class Ability(Feature):
    item: bool = False
    languages: Annotated[Names, Refers("languages")] = ()


class ArrayPack(Pack):
    method: Annotated[Literal["array"], BeforeValidator(_folded)] = "array"
    game: ArrayGame = ArrayGame()
    skills: Annotated[Distinct[ArraySkill], Field(max_length=LONGEST_LIST)] = ()
    origins: Annotated[Distinct[Origin], Field(min_length=1, max_length=LONGEST_LIST)]
    backgrounds: Annotated[Distinct[Background], Field(min_length=1, max_length=LONGEST_LIST)]
    complications: Annotated[Distinct[Named], Field(max_length=LONGEST_LIST)] = ()
    languages: Annotated[Distinct[Language], Field(max_length=LONGEST_LIST)] = ()
    weaknesses: Annotated[Distinct[Feature], Field(max_length=LONGEST_LIST)] = ()
    abilities: Annotated[Distinct[Ability], Field(max_length=LONGEST_LIST)] = ()
    roles: Annotated[Distinct[Named], Field(max_length=100)] = ()
    devices: Annotated[Distinct[Named], Field(max_length=100)] = ()

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        yield from super().flaws(draft)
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
    return ArrayPack.vocabulary_from([in_force(ArrayGame, "", BaseHouseRules(money=money))], {"skills": skills})


def read_pack(data: object, money: str = CREDITS) -> ArrayPack:
    return ArrayPack.read(data, BaseHouseRules(money=money))
