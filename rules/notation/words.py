"""Comparing what people type, and phrasing what they read."""

import difflib
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules.notation import limits

MINUS_SIGNS = str.maketrans("−–", "--")
SMALL_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The name without the case, accents, spaces and hyphens in which people differ."""
    letters = unicodedata.normalize("NFKD", name.translate(MINUS_SIGNS).casefold())
    return "".join(each for each in letters if not (_is_accent(each) or each.isspace() or each in "-_"))


def _is_accent(letter: str) -> bool:
    # Only this block: in other scripts a combining mark makes a different word.
    return "\u0300" <= letter <= "\u036f"


@lru_cache(maxsize=1024)
def slot(name: str) -> str:
    return "_".join(name.lower().split())


def whole_number(typed: str, digits: int = 9) -> int | None:
    """None for anything but a few plain digits. `int` would also take a sign, “1_0” or the digits of other scripts."""
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) <= digits else None


def suggestion(typed: str, names: Iterable[str]) -> str:
    """A sentence to append to a refusal, or nothing when no name is near."""
    by_fold = {fold(name): name for name in names}
    near = difflib.get_close_matches(fold(typed[: limits.NAME]), by_fold, n=1)
    return f" Did you mean “{by_fold[near[0]]}”?" if near else ""


def quoted(typed: object) -> str:
    text = str(typed)
    return f"“{text if len(text) <= 60 else text[:60] + '…'}”"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def plus(number: int) -> str:
    """The number as the next part of a sum: `+ 2`, `− 1`."""
    return f"{'−' if number < 0 else '+'} {abs(number)}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spelt(number: int) -> str:
    return SMALL_NUMBERS[number - 1] if 1 <= number <= len(SMALL_NUMBERS) else str(number)


def listing(names: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
