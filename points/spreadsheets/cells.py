"""Amounts, currencies and dates, as people type them."""

import re
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache

from campaigns import dates
from campaigns.models import Currency
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import MINUS_SIGNS, fold, quoted

CURRENCIES = {
    **dict.fromkeys(("spe", "spes", "spepoints", "specialpoint", "specialpoints"), Currency.SPE),
    **dict.fromkeys(
        ("fraction", "fractions", "fractionpoint", "fractionpoints", "fractionpts", "fractional", "fp", "fps", "frac"),
        Currency.FRACTION,
    ),
    **dict.fromkeys(("xp", "exp", "experience", "experiencepoints"), Currency.XP),
}
AMOUNT = re.compile(r"([+-]?) ?([0-9]{1,12}|[1-9][0-9]{0,2}(?:[, '’][0-9]{3})+)(?:[.,]0{1,2})?")
DOT_BEFORE_THREE = re.compile(r"[+-]?[0-9]{1,3}(\.[0-9]{3})+")
EXPONENT = re.compile(r"[+-]?[0-9]{1,3}(?:\.[0-9]{1,17})?[eE][+-]?[0-9]{1,2}")
ANY_NUMBER = re.compile(rf"[+-]? ?[0-9]+(?:[.,][0-9]+|(?:[., '’][0-9]{{3}})+(?:[.,][0-9]+)?)?|{EXPONENT.pattern}")
WITH_A_UNIT = re.compile(r"([A-Za-z ]*?) ?([^A-Za-z]+?) ?([A-Za-z][A-Za-z ]*\.?|)")
PLAIN_UNITS = ("", "pt", "pts", "point", "points")
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | MINUS_SIGNS
EXCEL_DAY, EXCEL_EPOCH = re.compile(r"([2-7][0-9]{4})(?:\.[0-9]+)?"), date(1899, 12, 30)
RUN_TOGETHER = re.compile(r"((?:19|20)[0-9]{2})([01][0-9])([0-3][0-9])")
OUT_OF_RANGE = f"An amount is not 0, and at most {limits.AMOUNT:,} either way."
LONGEST_NUMBER = 40


def currency_named(typed: str) -> Currency | None:
    return CURRENCIES.get(fold(typed[: limits.NAME]).rstrip(".:"))


def currency(typed: str) -> Currency:
    if found := currency_named(typed):
        return found
    raise RuleError(f"{quoted(typed)} is not SPE, fraction or XP." if typed else "The currency is missing.")


def split_amount(typed: str) -> tuple[str, Currency | None]:
    """The number with its sign in front, and the currency if that is written beside it."""
    return _split_amount(typed) if len(typed) <= LONGEST_NUMBER else ("", None)


@lru_cache(maxsize=4096)
def _split_amount(typed: str) -> tuple[str, Currency | None]:
    text, named = " ".join(typed.translate(NARROW).removeprefix("'").split()), None
    if parts := WITH_A_UNIT.fullmatch(text):
        unit = fold(parts[1] + parts[3]).rstrip(".")
        if unit in CURRENCIES or unit in PLAIN_UNITS:
            text, named = parts[2], CURRENCIES.get(unit)
    return re.sub(r"^\((.*)\)$|^([0-9].*?) ?-$", r"-\1\2", text), named


def is_number(typed: str) -> bool:
    """Whole or not."""
    return bool(typed and ANY_NUMBER.fullmatch(split_amount(typed)[0]))


def number(typed: str) -> int:
    text, _ = split_amount(typed)
    if DOT_BEFORE_THREE.fullmatch(text):
        raise RuleError(f"The dot in {quoted(typed)} could mark thousands or a fraction. Leave it out.")
    if parts := AMOUNT.fullmatch(text):
        found = int(parts[1] + re.sub(r"[^0-9]", "", parts[2]))
    elif EXPONENT.fullmatch(text) and Decimal(text) == int(Decimal(text)):
        found = int(Decimal(text))
    else:
        raise RuleError(f"The amount {quoted(typed)} is not a whole number." if typed else "The amount is missing.")
    if abs(found) > limits.AMOUNT:
        raise RuleError(OUT_OF_RANGE)
    return found


def amount(typed: str) -> int:
    if found := number(typed):
        return found
    raise RuleError(OUT_OF_RANGE)


def day(typed: str, order: dates.DateOrder) -> date:
    if not typed:
        raise RuleError("The date is missing.")
    # A cell that has lost its format shows Excel's count of days.
    if counted := EXCEL_DAY.fullmatch(typed):
        return EXCEL_EPOCH + timedelta(days=int(counted[1]))
    together = RUN_TOGETHER.fullmatch(typed)
    return dates.read("-".join(together.groups()) if together else typed.translate(NARROW), order)
