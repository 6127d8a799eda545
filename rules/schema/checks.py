"""Checks: what a pack asks for, and one character's prospects of passing it."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated, Any, Protocol

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from rules.notation import limits
from rules.notation.dice import parse
from rules.notation.effects import ShortCheck
from rules.notation.errors import RuleError
from rules.notation.names import NO_NAMES
from rules.notation.odds import at_least, at_most
from rules.notation.reading import read_check
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold, listing, plus, quoted, signed, suggestion
from rules.schema.content import AttributeName, Content, FormulaText, Many, SkillName, Whole

DIFFICULTIES = {"easy": 5, "routine": 10, "risky": 15, "difficult": 20, "very difficult": 25, "nearly impossible": 30}


def _by_word(typed: object, info: ValidationInfo) -> object:
    vocabulary = info.context if isinstance(info.context, Vocabulary) else None
    if typed is None and vocabulary and not vocabulary.roll_under:
        raise RuleError("This is required.")
    if not isinstance(typed, str) or any(map(str.isdigit, typed)):
        return typed.removesuffix("+") if isinstance(typed, str) else typed
    words = DIFFICULTIES if vocabulary is None or vocabulary.difficulties is None else vocabulary.difficulties
    if (difficulty := {fold(word): number for word, number in words.items()}.get(fold(typed))) is not None:
        return difficulty
    advice = suggestion(typed, words) or f" Use a whole number, or one of: {', '.join(words)}."
    raise RuleError(f"{quoted(typed)} is not a difficulty.{advice}")


Difficulty = Annotated[Whole, Field(ge=-1000, le=1000)]


class Check(Content):
    attribute: Annotated[Many[AttributeName], Field(max_length=20)] = ()
    skill: SkillName | None = None
    difficulty: Annotated[Difficulty | None, BeforeValidator(_by_word), Field(validate_default=True)] = None
    bonus: FormulaText | None = None
    fails_on: Difficulty | None = None

    @model_validator(mode="before")
    @classmethod
    def _read_the_short_form(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, str):
            return data
        short = read_check(data, info.context if isinstance(info.context, Vocabulary) else NO_NAMES)
        return {"attribute": short.attributes, "skill": short.skill, "difficulty": short.difficulty}

    @classmethod
    def of(cls, short: ShortCheck) -> "Check":
        return cls.model_construct(attribute=short.attributes, skill=short.skill, difficulty=short.difficulty)

    def __str__(self) -> str:
        tested = " and ".join(filter(None, [listing(self.attribute, "or"), self.skill]))
        return ", ".join(filter(None, [tested, "" if self.difficulty is None else f"difficulty {self.difficulty}"]))


# Every option's odds make these two, and a frozen dataclass is three times as slow to make.
@dataclass(unsafe_hash=True, slots=True)
class Bonus:
    source: str
    amount: int


_amount = attrgetter("amount")


@dataclass(unsafe_hash=True, slots=True)
class Attempt:
    """A check as it stands for one character."""

    dice: str
    bonuses: tuple[Bonus, ...]
    difficulty: int
    roll_under: bool = False
    fails_on: int | None = None

    @property
    def bonus(self) -> int:
        return sum(map(_amount, self.bonuses))

    @property
    def needed(self) -> int:
        """The least that the dice must show or, when rolling under, the most."""
        if self.roll_under:
            return min(self.bonus - self.difficulty, limits.AMOUNT if self.fails_on is None else self.fails_on - 1)
        needed = self.difficulty - self.bonus
        return needed if self.fails_on is None else max(needed, self.fails_on + 1)

    def is_passed_by(self, total: int) -> bool:
        return total <= self.needed if self.roll_under else total >= self.needed

    @property
    def odds(self) -> float | None:
        return (at_most if self.roll_under else at_least)(parse(self.dice), self.needed)

    @property
    def sources(self) -> str:
        sources = [f"{bonus.source} {signed(bonus.amount)}" for bonus in self.bonuses]
        return listing(sources) or "The dice alone"

    @property
    def arithmetic(self) -> str:
        verdicts: dict[float | None, str] = {0: "out of reach", 1: "cannot fail"}
        dice = self.dice[1:] if self.dice.lower().startswith("1d") else self.dice
        if self.roll_under:
            return f"{dice} · {verdicts.get(self.odds, f'roll {self.needed} or less')}"
        return f"{dice} {plus(self.bonus)} · {verdicts.get(self.odds, f'roll {self.needed} or more')}"


def modifier(score: int) -> int:
    return (score - 10) // 2


class SetsThePenalty(Protocol):
    """The house rules, or a game."""

    @property
    def untrained_penalty(self) -> int: ...


def skill_bonus(skill: str, level: int | None, rules: SetsThePenalty) -> Bonus:
    return Bonus(f"untrained {skill}", -rules.untrained_penalty) if level is None else Bonus(skill, level)
