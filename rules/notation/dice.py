"""Reads `4d6H3+2` and its other spellings. What is not understood is refused whole."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import TypeVar

from rules.notation import formulas, grammar, limits, tokens
from rules.notation.errors import RuleError
from rules.notation.formulas import Chain, Dice, Fact, Formula, Number, Value, calculate
from rules.notation.names import NO_NAMES
from rules.notation.words import MINUS_SIGNS, quoted, spelt

T = TypeVar("T")

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1_000

MOST_EXPLOSIONS = 20
# A fair die never gets this far, but a preview's die always shows 1.
MOST_REROLLS = 100
KEEPS = {"h", "k", "kh", "l", "kl", "keephighest", "keeplowest"}
LEAVES_THE_LOWEST = {"l", "kl", "dh", "ph", "-h", "drophighest", "keeplowest"}
PART = tokens.DICE
COMMAND = re.compile(r"^\s*(?:[/!](?:roll|r)\b)?\s*(?:\[\[(?P<inline>.*)\]\])?", re.IGNORECASE)
COMMENT = re.compile(r"\[[^\[\]]*\]|#.*")
SEVERAL = re.compile(r"\s*([0-9]{1,9})\s*#(.*)")
IN_WORDS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


@dataclass(frozen=True)
class Pool:
    """Dice of one kind, of which the highest or lowest `kept` count."""

    count: int
    sides: int
    kept: int
    lowest: bool = False
    sign: int = 1
    d66: bool = False
    rerolls: int = 0
    """The face that is rolled again, before any die is dropped."""
    most_rerolls: int = 0
    explodes: bool = False

    @property
    def die_sides(self) -> list[int]:
        return [self.sides] * self.count * (2 if self.d66 else 1)

    @property
    def ends(self) -> tuple[int, int]:
        low, high = (11, 66) if self.d66 else (1, self.sides * (MOST_EXPLOSIONS + 1 if self.explodes else 1))
        if self.most_rerolls > 1:
            low, high = low + (self.rerolls == low), high - (self.rerolls == high)
        return self.kept * low, self.kept * high

    @property
    def reading(self) -> str:
        many, is_one = spelt(self.count), self.count == 1
        if self.d66:
            return f"{many} {'pair' if is_one else 'pairs'} of 6-sided dice read as tens and units"
        dice = f"{many} {self.sides}-sided {'die' if is_one else 'dice'}"
        if self.rerolls:
            dice += f", each {self.rerolls} rolled again {'once' if self.most_rerolls == 1 else 'until it is none'}"
        if self.explodes:
            dice += f", each {self.sides} rolled again and added"
        if self.kept == self.count:
            return dice
        return f"the {'lowest' if self.lowest else 'highest'} {spelt(self.kept)} of {dice}"


@dataclass(frozen=True)
class Notation:
    text: str
    pools: tuple[Pool, ...]
    bonus: int = 0
    formula: Formula | None = None
    """For a roll that is more than a sum. Its dice are the `pools`, in order."""
    numbers: tuple[int, ...] = ()
    """What each name in the formula stands for, in order."""

    def __hash__(self) -> int:
        return hash(self.text)

    @cached_property
    def is_fixed(self) -> bool:
        """Whether it always throws the same number of dice."""
        return not any(pool.rerolls or pool.explodes for pool in self.pools)

    def work_out(self, pools: Iterable[T], number: Callable[[int], T], combine: Callable[[str, T, T], T]) -> T:
        """The total, from what each pool came to. It serves one roll, the ends of its range and its odds alike."""
        if self.formula is None:
            total = number(self.bonus)
            for pool, part in zip(self.pools, pools, strict=True):
                total = combine("+" if pool.sign > 0 else "-", total, part)
            return total
        dice, numbers = iter(pools), iter(self.numbers)

        def leaf(part: Formula) -> T:
            if isinstance(part, Dice):
                return next(dice)
            return number(part.number if isinstance(part, Number) else next(numbers))

        return self.formula.work_out(leaf, combine)

    @cached_property
    def die_sides(self) -> list[int]:
        """The sides of each die to be thrown, in the order in which faces are typed."""
        return [sides for pool in self.pools for sides in pool.die_sides]

    @property
    def totals(self) -> range:
        """From the lowest possible total to the highest."""
        low, high = self.work_out((pool.ends for pool in self.pools), lambda number: (number, number), _ends)
        return range(low, high + 1)

    @property
    def reading(self) -> str:
        if self.formula:
            return _reading(self.formula, iter(self.pools), iter(self.numbers))
        parts = [(pool.sign, pool.reading) for pool in self.pools]
        if self.bonus:
            parts.append((self.bonus, str(abs(self.bonus))))
        return ", ".join(f"{'plus' if sign > 0 else 'minus'} {words}" for sign, words in parts).removeprefix("plus ")


def one_die(sides: int) -> Notation:
    """Built, not read, because a die of 66 sides has no spelling."""
    return Notation(f"1d{sides}", (Pool(count=1, sides=sides, kept=1),))


@lru_cache(maxsize=256)
def parse(typed: str) -> Notation:
    times, notation = parse_several(typed)
    if times is not None:
        raise RuleError(f"{quoted(typed)} is several rolls, which only the dice roller takes.")
    return notation


def parse_several(typed: str) -> tuple[int | None, Notation]:
    """`6#3d6` is six rolls, and never one sum. For a single roll the count is None."""
    if len(typed) > MAX_LENGTH:
        raise RuleError(f"A roll may be at most {MAX_LENGTH} characters long.")
    text = COMMAND.sub(lambda command: command["inline"] or "", typed, count=1)
    several = SEVERAL.fullmatch(text)
    text = " ".join(COMMENT.sub(" ", several[2] if several else text).split())
    notation = replace(rolled_as(_read(text)), text=text)
    if several and not 0 < int(several[1]) * len(notation.die_sides) <= MAX_DICE:
        raise RuleError(f"Ask for at least one roll, and for at most {MAX_DICE} dice in all.")
    return int(several[1]) if several else None, notation


def _read(text: str) -> Formula:
    # Without its space, `2d6 3` would quietly become two dice of 63 sides.
    if gap := re.search(r"[0-9]+\s+[0-9]+", text):
        raise RuleError(f"{quoted(gap[0])} is not understood. Put + or - between two numbers.")
    try:
        formula = formulas.whole(grammar.parse(text, "roll", NO_NAMES), NO_NAMES) if text else Number(0)
    except grammar.NotUnderstoodError as error:
        raise _not_understood(text, error.position) from None
    if not formula.has_dice:
        raise RuleError("There are no dice in that. Type something like 3d6 or 4d6H3.")
    return formula


def rolled_as(formula: Formula, value_of: Callable[[Formula], int] = lambda name: 0) -> Notation:
    """The roll for a formula, with what its names stand for just now."""
    leaves = list(formula.leaves())
    pools = tuple(_pool(leaf) for leaf in leaves if isinstance(leaf, Dice))
    if sum(len(pool.die_sides) for pool in pools) > MAX_DICE:
        raise RuleError(f"One roll may have at most {MAX_DICE} dice.")
    terms = list(_terms(formula, 1))
    if not all(isinstance(term, Dice | Number) for _, term in terms):
        numbers = tuple(value_of(leaf) for leaf in leaves if isinstance(leaf, Value | Fact))
        return Notation(str(formula), pools, formula=formula, numbers=numbers)
    bonus = sum(sign * term.number for sign, term in terms if isinstance(term, Number))
    if abs(bonus) > limits.AMOUNT:
        raise RuleError(f"A roll may add or take away at most {limits.AMOUNT:,}.")
    signs = [sign for sign, term in terms if isinstance(term, Dice)]
    return Notation(
        str(formula), tuple(replace(pool, sign=sign) for pool, sign in zip(pools, signs, strict=True)), bonus
    )


def dice_in(formula: Formula) -> list[Notation]:
    """Each of its dice terms alone."""
    dice = (leaf for leaf in formula.leaves() if isinstance(leaf, Dice))
    return [Notation(f"{leaf.text} {leaf.advantage}".strip(), (_pool(leaf),)) for leaf in dice]


def _terms(formula: Formula, sign: int) -> Iterator[tuple[int, Formula]]:
    parts = formula.joined_by("+", "-")
    for how, part in parts:
        yield from _terms(part, -sign if how == "-" else sign) if len(parts) > 1 else [(sign, part)]


def _ends(sign: str, one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    if sign not in (*IN_WORDS, "min", "max"):
        return 0, 1
    divisors = [number for number in (-1, 0, 1) if other[0] <= number <= other[1]]
    results = [calculate(sign, *pair) for pair in product(one, (*other, *divisors))]
    return min(results), max(results)


def _reading(formula: Formula, pools: Iterator[Pool], numbers: Iterator[int]) -> str:
    def inner(part: Formula) -> str:
        words = _reading(part, pools, numbers)
        is_loose = isinstance(part, Chain) and part.rest[0][0] not in ("*", "/", "min", "max")
        return f"({words})" if is_loose else words

    match formula:
        case Chain(first, rest) if rest[0][0] in ("min", "max"):
            which = "least" if rest[0][0] == "min" else "greatest"
            return f"(the {which} of {'; '.join([inner(first), *(inner(part) for _, part in rest)])})"
        case Chain(first, rest):
            words = ", ".join([inner(first), *(f"{IN_WORDS.get(sign, sign)} {inner(part)}" for sign, part in rest)])
            return words.removeprefix("0, ") if rest[0][0] == "-" else words
        case Dice():
            return next(pools).reading
        case Value(name, is_modifier):
            return f"{name}{' modifier' * is_modifier} {next(numbers):,}".replace(" -", " −")
        case Fact(verb, name):
            return f"{next(numbers)} for “{verb} {name}”"
    return formula.written(str)


def _not_understood(text: str, position: int) -> RuleError:
    rest, squeezed = ("".join(part.translate(MINUS_SIGNS).lower().split()) for part in (text[position:], text))
    if re.match(r"[hl]($|[+-])", rest):
        return RuleError(
            f"{quoted(rest)} is not understood: some sites keep that die and some drop it. Add how many to keep."
        )
    place = f" in {quoted(squeezed)}" if position else ""
    return RuleError(f"{quoted(rest)} is not understood{place}. Type something like 3d6+2 or 4d6H3.")


@lru_cache(maxsize=1024)
def _pool(dice: Dice) -> Pool:
    part, typed = PART.fullmatch(dice.text), quoted("".join(dice.text.lower().split()))
    assert part, "the grammar found it by this pattern"
    if not (part["count"] or part["sides"]):
        raise RuleError(f"{typed} says neither how many dice nor how many sides.")
    count, sides = int(part["count"] or 1), 100 if part["sides"] == "%" else int(part["sides"] or 6)
    if count == 0:
        raise RuleError(f"{typed} rolls no dice.")
    if count > MAX_DICE:
        raise RuleError(f"One roll may have at most {MAX_DICE} dice.")
    if not 1 <= sides <= MAX_SIDES:
        raise RuleError(f"{typed} is not possible: a die has from 1 to {MAX_SIDES:,} sides.")
    if part["sides"] == "66":
        if part["how"] or part["again"] or part["explodes"] or dice.advantage:
            raise RuleError(f"{typed} is not possible: a d66 needs both of its dice.")
        return Pool(count, sides=6, kept=count, d66=True)
    return _keeping(_rolled_again(Pool(count, sides, kept=count), part, typed), part, dice.advantage, typed)


def _rolled_again(pool: Pool, part: re.Match[str], typed: str) -> Pool:
    if part["explodes"] and (part["how"] or part["again"]):
        raise RuleError(f"{typed} is not understood: sites disagree on how dice explode when some are set aside.")
    if not part["again"]:
        return replace(pool, explodes=bool(part["explodes"]))
    if not 1 <= int(part["face"]) <= pool.sides or pool.sides == 1:
        raise RuleError(f"{typed} is not possible: it must roll one of the die’s several faces again.")
    return replace(pool, rerolls=int(part["face"]), most_rerolls=MOST_REROLLS if part["again"].lower() == "rr" else 1)


def _keeping(pool: Pool, part: re.Match[str], advantage: str, typed: str) -> Pool:
    how = "".join((part["how"] or "").lower().split())
    if advantage:
        if pool.count > 1 or how or pool.explodes:
            raise RuleError(f"“{advantage}” needs a roll with just one die, and {typed} is more than that.")
        return replace(pool, count=2, lowest=advantage == "dis")
    if not how:
        return pool
    many = int(part["many"] or 1)
    kept = many if how in KEEPS else pool.count - many
    if kept > pool.count:
        raise RuleError(f"{typed} keeps more dice than it rolls.")
    if kept < 1:
        raise RuleError(f"{typed} keeps no dice.")
    return replace(pool, kept=kept, lowest=how in LEAVES_THE_LOWEST)
