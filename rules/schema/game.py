"""A pack's `game`: the numbers of its rules. Each method has a subclass, whose defaults are that method's own game."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Literal, Protocol, Self, TypeVar, cast

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_serializer, model_validator
from pydantic_core import to_jsonable_python

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.formulas import parse_formula
from rules.notation.totals import totals
from rules.notation.vocabulary import RESERVED, Vocabulary
from rules.notation.words import fold, listing, quoted, slot
from rules.schema import house_rules
from rules.schema.checks import DIFFICULTIES, Difficulty
from rules.schema.content import Content, DiceText, Effects, FormulaText, Many, Name, Text
from rules.schema.flaws import Draft, Flaw, twice, validated
from rules.schema.house_rules import USUAL_RULES, BaseHouseRules, readable_in_effects
from rules.schema.keeping import kept_with_it
from rules.schema.scores import NO_MODIFIER, Modifier, Score, Scores, modifier_by

LOWEST_SCORE, HIGHEST_SCORE = 1, 30
MOST_FIGURES = 100
LONGEST_FIGURES = 10_000
HOUSE_RULES = (
    "check_dice",
    "untrained_penalty",
    "skill_cap",
    "term_years",
    "training_bonus",
    "max_weaknesses",
    "money",
)
"""The keys that are house rules too. The pack's value wins."""
FOLLOWED = (*HOUSE_RULES, "health_from", "statistics")
"""All the house rules that a game may follow."""
HOOKS = ("first", "each_level", "each_term", "after_term", "on_refusal", "on_leave", "last")
"""The keys that are read from the current pack when they are reached. A character keeps all the others."""


def warned_if_reserved(name: str, info: ValidationInfo) -> str:
    if fold(name) in RESERVED and isinstance(info.context, Vocabulary):
        info.context.warn(f"{quoted(name)} is also a word in formulas. In this pack it means what the pack calls so.")
    return name


def _rising(levels: tuple[int, ...]) -> tuple[int, ...]:
    if any(lower >= higher for lower, higher in pairwise(levels)):
        raise RuleError("Each level needs more XP than the one before.")
    return levels


def _least_first(ends: tuple[int, ...]) -> tuple[int, ...]:
    if len(ends) != 2 or ends[0] > ends[1]:
        raise RuleError("Give two numbers, the least and then the greatest.")
    return ends


NumberName = Annotated[Name, AfterValidator(readable_in_effects), AfterValidator(warned_if_reserved)]
Levels = Annotated[Many[house_rules.Cost], Field(max_length=limits.LEVEL - 1), AfterValidator(_rising)]
Ends = Annotated[Many[Score], AfterValidator(_least_first)]
Look = Literal["dossier", "classic"]


class Number(Content):
    """What an attribute and a figure have in common."""

    name: NumberName
    short: NumberName | None = None
    text: Text = ""


class Attribute(Number):
    dice: DiceText | None = None


class Figure(Number):
    formula: FormulaText = "0"
    pool: bool = False
    rests: bool = True
    shown: bool = True

    @property
    def id(self) -> str:
        return slot(self.name)


def _not_too_long(figures: object, info: ValidationInfo) -> object:
    """As they were typed. What is stored has each name in full, and may be longer."""
    if not isinstance(info.context, Vocabulary):
        return figures
    if (
        sum(len(text) for figure in Draft({"all": figures}).entries("all") for text in figure.words("formula"))
        > LONGEST_FIGURES
    ):
        raise RuleError(f"The figures' formulas may have at most {LONGEST_FIGURES:,} characters in all.")
    return figures


Figures = Annotated[Many[Figure], Field(max_length=MOST_FIGURES), BeforeValidator(_not_too_long)]


