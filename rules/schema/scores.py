"""How a game's attributes get their first scores, and what modifier a score gives."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainValidator, TypeAdapter

from rules.notation import limits
from rules.notation.dice import rolled_as
from rules.notation.errors import RuleError
from rules.notation.formulas import parse_formula
from rules.notation.totals import gaps_and_overlaps, place_of, totals
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import MINUS_SIGNS, fold, listing, quoted
from rules.schema.content import AttributeName, Content, DiceText, Many, Whole
from rules.schema.flaws import Draft, Flaw

NO_MODIFIER = "none"
WAYS = ("dice", "array", "fixed", "points")
MOST_COSTS = 100

Score = Annotated[Whole, Field(ge=-limits.SCORE, le=limits.SCORE)]


def _in_plain_words(typed: object) -> object:
    return " ".join(typed.lower().replace("_", " ").replace("-", " ").split()) if isinstance(typed, str) else typed


class RolledScores(Content):
    dice: DiceText | None = None
    assign: Annotated[Literal["any", "in order"], BeforeValidator(_in_plain_words)] = "any"


class Scores(RolledScores):
    array: Annotated[Many[Score], Field(max_length=20)] | None = None
    fixed: dict[AttributeName, Score] | None = None
    points: Annotated[Whole, Field(ge=0, le=limits.AMOUNT)] | None = None
    costs: Annotated[dict[Score, Score], Field(max_length=MOST_COSTS)] | None = None
    swaps: Annotated[Whole, Field(ge=0, le=20)] = 0

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        if len(given := [way for way in WAYS if draft.has(way)]) != 1:
            instead = f", and not {listing(given)} together" if given else ""
            yield (), f"Give one of {listing(WAYS, 'or')}{instead}."
        if draft.has("points") != bool(draft.values.get("costs")):
            yield (), "Points and costs go together, as in “points: 27, costs: {8: 0, 9: 1}”."
        if draft.has("assign") and not draft.has("dice"):
            yield ("assign",), "Only dice can be assigned in order."

    def middling(self) -> int:
        listed = sorted(self.array or (self.fixed or {}).values() or self.costs or ())
        given = listed or rolled_as(parse_formula(self.dice or "0")).totals
        return given[len(given) // 2]

    def shortfalls(self, names: tuple[str, ...], least: int, most: int) -> Iterator[str]:
        """Why these scores cannot fill the slots."""
        if self.array is not None and len(self.array) != len(names):
            yield f"The array has {len(self.array)} scores for {len(names)} attributes."
        if self.fixed is not None and set(self.fixed) != set(names):
            yield f"Give a fixed score to each of {listing(names)}, and to no other."
        if self.costs and min(self.costs.values()) * len(names) > (self.points or 0):
            yield f"{self.points} points do not buy even the cheapest score for each attribute."
        given = (*(self.array or ()), *(self.fixed or {}).values(), *(self.costs or ()))
        if outside := [score for score in given if not least <= score <= most]:
            yield f"The score {outside[0]} is outside the range, which is {least} to {most}."


def _modifier(typed: object) -> str | dict[str, int]:
    if isinstance(typed, dict):
        rows = [totals(str(key)) for key in typed]
        if fault := next(gaps_and_overlaps(rows), None if rows else "This table has no rows."):
            raise RuleError(fault)
        return {str(row): _whole(number) for row, number in sorted(zip(rows, typed.values(), strict=True))}
    if not isinstance(typed, str | int):
        raise RuleError("This should be a formula of “score”, a table such as {3-8: -1, 9-18: 0}, or none.")
    if fold(str(typed)) == NO_MODIFIER:
        return NO_MODIFIER
    formula = Vocabulary(attributes=["score"]).formula(str(typed))
    if set(parse_formula(formula).names) - {"score"} or any(word in formula for word in ("mod(", "has ")):
        raise RuleError(f"{quoted(typed)} may use only “score”.")
    return formula


def _whole(typed: object) -> int:
    try:
        return TypeAdapter(Score).validate_python(str(typed).translate(MINUS_SIGNS))
    except ValueError:
        raise RuleError(f"{quoted(typed)} should be a whole number.") from None


Modifier = Annotated[str | dict[str, int], PlainValidator(_modifier, json_schema_input_type=str | dict[str, int])]


def modifier_by(rule: str | dict[str, int], score: int) -> int:
    if isinstance(rule, dict):
        return list(rule.values())[place_of(score, list(map(totals, rule)))]
    return _by_formula(rule, score)


@lru_cache(maxsize=4096)
def _by_formula(formula: str, score: int) -> int:
    return 0 if formula == NO_MODIFIER else parse_formula(formula).value(lambda _: score)
