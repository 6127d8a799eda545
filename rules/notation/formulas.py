"""A formula gives a whole number: `12 + Strength + Agility`, `max(1, 5 + Con)`, `2d6 - terms`."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeVar, cast

from lark import Token

from rules.notation import grammar, limits
from rules.notation.errors import RuleError
from rules.notation.grammar import Node
from rules.notation.names import NO_NAMES, Kind, Names, stored
from rules.notation.words import quoted

T = TypeVar("T")

MAX_LENGTH = 500
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda number, divisor: number // divisor if divisor else 0,
    "min": min,
    "max": max,
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
    "and": lambda one, other: bool(one and other),
    "or": lambda one, other: bool(one or other),
}
SPELLINGS = {"x": "*", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!=", "==": "="}
SPLIT_BY_A_COMMA = " If a comma has split it in YAML, put the whole of it in quotes."


@dataclass(frozen=True)
class Formula:
    words: tuple["str | Value | Fact", ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """As it was typed, but with each name in full."""

    def __str__(self) -> str:
        return self.written(str)

    def written(self, name: Callable[["Value | Fact"], str]) -> str:
        return "".join(word if isinstance(word, str) else name(word) for word in self.words or [self.as_word()])

    def as_word(self) -> "str | Value | Fact":
        raise NotImplementedError

    def leaves(self) -> Iterator["Formula"]:
        yield self

    @property
    def has_dice(self) -> bool:
        return any(isinstance(leaf, Dice) for leaf in self.leaves())

    @property
    def names(self) -> list[str]:
        return [leaf.name for leaf in self.leaves() if isinstance(leaf, Value)]

    def joined_by(self, *signs: str) -> list[tuple[str, "Formula"]]:
        """Its parts, if these are all that join them: the terms of a sum, or the conditions of an `and`."""
        return [(signs[0], self)]

    def work_out(self, leaf: Callable[["Formula"], T], combine: Callable[[str, T, T], T]) -> T:
        """A number, the least and greatest that it can be, or the odds of each, according to these two."""
        return leaf(self)

    def value(self, leaf: Callable[["Formula"], int]) -> int:
        """`work_out` for whole numbers, which is by far its most common use."""
        return leaf(self)


@dataclass(frozen=True)
class Number(Formula):
    number: int

    def as_word(self) -> str:
        return str(self.number)

    def value(self, leaf: Callable[[Formula], int]) -> int:
        return self.number


@dataclass(frozen=True)
class Dice(Formula):
    text: str
    advantage: Literal["", "adv", "dis"] = ""

    def as_word(self) -> str:
        return self.text


@dataclass(frozen=True)
class Value(Formula):
    name: str
    is_modifier: bool = False

    def as_word(self) -> "Value":
        return self

    def __str__(self) -> str:
        if self.words:
            return self.written(str)
        return f"mod({stored(self.name)})" if self.is_modifier else stored(self.name)


@dataclass(frozen=True)
class Fact(Formula):
    verb: Literal["has", "served"]
    name: str

    def as_word(self) -> "Fact":
        return self

    def __str__(self) -> str:
        return self.written(str) if self.words else f"{self.verb} {stored(self.name)}"


@dataclass(frozen=True)
class Chain(Formula):
    """Worked out from left to right. `not x` is `x = 0`, and `-x` is `0 - x`."""

    first: Formula
    rest: tuple[tuple[str, Formula], ...]

    def leaves(self) -> Iterator[Formula]:
        yield from self.first.leaves()
        for _, part in self.rest:
            yield from part.leaves()

    def joined_by(self, *signs: str) -> list[tuple[str, Formula]]:
        return [(signs[0], self.first), *self.rest] if self.rest[0][0] in signs else [(signs[0], self)]

    def work_out(self, leaf: Callable[[Formula], T], combine: Callable[[str, T, T], T]) -> T:
        result = self.first.work_out(leaf, combine)
        for sign, part in self.rest:
            result = combine(sign, result, part.work_out(leaf, combine))
        return result

    def value(self, leaf: Callable[[Formula], int]) -> int:
        result = self.first.value(leaf)
        for sign, part in self.rest:
            result = calculate(sign, result, part.value(leaf))
        return result


def calculate(sign: str, one: int, other: int) -> int:
    return max(-limits.AMOUNT, min(int(OPERATIONS[sign](one, other)), limits.AMOUNT))


@lru_cache(maxsize=8192)
def parse_formula(text: str) -> Formula:
    """For text that was checked and stored."""
    return read(text, NO_NAMES)


def read(typed: str, names: Names) -> Formula:
    # What is stored has each name in full, and so may be longer than what was typed.
    if len(typed) > (MAX_LENGTH if names.knows_any else 2 * MAX_LENGTH):
        raise RuleError(f"A formula may be at most {MAX_LENGTH} characters long.")
    try:
        return whole(grammar.parse(typed, "formula", names), names)
    except grammar.NotUnderstoodError as error:
        place = f" in {quoted(typed)}" if error.position else ""
        advice = SPLIT_BY_A_COMMA if typed.count("(") > typed.count(")") else " Type something like 10 + mod(Strength)."
        raise RuleError(f"{quoted(typed[error.position :].strip())} is not understood{place}.{advice}") from None


def whole(tree: Node, names: Names) -> Formula:
    """A formula or a roll, which may end in `adv` or `dis`."""
    body, *advantage = tree.children
    if not advantage:
        return build(body, names)
    if sum(token.type == "DICE" for token in _tokens(tree)) != 1:
        raise RuleError(f"{quoted(advantage[0])} needs a roll with just one die.")
    formula = _Builder(names, cast(Literal["adv", "dis"], str(advantage[0])[:3].lower())).build(body)
    return _worded(formula, (*(formula.words or [formula.as_word()]), f" {str(advantage[0]).strip()}"))


def build(tree: Node | Token, names: Names) -> Formula:
    formula = _Builder(names).build(tree)
    if len(str(formula)) > 2 * MAX_LENGTH:
        raise RuleError(f"A formula may be at most {MAX_LENGTH} characters long.")
    return formula


def name_in(token: Node | Token, names: Names, kind: Kind) -> str:
    typed = " ".join(str(token).split())
    return names.spelt(typed[1:-1] if typed[0] == '"' == typed[-1] and len(typed) > 2 else typed, kind)


def number_in(typed: object) -> int:
    number = int(re.sub(r"[^0-9-]", "", str(typed)))
    if abs(number) > limits.AMOUNT:
        raise RuleError(f"A number may be at most {limits.AMOUNT:,}.")
    return number


def _tokens(tree: Node | Token) -> list[Token]:
    return [tree] if isinstance(tree, Token) else [token for child in tree.children for token in _tokens(child)]


def _worded(formula: Formula, words: tuple[str | Value | Fact, ...]) -> Formula:
    fields = {name: value for name, value in vars(formula).items() if name != "words"}
    return type(formula)(**fields, words=words)


@dataclass(frozen=True)
class _Builder:
    names: Names
    advantage: Literal["", "adv", "dis"] = ""

    def build(self, tree: Node | Token) -> Formula:
        if isinstance(tree, Token):
            return self._leaf(tree)
        first, *rest = tree.children
        if tree.data == "modifier":
            return Value(name_in(rest[0], self.names, "attribute"), is_modifier=True)
        if tree.data == "fact":
            verb = cast(Literal["has", "served"], str(first).lower())
            return Fact(verb, name_in(rest[0], self.names, "thing" if verb == "has" else "career"))
        parts = [self.build(child) if _is_operand(child) else child for child in tree.children]
        return _worded(_joined(str(tree.data), parts), self._words(tree, parts))

    def _leaf(self, token: Token) -> Formula:
        if token.type == "NUMBER":
            return Number(number_in(token))
        if token.type == "DICE":
            return Dice(" ".join(token.split()), self.advantage)
        return Value(name_in(token, self.names, "value"))

    def _words(self, tree: Node, parts: list[Formula | Node | Token]) -> tuple[str | Value | Fact, ...]:
        words: list[str | Value | Fact] = []
        end, needs_space = None, False
        for child, part in zip(tree.children, parts, strict=True):
            tokens = _tokens(child)
            # Straight after a name, a bare minus would be read as a hyphen.
            is_hyphen = part == "-" and bool(words) and isinstance(words[-1], Value)
            if words and (tokens[0].start_pos != end or is_hyphen or needs_space):
                words.append(" ")
            words += (part.words or (part.as_word(),)) if isinstance(part, Formula) else (str(part),)
            end, needs_space = tokens[-1].end_pos, is_hyphen
        return tuple(words)


def _is_operand(child: Node | Token) -> bool:
    return not isinstance(child, Token) or child.type in ("NUMBER", "DICE", "VALUE")


def _joined(rule: str, parts: list[Formula | Node | Token]) -> Formula:
    first, *others = (part for part in parts if isinstance(part, Formula))
    signs = [str(part).lower() for part in parts if not isinstance(part, Formula)]
    match rule:
        case "signed":
            return Chain(Number(0), (("-", first),)) if signs == ["-"] else first
        case "denial":
            return Chain(first, (("=", Number(0)),))
        case "at_least":
            return Chain(first, ((">=", Number(number_in(signs[0]))),))
        case "brackets" | "function":
            return Chain(first, tuple((signs[0][:3], other) for other in others)) if others else first
    return Chain(first, tuple((SPELLINGS.get(sign, sign), other) for sign, other in zip(signs, others, strict=True)))
