"""The least and the greatest that a formula can come to, for any character of a game. They may be too far apart."""

from itertools import product

from rules.core.turn import AnySetting
from rules.notation import limits
from rules.notation.dice import rolled_as
from rules.notation.formulas import Dice, Formula, Number, Value, calculate, parse_formula

Ends = tuple[int, int]

ANYTHING, EITHER = (-limits.AMOUNT, limits.AMOUNT), (0, 1)
MOST_SCORES_TRIED = 1_000


class Bounds:
    def __init__(self, setting: AnySetting) -> None:
        self.game, self.vocabulary = setting.game, setting.vocabulary
        least, most = self.game.range
        tried = range(least, most + 1) if most - least < MOST_SCORES_TRIED else ANYTHING
        modifiers = list(map(self.game.modifier_of, tried)) if isinstance(tried, range) else list(tried)
        # Before the scores are assigned, each counts 0.
        unassigned = [0] if getattr(setting.pack.game, "first", ()) else []
        self.scores, self.modifiers = _ends(least, most, *unassigned), _ends(*modifiers, *unassigned)

    def of(self, formula: Formula | str) -> Ends:
        return (parse_formula(formula) if isinstance(formula, str) else formula).work_out(self._leaf, _combined)

    def may_hold(self, requires: Formula | str | None) -> bool:
        return requires is None or self.of(requires) != (0, 0)

    def must_hold(self, requires: str | None) -> bool:
        return requires is None or _truth(self.of(requires)) == (1, 1)

    def _leaf(self, leaf: Formula) -> Ends:
        match leaf:
            case Number(number):
                return number, number
            case Dice():
                totals = rolled_as(leaf).totals
                return totals[0], totals[-1]
            case Value(name, is_modifier) if name in self.game.meanings:
                return self.modifiers if is_modifier else self.scores
            case Value(name) if self.vocabulary.is_skill(name):
                return (0, self.game.skill_cap) if self.vocabulary.skill_levels else ANYTHING
            case Value(name):
                return ANYTHING if name in self.game.figure_named else (0, limits.AMOUNT)
        return EITHER


def _ends(*numbers: int) -> Ends:
    return min(numbers), max(numbers)


def _truth(ends: Ends) -> Ends:
    return int(not ends[0] <= 0 <= ends[1]), int(ends != (0, 0))


def _combined(sign: str, one: Ends, other: Ends) -> Ends:
    if sign in ("and", "or"):
        one, other = _truth(one), _truth(other)
    elif sign in ("=", "!="):
        differs = _truth((one[0] - other[1], one[1] - other[0]))
        return differs if sign == "!=" else (1 - differs[1], 1 - differs[0])
    elif sign == "/" and other[0] <= 0 <= other[1]:
        return ANYTHING
    # Every other operation only rises or only falls with each of its sides.
    return _ends(*(calculate(sign, left, right) for left, right in product(one, other)))
