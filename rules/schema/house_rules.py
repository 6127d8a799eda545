"""What a GM may change about the games."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules.notation import limits
from rules.notation.dice import parse
from rules.notation.effects import AGE, CREDITS
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted
from rules.schema.content import Content, Many, Name, Text, Whole, refuse_repeats

STATISTICS = ("Strength", "Intelligence", "Wisdom", "Dexterity", "Constitution", "Charisma")
GmMoments = Literal["terms", "pause", "auto", "none"]
BonusAt = Literal["mentor", "share"]


def _notation(typed: str) -> str:
    return parse(typed).text


def usable_in_effects(name: str) -> str:
    if fold(name) == AGE:
        raise RuleError(_unusable(name))
    return readable_in_effects(name)


def readable_in_effects(name: str) -> str:
    if re.search(r"[+:]|.[0-9] ?or ", name):
        raise RuleError(_unusable(name))
    return name


def _unusable(name: str) -> str:
    return f"{quoted(name)} could not be used in an effect such as {quoted(name + ' +1')}. Choose another name."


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


Cost = Annotated[Whole, Field(ge=0, le=limits.AMOUNT)]
CheckDice = Annotated[str, AfterValidator(_notation)]
UntrainedPenalty = Annotated[Whole, Field(ge=0, le=10)]
SkillCap = Annotated[Whole, Field(ge=1, le=20)]
TermYears = Annotated[Whole, Field(ge=2, le=8)]
TrainingBonus = Annotated[Whole, Field(ge=0, le=6)]
MaxWeaknesses = Annotated[Whole, Field(ge=0, le=10)]
Money = Annotated[Name, AfterValidator(usable_in_effects)]


class BaseHouseRules(Content):
    """All that a rule reads. `rules.house_rules.HouseRules` adds what needs the list of methods."""

    dice: Literal["server", "table"] = "server"
    gm_moments: GmMoments = "terms"
    upkeep: Literal["players", "gm"] = "players"
    check_dice: CheckDice = "1d20"
    untrained_penalty: UntrainedPenalty = 4
    skill_cap: SkillCap = 6
    health_from: Literal["scores", "modifiers"] = "scores"
    term_years: TermYears = 4
    max_connections: Annotated[Whole, Field(ge=0, le=10)] = 2
    connection_gain: Annotated[Many[Text], Field(max_length=100)] = ()
    training_bonus: TrainingBonus = 2
    max_weaknesses: MaxWeaknesses = 3
    money: Money = CREDITS
    statistics: Annotated[Many[Name], Field(min_length=3, max_length=12), AfterValidator(_statistics)] = STATISTICS
    full_dice: Annotated[str, AfterValidator(_scoring_dice)] = "4d6H3"
    extras_from: Literal["balance", "earned"] = "balance"
    reroll_stands_below: Annotated[Whole, Field(ge=5, le=6)] = 5
    points: bool = True
    starting_spe: Annotated[Whole, Field(ge=0, le=100)] = 3
    spe_costs: dict[str, Cost] = Field(default_factory=dict)
    luck_per_game: Annotated[Whole, Field(ge=0, le=100)] = 18
    luck_refills: bool = True
    protege_bonus_at: BonusAt = "mentor"
    fractions_per_spe: Annotated[Whole, Field(ge=1, le=100)] | None = None

    def cost_of(self, method: str) -> int:
        return self.spe_costs.get(method, 0) if self.points else 0


USUAL_RULES = BaseHouseRules()