class Game(Content):
    """In a pack it holds what was written. `in_force` gives the one that is played."""

    term_names: ClassVar[Mapping[str, str]] = {}
    """Plain words for a term of one of the method's own formulas."""

    attributes: Annotated[Many[Attribute], Field(min_length=1, max_length=20)] = ()
    scores: Scores = Scores(dice="4d6H3")
    range: Ends = (LOWEST_SCORE, HIGHEST_SCORE)
    modifier: Modifier = "(score - 10) / 2"
    figures: Figures = ()
    check_dice: house_rules.CheckDice = USUAL_RULES.check_dice
    untrained_penalty: house_rules.UntrainedPenalty = USUAL_RULES.untrained_penalty
    skill_cap: house_rules.SkillCap = USUAL_RULES.skill_cap
    term_years: house_rules.TermYears = USUAL_RULES.term_years
    training_bonus: house_rules.TrainingBonus = USUAL_RULES.training_bonus
    max_weaknesses: house_rules.MaxWeaknesses = USUAL_RULES.max_weaknesses
    money: house_rules.Money = USUAL_RULES.money
    difficulties: Annotated[dict[Name, Difficulty], Field(max_length=50)] = DIFFICULTIES
    roll_under: bool = False
    levels: Levels = ()
    gear: Annotated[Many[Name], Field(max_length=100)] = ()
    gear_title: Name = "Gear"
    look: Look = "dossier"
    fields: Annotated[Many[Name], Field(max_length=20)] = ()
    each_level: Effects = ()

    def __hash__(self) -> int:
        """Quick, since a vocabulary is cached under it."""
        return id(self)

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        seen: set[str] = set()
        for entry in (*cls.drafted(draft, "attributes"), *draft.entries("figures")):
            for name in {fold(name): name for name in (entry.name, *entry.words("short"))}.values():
                if fold(name) in seen:
                    yield entry.location, f"Attributes and figures need different names. {twice(name)}"
                seen.add(fold(name))

    @classmethod
    def drafted(cls, draft: Draft, key: str) -> list[Draft]:
        """The entries that were written, or else the method's own."""
        return (draft if draft.values.get(key) is not None else Draft({key: cls.usual(key)})).entries(key)

    @classmethod
    def usual(cls, key: str) -> Any:
        return cls.model_fields[key].default

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        validated(self, id, self.contradictions())
        return self

    def contradictions(self) -> Iterator[Flaw]:
        """The faults that lie between keys which are sound by themselves."""
        if self.written & {"attributes", "scores", "range"}:
            shortfalls = self.scores.shortfalls(self.main_names(), *self.range)
            advice = "" if "scores" in self.written else " Write the game's own “scores”."
            yield from ((("scores",), shortfall + advice) for shortfall in shortfalls)
        if isinstance(self.modifier, dict):
            rows = list(map(totals, self.modifier))
            if min(rows).low > self.range[0] or max(rows).high < self.range[1]:
                least, most = self.range
                yield (
                    ("modifier",),
                    f"The table must cover each score from {least} to {most}. Keys such as “3 or less” and “18+” help.",
                )
        try:
            self._figures_in_order()
        except CycleError as circle:
            names = circle.args[1][:-1]
            said = (
                f"{listing(names)} depend on each other in a circle." if names[1:] else f"{names[0]} depends on itself."
            )
            yield ("figures", [figure.name for figure in self.figures].index(names[0])), said
        if "figures" not in self.written:
            yield from self.lacking("figures", *(figure.formula for figure in self.figures))

    def lacking(self, key: str, *formulas: str) -> Iterator[Flaw]:
        """For a key that was left out, and whose usual formulas may name an attribute that this game has not."""
        gone = {each.name for each in self.usual("attributes")} - {attribute.name for attribute in self.attributes}
        if names := sorted(gone.intersection(name for text in formulas for name in parse_formula(text).names)):
            yield (), f"The usual “{key}” needs {listing(names)}, which this game lacks. Write the game's own “{key}”."

    @property
    def written(self) -> set[str]:
        return self.model_fields_set

    @model_serializer
    def as_written(self) -> dict[str, Any]:
        """Only the keys that the pack has, since one that it leaves out follows the house rules."""
        keys = (key for key in type(self).model_fields if key in self.written)
        return {key: _plain(getattr(self, key)) for key in keys}

    def kept(self) -> str:
        """What a character keeps of it."""
        return _kept(self) if self.written else ""

    @classmethod
    def from_house_rules(cls, rules: BaseHouseRules) -> dict[str, Any]:
        return {key: getattr(rules, key) for key in HOUSE_RULES}

    def main_names(self) -> tuple[str, ...]:
        """The attributes that `scores` covers, and that stay on the sheet."""
        return tuple(attribute.name for attribute in self.attributes)

    def _figures_in_order(self) -> list[str]:
        names = {figure.name for figure in self.figures}
        needs = {figure.name: names.intersection(parse_formula(figure.formula).names) for figure in self.figures}
        return list(TopologicalSorter({name: sorted(needed) for name, needed in needs.items()}).static_order())

    # What follows is worked out once for a game that is in force.

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(attribute.name for attribute in self.attributes)

    @cached_property
    def main(self) -> tuple[str, ...]:
        return self.main_names()

    @cached_property
    def meanings(self) -> dict[str, str]:
        return {attribute.name: attribute.text for attribute in self.attributes}

    @cached_property
    def figure_named(self) -> dict[str, Figure]:
        return {figure.name: figure for figure in self.figures}

    @cached_property
    def needs(self) -> dict[str, tuple[str, ...]]:
        """For each figure, all those on which it depends, in an order in which they can be worked out."""
        needs: dict[str, tuple[str, ...]] = {}
        for name in self._figures_in_order():
            direct = [other for other in parse_formula(self.figure_named[name].formula).names if other in needs]
            needs[name] = tuple(dict.fromkeys(earlier for other in direct for earlier in (*needs[other], other)))
        return needs

    @cached_property
    def pools(self) -> dict[str, Figure]:
        """Those that are shown, by id."""
        return {figure.id: figure for figure in self.figures if figure.pool and figure.shown}

    @cached_property
    def unshown(self) -> frozenset[str]:
        return frozenset(figure.name for figure in self.figures if not figure.shown)

    @property
    def has_modifiers(self) -> bool:
        return self.modifier != NO_MODIFIER

    def modifier_of(self, score: int) -> int:
        return modifier_by(self.modifier, score)

    def within_range(self, score: int) -> int:
        return min(max(score, self.range[0]), self.range[1])


