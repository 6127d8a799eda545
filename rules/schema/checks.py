"""Checks: what a pack asks for, and one character's prospects of passing it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.notation.dice import parse
from rules.notation.errors import RuleError
from rules.notation.odds import at_least
from rules.notation.words import listing, plus, quoted, signed, suggestion
from rules.schema.content import AttributeName, Content, Many, SkillName, Whole
from rules.schema.house_rules import BaseHouseRules

DIFFICULTIES = {"easy": 5, "routine": 10, "risky": 15, "difficult": 20, "very difficult": 25, "nearly impossible": 30}


def _by_word(typed: object) -> object:
    if not isinstance(typed, str) or any(map(str.isdigit, typed)):
        return typed
    if difficulty := DIFFICULTIES.get(" ".join(typed.lower().split())):
        return difficulty
    advice = suggestion(typed, DIFFICULTIES) or f" Use a whole number, or one of: {', '.join(DIFFICULTIES)}."
    raise RuleError(f"{quoted(typed)} is not a difficulty.{advice}")


class Check(Content):
    attribute: Annotated[Many[AttributeName], Field(min_length=1, max_length=12)]
    skill: SkillName | None = None
    difficulty: Annotated[Whole, Field(ge=-1000, le=1000), BeforeValidator(_by_word)]

    def __str__(self) -> str:
        skill = f" and {self.skill}" if self.skill else ""
        return f"{listing(self.attribute, 'or')}{skill}, difficulty {self.difficulty}"


@dataclass(frozen=True)
class Bonus:
    source: str
    amount: int


@dataclass(frozen=True)
class Attempt:
    """A check as it stands for one character."""

    dice: str
    bonuses: tuple[Bonus, ...]
    difficulty: int

    @property
    def bonus(self) -> int:
        return sum(each.amount for each in self.bonuses)

    @property
    def needed(self) -> int:
        return self.difficulty - self.bonus

    @property
    def odds(self) -> float | None:
        return at_least(parse(self.dice), self.needed)

    @property
    def sources(self) -> str:
        return listing([f"{each.source} {signed(each.amount)}" for each in self.bonuses])

    @property
    def arithmetic(self) -> str:
        verdicts: dict[float | None, str] = {0: "out of reach", 1: "cannot fail"}
        dice = self.dice[1:] if self.dice.lower().startswith("1d") else self.dice
        return f"{dice} {plus(self.bonus)} · {verdicts.get(self.odds, f'roll {self.needed} or more')}"


def modifier(score: int) -> int:
    return (score - 10) // 2


def skill_bonus(skill: str, level: int | None, rules: BaseHouseRules) -> Bonus:
    return Bonus(f"untrained {skill}", -rules.untrained_penalty) if level is None else Bonus(skill, level)
