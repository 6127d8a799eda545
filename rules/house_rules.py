"""What a GM may change about the games."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules.content import Content, Many, Name, Whole
from rules.dice.notation import parse
from rules.effects import AGE, CREDITS, Change, parse_effect
from rules.errors import RuleError
from rules.words import fold, quoted

MethodName = Literal["lifepath", "array"]
GmMoments = Literal["terms", "pause", "auto", "none"]


def _notation(typed: str) -> str:
    return parse(typed).text


def _once_each(methods: tuple[MethodName, ...]) -> tuple[MethodName, ...]:
    return tuple(dict.fromkeys(methods))


def usable_in_effects(name: str) -> str:
    try:
        subject = parse_effect(f"{name} +1")
    except RuleError:
        subject = None
    if fold(name) == AGE or not isinstance(subject, Change) or fold(subject.subject) != fold(name):
        raise RuleError(
            f"{quoted(name)} could not be used in an effect such as {quoted(name + ' +1')}. Choose another name."
        )
    return name


class HouseRules(Content):
    methods: Annotated[Many[MethodName], Field(min_length=1), AfterValidator(_once_each)] = ("lifepath", "array")
    dice: Literal["server", "table"] = "server"
    gm_moments: GmMoments = "terms"
    check_dice: Annotated[str, AfterValidator(_notation)] = "1d20"
    untrained_penalty: Annotated[Whole, Field(ge=0, le=10)] = 4
    skill_cap: Annotated[Whole, Field(ge=1, le=20)] = 6
    health_from: Literal["scores", "modifiers"] = "scores"
    term_years: Annotated[Whole, Field(ge=2, le=8)] = 4
    training_bonus: Annotated[Whole, Field(ge=0, le=6)] = 2
    max_weaknesses: Annotated[Whole, Field(ge=0, le=10)] = 3
    money: Annotated[Name, AfterValidator(usable_in_effects)] = CREDITS
