"""Dates as people type them, in a form or in a spreadsheet."""

import re
from contextlib import suppress
from datetime import date, datetime
from typing import Literal

from dateutil import parser

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import quoted

DateOrder = Literal["dmy", "mdy"]

TIME = r"(?:[T ,]+[0-9]{1,2}:[0-9]{2}.*)?"
YEAR_FIRST = re.compile(rf"([0-9]{{4}})[-/.]([0-9]{{1,2}})[-/.]([0-9]{{1,2}}){TIME}")
YEAR_LAST = re.compile(rf"([0-9]{{1,2}})[-/.] ?([0-9]{{1,2}})[-/.] ?([0-9]{{4}}|[0-9]{{2}}){TIME}")
A_MONTHS_NAME = re.compile(r"[A-Za-z]{3}")
# The parser fills in what is missing, so it is asked twice, with different fillings.
FILLINGS = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001


def order_shown_by(typed: str) -> DateOrder | None:
    """A number over 12 can only be the day."""
    parts = YEAR_LAST.fullmatch(typed)
    first, second = (int(parts[1]), int(parts[2])) if parts else (0, 0)
    return "dmy" if first > 12 >= second else "mdy" if second > 12 >= first else None


def could_be_either(typed: str) -> bool:
    parts = YEAR_LAST.fullmatch(typed)
    return bool(parts and int(parts[1]) != int(parts[2]) and max(int(parts[1]), int(parts[2])) <= 12)


def read(typed: str, order: DateOrder) -> date:
    text = " ".join(typed.split())
    numbers = YEAR_FIRST.fullmatch(text) or YEAR_LAST.fullmatch(text)
    month_first = bool(numbers and (numbers.re is YEAR_FIRST or order == "mdy"))
    if len(text) <= limits.NAME and (numbers or A_MONTHS_NAME.search(text)):
        with suppress(ValueError, OverflowError):
            words = "/".join(numbers.groups()) if numbers else text
            (found,) = {parser.parse(words, default=day, ignoretz=True, dayfirst=not month_first) for day in FILLINGS}
            # Rather than refuse a 13th month, the parser tries the numbers in another order.
            if not numbers or found.month == int(numbers[1 if month_first and numbers.re is YEAR_LAST else 2]):
                return found.date()
    raise RuleError(f"{quoted(typed)} is not a date. Write it like 2024-03-25.")
