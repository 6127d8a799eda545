"""The lifepath's own numbers, which a pack's `game` may change."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidatorFunctionWrapHandler, WrapValidator

from rules.core.sheets import HEALTH
from rules.lifepath.attributes import FOCUS_YEARS, MAIN, UPBRINGING
from rules.notation import limits
from rules.notation.dice import parse, rolled_as
from rules.notation.formulas import parse_formula
from rules.notation.words import fold
from rules.schema.content import Content, DiceText, Effects, FormulaText, Many, Name, Whole
from rules.schema.events import Outcome
from rules.schema.flaws import Flaw
from rules.schema.game import Attribute, Ends, Figure, Figures, Game
from rules.schema.house_rules import BaseHouseRules
from rules.schema.scores import RolledScores

ADULTHOOD = 18
START_AGE = parse("3d6+20")
SCHOOL_AGES = range(18, 24)
REFUSAL_YEARS = 1
BACKGROUND_SKILLS = 5
BASE_HEALTH = 12
HEALTHY = ("Strength", "Agility")
CHOICE = "choice"
OLDEST = 100
"""From this age on, nobody serves another term by choice or by `stay on`."""
LONGEST_LIFE = 500
"""The most years that may lie between `first_age` and a rolled starting age."""

Years = Annotated[Whole, Field(ge=1, le=20)]


def _health(term: str) -> tuple[Figure]:
    return (Figure(name=HEALTH, formula=" + ".join([str(BASE_HEALTH), *map(term.format, HEALTHY)]), pool=True),)


HEALTH_FROM = {"scores": _health("{}"), "modifiers": _health("mod({})")}


def _bare_text(typed: object) -> object:
    return {"text": typed} if isinstance(typed, str) else typed


def _or_choice(typed: object, as_dice: ValidatorFunctionWrapHandler) -> object:
    return CHOICE if fold(str(typed)) == CHOICE else as_dice(typed)


class Mishap(Outcome):
    hidden: bool = False


Mishaps = Annotated[Many[Annotated[Mishap, BeforeValidator(_bare_text)]], Field(max_length=100)]


class LifeAttribute(Attribute):
    focus_years: Years | None = None
    upbringing: bool = False


class LifeCounts(Content):
    background_skills: FormulaText = str(BACKGROUND_SKILLS)


class LifeGame(Game):
    attributes: Annotated[Many[LifeAttribute], Field(min_length=1, max_length=20)] = tuple(
        LifeAttribute(name=name, text=text, focus_years=FOCUS_YEARS.get(name), upbringing=name in UPBRINGING)
        for name, text in (MAIN | UPBRINGING).items()
    )
    upbringing_scores: RolledScores = RolledScores(dice="3d6")
    figures: Figures = HEALTH_FROM["scores"]
    gear_title: Name = "Aboard the ship"
    counts: LifeCounts = LifeCounts()
    first_age: Annotated[Whole, Field(ge=1, le=limits.AGE // 2)] = ADULTHOOD
    start_age: Annotated[DiceText, WrapValidator(_or_choice)] = START_AGE.text
    max_terms: Annotated[Whole, Field(ge=1, le=100)] = 7
    school_ages: Ends = (SCHOOL_AGES[0], SCHOOL_AGES[-1])
    refusal_years: Annotated[Whole, Field(ge=0, le=20)] = REFUSAL_YEARS
    mishap_years: Annotated[Whole, Field(ge=0, le=20)] | None = None
    mishaps: Mishaps = ()
    first: Effects = ()
    each_term: Effects = ()
    after_term: Effects = ()
    on_refusal: Effects = ()
    on_leave: Effects = ()
    last: Effects = ()

    @classmethod
    def from_house_rules(cls, rules: BaseHouseRules) -> dict[str, Any]:
        return super().from_house_rules(rules) | {"figures": HEALTH_FROM[rules.health_from]}

    def contradictions(self) -> Iterator[Flaw]:
        yield from super().contradictions()
        if not self.main_names():
            yield ("attributes",), "At least one attribute must stay on the sheet, and so not be of the upbringing."
        if not self.upbringing_scores.dice:
            yield ("upbringing_scores", "dice"), "This is required."
        if self.start_age != CHOICE:
            if "max_terms" in self.written:
                yield (
                    ("max_terms",),
                    "This goes with “start_age: choice”. A starting age that is rolled ends the life by itself.",
                )
            if rolled_as(parse_formula(self.start_age)).totals[-1] > self.first_age + LONGEST_LIFE:
                yield ("start_age",), f"This may be at most {LONGEST_LIFE} years after the first age."

    def main_names(self) -> tuple[str, ...]:
        return tuple(attribute.name for attribute in self.attributes if not attribute.upbringing)

    @cached_property
    def upbringing(self) -> tuple[str, ...]:
        return tuple(attribute.name for attribute in self.attributes if attribute.upbringing)

    @cached_property
    def focus_years(self) -> dict[str, int]:
        return {attribute.name: attribute.focus_years for attribute in self.attributes if attribute.focus_years}
