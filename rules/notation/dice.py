"""Reads `4d6H3+2` and its other spellings. What is not understood is refused whole."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import MINUS_SIGNS, quoted, spelt

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1_000

PART = re.compile(
    r"""(?P<sign>\+-|[+-]|^)
    (?: (?P<count>[0-9]*) d
        (?: (?P<sides>[0-9]+|%)
            (?: (?P<how>droplowest|drophighest|kh|kl|k|dl|dh|(?:pl|ph|d|h|l)(?=[0-9])|-[lh](?![0-9]))
                (?P<many>[0-9]*) )?
        )?
      | (?P<number>[0-9]+)
    )""",
    re.VERBOSE,
)
KEEPS = {"h", "k", "kh", "l", "kl"}
LEAVES_THE_LOWEST = {"l", "kl", "dh", "ph", "-h", "drophighest"}


@dataclass(frozen=True)
class Pool:
    """Dice of one kind, of which the highest or lowest `kept` count."""

    count: int
    sides: int
    kept: int
    lowest: bool = False
    sign: int = 1
    d66: bool = False

    @property
    def die_sides(self) -> list[int]:
        return [self.sides] * self.count * (2 if self.d66 else 1)

    @property
    def reading(self) -> str:
        many, is_one = spelt(self.count), self.count == 1
        if self.d66:
            return f"{many} {'pair' if is_one else 'pairs'} of 6-sided dice read as tens and units"
        dice = f"{many} {self.sides}-sided {'die' if is_one else 'dice'}"
        if self.kept == self.count:
            return dice
        return f"the {'lowest' if self.lowest else 'highest'} {spelt(self.kept)} of {dice}"


@dataclass(frozen=True)
class Notation:
    text: str
    pools: tuple[Pool, ...]
    bonus: int = 0

    def __hash__(self) -> int:
        return hash(self.text)

    @cached_property
    def die_sides(self) -> list[int]:
        """The sides of each die to be thrown, in the order in which faces are typed."""
        return [sides for pool in self.pools for sides in pool.die_sides]

    @property
    def totals(self) -> range:
        """From the lowest possible total to the highest."""
        ends = [
            sorted(pool.sign * pool.kept * face for face in ((11, 66) if pool.d66 else (1, pool.sides)))
            for pool in self.pools
        ]
        return range(self.bonus + sum(low for low, _ in ends), self.bonus + sum(high for _, high in ends) + 1)

    @property
    def reading(self) -> str:
        parts = [(pool.sign, pool.reading) for pool in self.pools]
        if self.bonus:
            parts.append((self.bonus, str(abs(self.bonus))))
        return ", ".join(f"{'plus' if sign > 0 else 'minus'} {words}" for sign, words in parts).removeprefix("plus ")


def one_die(sides: int) -> Notation:
    """Built, not read, because a die of 66 sides has no spelling."""
    return Notation(f"1d{sides}", (Pool(count=1, sides=sides, kept=1),))


@lru_cache(maxsize=256)
def parse(typed: str) -> Notation:
    text = _squeeze(typed)
    pools, bonus, position = [], 0, 0
    while position < len(text):
        part = PART.match(text, position)
        if part is None:
            raise _not_understood(text, position)
        sign = -1 if part["sign"].endswith("-") else 1
        if part["number"]:
            bonus += sign * int(part["number"])
        else:
            pools.append(_pool(part, sign))
        position = part.end()
    if not pools:
        raise RuleError("There are no dice in that. Type something like 3d6 or 4d6H3.")
    if sum(pool.count * (2 if pool.d66 else 1) for pool in pools) > MAX_DICE:
        raise RuleError(f"One roll may have at most {MAX_DICE} dice.")
    if abs(bonus) > limits.AMOUNT:
        raise RuleError(f"A roll may add or take away at most {limits.AMOUNT:,}.")
    return Notation(" ".join(typed.split()), tuple(pools), bonus)


def _squeeze(typed: str) -> str:
    if len(typed) > MAX_LENGTH:
        raise RuleError(f"A roll may be at most {MAX_LENGTH} characters long.")
    # Without its space, `2d6 3` would quietly become two dice of 63 sides.
    if gap := re.search(r"[0-9]+\s+[0-9]+", typed):
        raise RuleError(f"{quoted(gap[0])} is not understood. Put + or - between two numbers.")
    return "".join(typed.translate(MINUS_SIGNS).lower().split())


def _not_understood(text: str, position: int) -> RuleError:
    rest = text[position:]
    if re.match(r"[hl]($|[+-])", rest):
        return RuleError(
            f"{quoted(rest)} is not understood: some sites keep that die and some drop it. Add how many to keep."
        )
    place = f" in {quoted(text)}" if position else ""
    return RuleError(f"{quoted(rest)} is not understood{place}. Type something like 3d6+2 or 4d6H3.")


def _pool(part: re.Match[str], sign: int) -> Pool:
    typed = quoted(part[0].lstrip("+-"))
    if not (part["count"] or part["sides"]):
        raise RuleError(f"{typed} says neither how many dice nor how many sides.")
    dice = int(part["count"] or 1)
    sides = 100 if part["sides"] == "%" else int(part["sides"] or 6)
    if dice == 0:
        raise RuleError(f"{typed} rolls no dice.")
    if not 1 <= sides <= MAX_SIDES:
        raise RuleError(f"{typed} is not possible: a die has from 1 to {MAX_SIDES:,} sides.")
    if part["sides"] == "66":
        if part["how"]:
            raise RuleError(f"{typed} is not possible: a d66 needs both of its dice.")
        return Pool(dice, sides=6, kept=dice, sign=sign, d66=True)
    if not part["how"]:
        return Pool(dice, sides, kept=dice, sign=sign)
    many = int(part["many"] or 1)
    kept = many if part["how"] in KEEPS else dice - many
    if kept > dice:
        raise RuleError(f"{typed} keeps more dice than it rolls.")
    if kept < 1:
        raise RuleError(f"{typed} keeps no dice.")
    return Pool(dice, sides, kept, lowest=part["how"] in LEAVES_THE_LOWEST, sign=sign)
