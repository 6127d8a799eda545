"""Amounts, currencies and dates, as people type them."""

import re
from datetime import date, datetime, timedelta
from typing import Literal

from dateutil import parser

from campaigns.models import Currency
from rules import limits
from rules.errors import RuleError
from rules.words import MINUS_SIGNS, fold, quoted

DateOrder = Literal["dmy", "mdy"]

CURRENCIES = {
    **dict.fromkeys(("spe", "spes", "specialpoint", "specialpoints"), Currency.SPE),
    **dict.fromkeys(("fraction", "fractions", "fractionpoint", "fractionpoints", "fp", "frac"), Currency.FRACTION),
    **dict.fromkeys(("xp", "exp", "experience", "experiencepoints"), Currency.XP),
}
AMOUNT = re.compile(r"([+-]?) ?([0-9]{1,12}|[1-9][0-9]{0,2}(?:[, '’][0-9]{3})+)(?:[.,]0{1,2})?")
DOT_BEFORE_THREE = re.compile(r"[+-]?[0-9]{1,3}(\.[0-9]{3})+")
TIME = r"(?:[T ,]+[0-9]{1,2}:[0-9]{2}.*)?"
YEAR_FIRST = re.compile(rf"([0-9]{{4}})[-/.]([0-9]{{1,2}})[-/.]([0-9]{{1,2}}){TIME}")
YEAR_LAST = re.compile(rf"([0-9]{{1,2}})[-/.] ?([0-9]{{1,2}})[-/.] ?([0-9]{{4}}|[0-9]{{2}}){TIME}")
EXCEL_DAY, EXCEL_EPOCH = re.compile(r"[2-7][0-9]{4}"), date(1899, 12, 30)


def currency(typed: str) -> Currency:
    if found := CURRENCIES.get(fold(typed)):
        return found
    raise RuleError(f"{quoted(typed)} is not SPE, fraction or XP." if typed else "The currency is missing.")


def amount(typed: str) -> int:
    text = re.sub(r"^\((.*)\)$", r"-\1", " ".join(typed.translate(MINUS_SIGNS).removeprefix("'").split()))
    if DOT_BEFORE_THREE.fullmatch(text):
        raise RuleError(f"The dot in {quoted(typed)} could mark thousands or a fraction. Leave it out.")
    parts = AMOUNT.fullmatch(text)
    if parts is None:
        raise RuleError(f"The amount {quoted(typed)} is not a whole number." if typed else "The amount is missing.")
    number = int(parts[1] + re.sub(r"[^0-9]", "", parts[2]))
    if not 0 < abs(number) <= limits.AMOUNT:
        raise RuleError(f"An amount is not 0, and at most {limits.AMOUNT:,} either way.")
    return number


def order_shown_by(typed: str) -> DateOrder | None:
    """A number over 12 can only be the day."""
    parts = YEAR_LAST.fullmatch(typed)
    first, second = (int(parts[1]), int(parts[2])) if parts else (0, 0)
    return "dmy" if first > 12 >= second else "mdy" if second > 12 >= first else None


def could_be_either(typed: str) -> bool:
    parts = YEAR_LAST.fullmatch(typed)
    return bool(parts and int(parts[1]) != int(parts[2]) and max(int(parts[1]), int(parts[2])) <= 12)


def day(typed: str, order: DateOrder) -> date:
    if not typed:
        raise RuleError("The date is missing.")
    try:
        return _day(" ".join(typed.split()), order)
    except (ValueError, OverflowError):
        raise RuleError(f"{quoted(typed)} is not a date. Write it like 2024-03-25.") from None


def _day(text: str, order: DateOrder) -> date:
    if parts := YEAR_FIRST.fullmatch(text):
        return date(*map(int, parts.groups()))
    if parts := YEAR_LAST.fullmatch(text):
        pattern = ("%d %m " if order == "dmy" else "%m %d ") + ("%Y" if len(parts[3]) == 4 else "%y")
        return datetime.strptime(" ".join(parts.groups()), pattern).date()  # noqa: DTZ007
    if EXCEL_DAY.fullmatch(text):
        return EXCEL_EPOCH + timedelta(days=int(text))
    return _in_words(text)


def _in_words(text: str) -> date:
    """The parser fills in what is missing, so it is asked twice, with different fillings."""
    if len(text) > limits.NAME or not re.search(r"[A-Za-z]{3}", text):
        raise ValueError(text)
    fillings = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
    (found,) = {parser.parse(text, default=each, ignoretz=True, dayfirst=True).date() for each in fillings}
    return found
