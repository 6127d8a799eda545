"""The names that effects, checks and formulas may use in one game, however they are typed."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from rules.notation import doubts, formulas, limits
from rules.notation.dice import rolled_as
from rules.notation.effects import (
    AGE,
    CREDITS,
    Adjustment,
    CareerMove,
    Change,
    Effect,
    Level,
    OnSuccess,
    ShortCheck,
    Train,
    parts_of,
    show,
)
from rules.notation.errors import RuleError
from rules.notation.names import JOINING_WORDS, Kind, Names
from rules.notation.reading import MAX_BEFORE_COLON, parse_effect, read_check, read_effect
from rules.notation.words import fold, quoted, suggestion

LEVEL = "level"
OF_A_LIFE = (AGE, "terms", "careers", "rank", "terms here", "leaving")
RESERVED = frozenset(map(fold, (*JOINING_WORDS, *OF_A_LIFE, LEVEL, CREDITS)))
NAME_MAY_END = re.compile(r"(?<=[^\s-])(?:(?<=\W)|(?=\W|$)|(?<=\D)(?=\d)|(?<=\d)(?=or))")


@dataclass(frozen=True)
class OwnNames:
    """What a pack adds to the names of its attributes and skills. Each mapping is from a spelling to the name."""

    figures: Mapping[str, str]
    pools: frozenset[str]
    tables: Mapping[str, str]
    careers: Mapping[str, str]
    things: Callable[[], Iterable[str]]
    """All else that a character may be said to have. Most packs never ask."""


NO_OWN_NAMES = OwnNames({}, frozenset(), {}, {}, tuple)


class Vocabulary(Names):
    knows_any = True

    def __init__(
        self,
        *,
        attributes: Sequence[str],
        skills: Sequence[str] = (),
        former_skills: Mapping[str, str] | None = None,
        aliases: Mapping[str, str] | None = None,
        money: str = CREDITS,
        lifepath: bool = False,
        skill_levels: bool = False,
        own: OwnNames = NO_OWN_NAMES,
        difficulties: Mapping[str, int] | None = None,
        roll_under: bool = False,
    ) -> None:
        self.attributes, self.skills, self.money, self.lifepath = tuple(attributes), tuple(skills), money, lifepath
        self.skill_levels, self.own = skill_levels or lifepath, own
        self.difficulties, self.roll_under = difficulties, roll_under
        self._skills = _folded(former_skills or {}) | _folded({name: name for name in skills})
        self._attributes = _spellings({name: name for name in attributes} | dict(aliases or {}))
        self._aliases, self._figures = _folded(aliases or {}), _folded(own.figures)
        counters = {fold(money): CREDITS, CREDITS: CREDITS, "credit": CREDITS}
        numbers = {**self._attributes, **self._figures, **self._attributes_in_full, **self._skills}
        self._names: dict[Kind, dict[str, str]] = {
            "attribute": self._attributes,
            "skill": self._skills,
            "subject": counters | {AGE: AGE} | numbers,
            "value": _folded({name: name for name in (LEVEL, *(OF_A_LIFE if lifepath else ()))}) | counters | numbers,
            "table": _folded(own.tables),
            "career": _folded(own.careers),
        }
        self._read: dict[str, str] = {}
        self._formulas: dict[tuple[str, bool], str] = {}
        self._misses: int | None = None
        self._warnings: list[str] | None = None
        self._typed = ""

    def for_one_reading(self, warnings: list[str] | None = None) -> Self:
        """A copy that counts its own misses, and puts what is legal but probably not meant into `warnings`."""
        reading = copy(self)
        reading._read, reading._formulas, reading._misses, reading._warnings = {}, {}, 0, warnings
        return reading

    def warn(self, sentence: str) -> None:
        if self._warnings is not None and sentence not in self._warnings:
            self._warnings.append(sentence)

    # What people type.

    def attribute(self, typed: str) -> str:
        if name := self._attributes.get(fold(typed)):
            return name
        advice = suggestion(typed, self.attributes) or f" They are {', '.join(self.attributes)}."
        raise RuleError(f"{quoted(typed)} is not an attribute.{advice}")

    def skill(self, typed: str) -> str:
        return self.spelt(typed, "skill")

    def effect(self, typed: str) -> str:
        """The effect in its one standard spelling, which is how it is stored."""
        if type(typed) is str and typed in self._read:
            return self._read[typed]
        # A vocabulary is shared between threads, so only a copy may hold where this was typed.
        reading = self if type(typed) is str else copy(self)
        if reading is not self:
            reading._typed = typed
        effect = read_effect(typed, reading)
        for part in parts_of(effect):
            self._require_sense(part)
            for doubt in doubts.in_effect(part, self):
                reading._doubt(doubt)
        stored = str(effect)
        if len(stored) > MAX_BEFORE_COLON:
            # With each name in full it may have grown past what can be read again.
            parse_effect(stored)
        if reading is self and len(self._read) < limits.LIST * 10:
            self._read[typed] = stored
        return stored

    def formula(self, typed: str, *, dice: bool = False) -> str:
        if (typed, dice) in self._formulas:
            return self._formulas[typed, dice]
        formula = formulas.read(typed, self)
        if formula.has_dice and not dice:
            raise RuleError(
                f"{quoted(formula)} has dice, and this is worked out afresh each time. "
                "To roll a figure once, leave its formula empty and give a step an effect such as “Luck +1d6”."
            )
        rolled_as(formula)
        for doubt in doubts.in_formula(formula, self):
            self.warn(doubt)
        if self._misses is not None:
            self._formulas[typed, dice] = str(formula)
        return str(formula)

    def check(self, typed: str) -> ShortCheck:
        return read_check(typed, self)

    # What is stored.

    def is_taken(self, name: str) -> bool:
        return fold(name) in self._skills or fold(name) in self._attributes

    def is_attribute_in_full(self, name: str) -> bool:
        return fold(name) in self._attributes_in_full or fold(name) in self._aliases

    def is_skill(self, name: str) -> bool:
        return fold(name) in self._skills

    def is_figure(self, name: str) -> bool:
        return fold(name) in self._figures

    def is_known(self, name: str, kind: Kind) -> bool:
        return fold(name) in self._of_kind(kind)

    def name_now(self, stored: str, kind: Kind = "skill") -> str:
        """The present name of something that may have been renamed. An unknown name stays as it is."""
        return self._of_kind(kind).get(fold(stored), stored)

    def as_now(self, stored: str, *, with_secrets: bool = False) -> str:
        """A stored effect as a person should read it today: with present names, and the campaign's word for money."""
        if now := self._read.get(stored):
            return show(now, self.money, with_secrets=with_secrets)
        with suppress(RuleError):
            stored = self.effect(stored)
        return show(stored, self.money, with_secrets=with_secrets)

    # What the grammar asks.

    def ends(self, text: str, start: int, kind: Kind) -> Iterator[int]:
        known, window = self._of_kind(kind), text[start : start + limits.NAME + 20].partition("+")[0]
        for place in reversed(list(NAME_MAY_END.finditer(window))):
            if fold(window[: place.end()]) in known:
                yield start + place.end()

    def spelt(self, typed: str, kind: Kind) -> str:
        if kind == "attribute":
            return self.attribute(typed)
        if name := self._of_kind(kind).get(fold(typed)):
            return name
        if kind == "thing":
            return limits.clean_name(typed)
        if kind == "value" and fold(typed) in map(fold, OF_A_LIFE):
            raise RuleError(f"{quoted(typed)} belongs to the lifepath, and this character has none.")
        if kind == "value" and typed.lower().startswith(("has ", "served ")):
            raise RuleError(f"To count {quoted(typed)} in a sum, put it in brackets.")
        what = {
            "subject": "a skill or an attribute",
            "value": "an attribute, a skill or a figure",
            "skill": "a skill in this pack",
        }.get(kind, f"a {kind} in this pack")
        names = [self.money if name == CREDITS else name for name in self._of_kind(kind).values()]
        raise RuleError(f"{quoted(typed)} is not {what}.{self._suggestion(typed, names)}")

    def means_a_level(self, subject: str, number: int) -> bool:
        if not (self.skill_levels and self.is_skill(subject)):
            return False
        if number == 0 or isinstance(self._typed, doubts.Pasted):
            return True
        self._doubt(doubts.about_a_dash(subject, number))
        return False

    def is_effect(self, typed: str) -> bool:
        with suppress(RuleError):
            # With its suggestions used up, since nobody reads this refusal.
            quietly = self.for_one_reading()
            quietly._misses = limits.AMOUNT
            return bool(quietly.effect(str(typed)))
        return False

    def _of_kind(self, kind: Kind) -> dict[str, str]:
        return self._things if kind == "thing" else self._names[kind]

    @cached_property
    def _things(self) -> dict[str, str]:
        return _folded({name: name for name in self.own.things()}) | self._skills

    @property
    def _attributes_in_full(self) -> dict[str, str]:
        return {fold(name): name for name in self.attributes}

    def _doubt(self, sentence: str) -> None:
        if isinstance(self._typed, doubts.FromAPage):
            raise RuleError(sentence)
        self.warn(sentence)

    def _suggestion(self, typed: str, names: Sequence[str]) -> str:
        """Finding one is slow, and a pack may have thousands of misses of which only the first are shown."""
        if self._misses is None:
            return suggestion(typed, names)
        self._misses += 1
        return suggestion(typed, names) if self._misses <= 2 * limits.PROBLEMS else ""

    def _require_sense(self, effect: Effect) -> None:
        match effect:
            case Level(name, level) if not self.is_skill(name):
                raise RuleError(f"Only a skill can be set to a level. Did you mean “{name} +{level}”?")
            case Change(subject, amount) if subject == AGE and amount < 0:
                raise RuleError("Years can pass, but they cannot be taken back.")
            case Adjustment(subject, "damage" | "heal", _) if subject not in self.own.pools:
                raise RuleError(f"Only a pool can take damage or heal, and {quoted(subject)} is not one.")
            case Adjustment(subject, "=", _) if subject == AGE or self.is_skill(subject):
                raise RuleError(f"Only a figure, an attribute or the money can be set, and {quoted(subject)} is none.")
            case Train(skill) if self.skill_levels:
                raise RuleError(f"“train” belongs to the array. Did you mean “{skill} 0”?")
            case OnSuccess(check, _) if check.difficulty is None and not self.roll_under:
                raise RuleError(f"“check {check}” needs a difficulty, such as “check {check} 10+”.")
        if self._needs_a_lifepath(effect):
            raise RuleError(f"“{effect}” belongs to the lifepath, and this character has none.")
        if isinstance(effect, Adjustment):
            rolled_as(effect.amount)

    def _needs_a_lifepath(self, effect: Effect) -> bool:
        subject = effect.subject if isinstance(effect, Change | Adjustment) else None
        if isinstance(effect, CareerMove) or subject == AGE:
            return not self.lifepath
        is_a_level = isinstance(effect, Level) or subject == "" or (subject is not None and self.is_skill(subject))
        return is_a_level and not self.skill_levels


def _folded(spellings: Mapping[str, str]) -> dict[str, str]:
    return {fold(spelling): name for spelling, name in spellings.items()}


def _spellings(names: Mapping[str, str]) -> dict[str, str]:
    """Each name in full, and its first three letters where they belong to one attribute alone."""
    full = _folded(names)
    short = {
        key[:3]: name
        for key, name in full.items()
        if key[:3] not in RESERVED and {full[other] for other in full if other[:3] == key[:3]} == {name}
    }
    return short | full
