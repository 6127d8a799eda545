"""What a GM may change about the games."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules import limits
from rules.content import Content, Many, Name, Whole, refuse_repeats
from rules.dice.notation import parse
from rules.economy import BonusAt
from rules.effects import AGE, CREDITS, Change, parse_effect
from rules.errors import RuleError
from rules.words import fold, listing, quoted

if TYPE_CHECKING:
    from rules.method import AnyMethod

STATISTICS = ("Strength", "Intelligence", "Wisdom", "Dexterity", "Constitution", "Charisma")
GmMoments = Literal["terms", "pause", "auto", "none"]


def _notation(typed: str) -> str:
    return parse(typed).text


def _methods() -> Mapping[str, "AnyMethod"]:
    # Every method imports this module, so the list of them can be had only once they are all loaded.
    from rules.methods import METHODS

    return METHODS


def _a_method(typed: str) -> str:
    if typed not in _methods():
        raise RuleError(f"{quoted(typed)} is not a method. Choose {listing(list(_methods()), 'or')}.")
    return typed


def _once_each(methods: tuple[str, ...]) -> tuple[str, ...]:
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


def _scoring_dice(typed: str) -> str:
    totals = parse(typed).totals
    if totals[0] < 1 or totals[-1] > 30:
        raise RuleError(f"{quoted(typed)} gives {totals[0]} to {totals[-1]}, and a statistic is from 1 to 30.")
    return parse(typed).text


def _statistics(names: tuple[str, ...]) -> tuple[str, ...]:
    refuse_repeats(names)
    if taken := [name for name in names if fold(name) in ("stop", CREDITS)]:
        raise RuleError(f"{quoted(taken[0])} already means something else. Choose another name.")
    return tuple(map(usable_in_effects, names))


def _least_costs() -> dict[str, int]:
    return {name: method.least_cost for name, method in _methods().items() if method.least_cost}


def _with_least_costs(costs: dict[str, int]) -> dict[str, int]:
    for name, cost in costs.items():
        method = _methods()[name]
        if method.uses_free_roll:
            raise RuleError(f"A {name} character uses the free roll, and cannot be given a cost.")
        if cost < method.least_cost:
            raise RuleError(f"A {name} character costs at least {method.least_cost} SPE.")
    return _least_costs() | costs


MethodName = Annotated[
    str, AfterValidator(_a_method), Field(json_schema_extra=lambda schema: schema.update(enum=list(_methods())))
]
Cost = Annotated[Whole, Field(ge=0, le=limits.AMOUNT)]


class HouseRules(Content):
    methods: Annotated[Many[MethodName], AfterValidator(_once_each)] = Field(
        min_length=1, default_factory=lambda: tuple(_methods())
    )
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
    statistics: Annotated[Many[Name], Field(min_length=3, max_length=12), AfterValidator(_statistics)] = STATISTICS
    full_dice: Annotated[str, AfterValidator(_scoring_dice)] = "4d6H3"
    extras_from: Literal["balance", "earned"] = "balance"
    reroll_stands_below: Annotated[Whole, Field(ge=5, le=6)] = 5
    points: bool = True
    starting_spe: Annotated[Whole, Field(ge=0, le=100)] = 3
    spe_costs: Annotated[dict[MethodName, Cost], AfterValidator(_with_least_costs)] = Field(
        default_factory=_least_costs
    )
    luck_per_game: Annotated[Whole, Field(ge=0, le=100)] = 18
    luck_refills: bool = True
    protege_bonus_at: BonusAt = "mentor"
    fractions_per_spe: Annotated[Whole, Field(ge=1, le=100)] | None = None

    @model_validator(mode="after")
    def _some_method_remains(self) -> Self:
        if not self.allowed_methods:
            kinds = listing(self.methods).capitalize()
            raise RuleError(f"{kinds} characters need points, so without points the campaign needs another method.")
        return self

    @property
    def allowed_methods(self) -> tuple[str, ...]:
        return tuple(name for name in self.methods if self.points or not _methods()[name].needs_points)

    def cost_of(self, method: str) -> int:
        return self.spe_costs.get(method, 0) if self.points else 0
