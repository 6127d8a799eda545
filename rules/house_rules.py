"""A campaign's house rules, checked against the list of methods."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.words import listing, quoted
from rules.schema.content import Many
from rules.schema.house_rules import BaseHouseRules, Cost


def _a_method(typed: str) -> str:
    if typed not in METHODS:
        raise RuleError(f"{quoted(typed)} is not a method. Choose {listing(list(METHODS), 'or')}.")
    return typed


def _once_each(methods: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(methods))


def _least_costs() -> dict[str, int]:
    return {name: method.least_cost for name, method in METHODS.items() if method.least_cost}


def _with_least_costs(costs: dict[str, int]) -> dict[str, int]:
    for name, cost in costs.items():
        method = METHODS[name]
        if method.uses_free_roll:
            raise RuleError(f"A {name} character uses the free roll, and cannot be given a cost.")
        if cost < method.least_cost:
            raise RuleError(f"A {name} character costs at least {method.least_cost} SPE.")
    return _least_costs() | costs


MethodName = Annotated[
    str, AfterValidator(_a_method), Field(json_schema_extra=lambda schema: schema.update(enum=list(METHODS)))
]


class HouseRules(BaseHouseRules):
    methods: Annotated[Many[MethodName], AfterValidator(_once_each)] = Field(
        min_length=1, default_factory=lambda: tuple(name for name, method in METHODS.items() if method.is_on_by_default)
    )
    spe_costs: Annotated[dict[MethodName, Cost], AfterValidator(_with_least_costs)] = Field(
        default_factory=_least_costs
    )

    @model_validator(mode="after")
    def _some_method_remains(self) -> Self:
        if not self.allowed_methods:
            kinds = listing(self.methods).capitalize()
            raise RuleError(f"{kinds} characters need points, so without points the campaign needs another method.")
        return self

    @property
    def allowed_methods(self) -> tuple[str, ...]:
        return tuple(name for name in self.methods if self.points or not METHODS[name].needs_points)
