"""What a formula comes to for one character, and how to say so."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.notation import limits
from rules.notation.dice import Notation, rolled_as
from rules.notation.effects import CREDITS
from rules.notation.formulas import Chain, Fact, Formula, Number, Value, parse_formula
from rules.notation.words import fold, listing
from rules.schema.checks import Bonus
from rules.schema.game import Figure

if TYPE_CHECKING:
    from rules.core.state import State
    from rules.core.turn import AnySetting

AS_PRINTED = {"*": "×", "/": "÷", "-": "−", ">=": "≥", "<=": "≤", "!=": "≠"}
SIGNS = re.compile(r">=|<=|!=|[*/]|(?<![^\W\d])-")
CLOSED = "Not open to you just now."


class Values:
    """For one state, which never changes. With no setting there is no pack, and every skill counts 0."""

    def __init__(self, state: State, setting: AnySetting | None = None, spend: Callable[[int], object] = int) -> None:
        self.state, self.setting, self._spend = state, setting, spend
        self.game = setting.game_of(state) if setting else state.own_game
        self._figures: dict[str, int] = {}
        self._held: set[str] | None = None

    def of(self, formula: Formula | str) -> int:
        return (parse_formula(formula) if isinstance(formula, str) else formula).value(self._leaf)

    def holds(self, requires: str | None) -> bool:
        return requires is None or self.of(requires) != 0

    def to_roll(self, formula: Formula | str) -> Notation:
        text = str(formula)
        return _roll_for(text, tuple(map(self._leaf, _names_in(text))))

    def modifier(self, attribute: str) -> int:
        return self.game.modifier_of(self.state.score(attribute)) if attribute in self.state.attributes else 0

    def figure(self, name: str) -> int:
        """For a pool, its maximum."""
        if name not in self._figures and name in self.game.figure_named:
            # In order, so that a long chain of figures needs no deep recursion.
            for needed in (*self.game.needs[name], name):
                if needed not in self._figures:
                    self._figures[needed] = self._work_out(self.game.figure_named[needed])
        return self._figures.get(name, 0)

    def left_in(self, pool: Figure) -> int:
        return max(self.figure(pool.name) - self.state.lost.get(pool.id, 0), 0)

    def _work_out(self, figure: Figure) -> int:
        lasting = sum(bonus.amount for bonus in self.state.bonuses_to(figure.name))
        value = self.of(figure.formula) + self.state.added.get(figure.name, 0) + lasting
        return max(0 if figure.pool else -limits.AMOUNT, min(value, limits.AMOUNT))

    def _leaf(self, part: Formula) -> int:
        self._spend(1)
        if isinstance(part, Fact):
            return self._is_so(part)
        assert isinstance(part, Value), "dice are rolled as a step, and never worked out"
        name = part.name
        if part.is_modifier:
            return self.modifier(name)
        if name in self.state.attributes or name in self.game.meanings:
            return self.state.score(name)
        if self.setting and (skill := self.setting.method.skill_value(self.state, name, self.setting)) is not None:
            return skill
        return self.figure(name) if name in self.game.figure_named else self.state.meaning_of(name)

    def _is_so(self, fact: Fact) -> bool:
        name, setting = fact.name, self.setting
        if fact.verb == "served":
            return self.state.has_served(setting.vocabulary.name_now(name, "career") if setting else name)
        if self._held is None:
            gear = setting.method.gear(self.state, {}) if setting else self.state.gear
            self._held = set(map(fold, (*gear, *self.state.possessions())))
            self._spend(len(self._held))
        return fold(setting.vocabulary.name_now(name) if setting else name) in self._held

    # In words.

    def explained(self, formula: Formula | str) -> str:
        """With its numbers filled in: `10 + Grace modifier −1`."""
        return self._in_words(parse_formula(formula) if isinstance(formula, str) else formula, self._with_its_number)

    def parts_of(self, figure: Figure) -> list[Bonus]:
        """The terms of its formula, which add up to it, and then its lasting bonuses."""
        terms = parse_formula(figure.formula).joined_by("+", "-")
        parts = [Bonus(self._name_of(term), -self.of(term) if sign == "-" else self.of(term)) for sign, term in terms]
        return [*parts, *self.state.bonuses_to(figure.name)]

    def _name_of(self, term: Formula) -> str:
        if isinstance(term, Number):
            return "Base"
        words = self._called(term) if isinstance(term, Value) else self.game.term_names.get(str(term))
        words = words or self.explained(term)
        return words[0].upper() + words[1:]

    def lack(self, requires: str | None) -> str | None:
        """Why an option is unavailable, if it is: “Needs Education 8; you have 6.”"""
        if requires is None or self.holds(requires):
            return None
        failed = [part for _, part in parse_formula(requires).joined_by("and") if not self.of(part)]
        return " ".join(dict.fromkeys(map(self._lack, failed)))

    def _lack(self, part: Formula) -> str:
        numbers = list(dict.fromkeys(leaf for leaf in part.leaves() if isinstance(leaf, Value)))
        if any(number.name in self.game.unshown for number in numbers):
            return CLOSED
        match part:
            case Chain(Fact(verb, name), (("=", Number(0)),)):
                return f"Not for anyone who has {'served in ' * (verb == 'served')}{name}."
        needs = listing([self._need(way) for _, way in part.joined_by("or")], "or")
        had = [_printed(self._leaf(numbers[0]))] if len(numbers) == 1 else list(map(self._with_its_number, numbers))
        return f"Needs {needs}; you have {listing(had)}." if had else f"Needs {needs}."

    def _need(self, part: Formula) -> str:
        match part:
            case Fact(verb, name):
                return f"service in {name}" if verb == "served" else name
            case Chain(Value() as number, ((">=", Number(least)),)):
                return f"{self._called(number)} {_printed(least)}"
        return self._in_words(part, self._called)

    def _in_words(self, formula: Formula, name: Callable[[Value | Fact], str]) -> str:
        words = formula.words or (formula.as_word(),)
        return "".join(SIGNS.sub(lambda sign: AS_PRINTED[sign[0]], w) if isinstance(w, str) else name(w) for w in words)

    def _called(self, part: Value | Fact) -> str:
        if isinstance(part, Fact):
            return f"{part.verb} {part.name}"
        if part.name in self.game.unshown:
            return "other things"
        return f"{self.game.money if part.name == CREDITS else part.name}{' modifier' * part.is_modifier}"

    def _with_its_number(self, part: Value | Fact) -> str:
        if isinstance(part, Fact):
            return f"{self._called(part)} ({'yes' if self._leaf(part) else 'no'})"
        return f"{self._called(part)} {_printed(self._leaf(part))}"


def _printed(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def reasons_against(options: Mapping[str, str | None], state: State, setting: AnySetting) -> dict[str, str]:
    """Why each option is unavailable, given what it requires. One must be chosen, so if none is available, all are."""
    if not any(options.values()):
        return {}
    values = Values(state, setting)
    reasons = {name: reason for name, requires in options.items() if (reason := values.lack(requires))}
    return reasons if len(reasons) < len(options) else {}


@lru_cache(maxsize=1024)
def _names_in(formula: str) -> tuple[Formula, ...]:
    return tuple(leaf for leaf in parse_formula(formula).leaves() if isinstance(leaf, Value | Fact))


@lru_cache(maxsize=1024)
def _roll_for(formula: str, numbers: tuple[int, ...]) -> Notation:
    return rolled_as(parse_formula(formula), dict(zip(_names_in(formula), numbers, strict=True)).__getitem__)