G = TypeVar("G", bound=Game)


@kept_with_it
def _kept(game: Game) -> str:
    keys = {key: value for key, value in game.as_written().items() if key not in HOOKS}
    return json.dumps(keys, sort_keys=True, ensure_ascii=False) if keys else ""


def _plain(value: object) -> Any:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return (
        value.model_dump(mode="json", exclude_defaults=True)
        if isinstance(value, Content)
        else to_jsonable_python(value)
    )


_changed_by_house_rules = attrgetter(*FOLLOWED)


def in_force(kind: type[G], kept: str, rules: BaseHouseRules) -> G:
    """The method's own game, changed by the house rules, and then by what a pack wrote."""
    game: G = _in_force(kind, kept, _changed_by_house_rules(rules))
    return game


@lru_cache(maxsize=256)
def _in_force(kind: type[Game], kept: str, house_values: tuple[Any, ...]) -> Any:
    game = kind.model_validate(json.loads(kept or "{}"))
    rules = USUAL_RULES.model_copy(update=dict(zip(FOLLOWED, house_values, strict=True)))
    followed = {key: value for key, value in kind.from_house_rules(rules).items() if key not in game.written}
    return kind.model_construct(game.written, **dict(game) | followed)


def _as_usual(kind: type[G], kept: str) -> G:
    return in_force(kind, kept, USUAL_RULES)


class _AsUsual(Protocol):
    def __call__(self, kind: type[G], kept: str) -> G: ...


as_usual = cast(_AsUsual, lru_cache(maxsize=256)(_as_usual))
"""`in_force`, with no house rule changed."""
