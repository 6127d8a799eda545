"""Dates as people type them, in a form or in a spreadsheet."""

import re
from contextlib import suppress
from datetime import date, datetime
from typing import Literal

from dateutil import parser

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import quoted

DateOrder = Literal["dmy", "mdy", "ymd"]

TIME = r"(?:[T ,]+[0-9]{1,2}:[0-9]{2}.*)?"
YEAR_FIRST = re.compile(rf"([0-9]{{4}})[-/.] ?([0-9]{{1,2}})[-/.] ?([0-9]{{1,2}})\.?{TIME}")
YEAR_LAST = re.compile(rf"([0-9]{{1,2}})[-/.] ?([0-9]{{1,2}})[-/.] ?([0-9]{{4}}|[0-9]{{2}})\.?{TIME}")
WEEKDAY = re.compile(
    r"\(?\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?\b[.,)]*", re.IGNORECASE
)
A_MONTHS_NAME = re.compile(r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.IGNORECASE)
# The parser fills in what is missing, so it is asked twice, with different fillings.
FILLINGS = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001


def without_weekday(typed: str) -> str:
    return " ".join(WEEKDAY.sub(" ", typed).split()).strip(" ,")


def order_shown_by(typed: str) -> DateOrder | None:
    """A number over 12 can only be the day."""
    parts = YEAR_LAST.fullmatch(without_weekday(typed))
    first, second = (int(parts[1]), int(parts[2])) if parts else (0, 0)
    return "dmy" if first > 12 >= second else "mdy" if second > 12 >= first else None


def could_be_either(typed: str) -> bool:
    parts = YEAR_LAST.fullmatch(without_weekday(typed))
    return bool(parts and int(parts[1]) != int(parts[2]) and max(int(parts[1]), int(parts[2])) <= 12)


def read(typed: str, order: DateOrder) -> date:
    """The order counts only for a date of three numbers that does not begin with a whole year."""
    text = without_weekday(typed) if len(typed) <= limits.NAME else ""
    with suppress(ValueError, OverflowError):
        # Not left to the parser, which would rather try numbers in another order than refuse a 13th month.
        if numbers := YEAR_FIRST.fullmatch(text) or YEAR_LAST.fullmatch(text):
            parts = dict(zip("ymd" if numbers.re is YEAR_FIRST else order, numbers.groups(), strict=True))
            year = int(parts["y"]) if len(parts["y"]) == 4 else parser.parserinfo().convertyear(int(parts["y"]))
            if len(parts["y"]) > 1:
                return date(year, int(parts["m"]), int(parts["d"]))
        elif A_MONTHS_NAME.search(text):
            (found,) = {parser.parse(text, default=day, ignoretz=True, dayfirst=True) for day in FILLINGS}
            return found.date()
    raise RuleError(f"{quoted(typed)} is not a date. Write it like 2024-03-25.")
