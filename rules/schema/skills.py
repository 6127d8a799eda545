"""A skill that has levels, as in the lifepath and a custom game."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from rules.notation.effects import CREDITS
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold, quoted
from rules.schema.content import AttributeName, Many, Name, Named
from rules.schema.game import warned_if_reserved
from rules.schema.house_rules import usable_in_effects


def _not_taken(name: str, info: ValidationInfo) -> str:
    if fold(name) == CREDITS or (isinstance(info.context, Vocabulary) and info.context.is_attribute_in_full(name)):
        raise RuleError(f"{quoted(name)} already means something else in an effect. Choose another name.")
    return usable_in_effects(name)


FreeName = Annotated[Name, AfterValidator(_not_taken), AfterValidator(warned_if_reserved)]


class Skill(Named):
    name: FreeName
    formerly: Many[FreeName] = ()
    attribute: AttributeName | None = None
