"""The pack that `basic` and `full` share."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from rules.notation.dice import rolled_as
from rules.notation.formulas import parse_formula
from rules.notation.words import fold, quoted
from rules.schema.flaws import Draft, Flaw
from rules.schema.game import Attribute, Game, Look
from rules.schema.house_rules import BaseHouseRules
from rules.schema.pack import Pack

STOP = "Stop"
LOW_BELOW = 6


@lru_cache(maxsize=64)
def _attributes(statistics: tuple[str, ...]) -> tuple[Attribute, ...]:
    return tuple(Attribute.model_construct(name=name) for name in statistics)


class OldSchoolGame(Game):
    look: Look = "classic"

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        yield from super().flaws(draft)
        for key in ("scores", "range"):
            if draft.has(key):
                yield (key,), f"An old-school pack has no “{key}”: that is what basic and full are. Use a custom pack."
        for entry in draft.entries("attributes"):
            if fold(entry.name) == fold(STOP):
                yield entry.location, f"{quoted(entry.name)} already means something else. Choose another name."

    def contradictions(self) -> Iterator[Flaw]:
        yield from super().contradictions()
        for index, attribute in enumerate(self.attributes):
            if attribute.dice and rolled_as(parse_formula(attribute.dice)).totals[-1] < LOW_BELOW:
                yield ("attributes", index, "dice"), f"These never reach {LOW_BELOW}, so re-rolls would never end."

    @classmethod
    def from_house_rules(cls, rules: BaseHouseRules) -> dict[str, Any]:
        return super().from_house_rules(rules) | {"attributes": _attributes(rules.statistics)}


def _either_method(typed: object) -> object:
    return "old_school" if fold(str(typed)) in ("oldschool", "basic", "full") else typed


class OldSchoolPack(Pack):
    method: Annotated[Literal["old_school"], BeforeValidator(_either_method)] = "old_school"
    game: OldSchoolGame = OldSchoolGame()
