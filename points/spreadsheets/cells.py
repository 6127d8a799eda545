"""Amounts, currencies and dates, as people type them."""

import re
from datetime import date, timedelta

from campaigns import dates
from campaigns.models import Currency
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import MINUS_SIGNS, fold, quoted

CURRENCIES = {
    **dict.fromkeys(("spe", "spes", "specialpoint", "specialpoints"), Currency.SPE),
    **dict.fromkeys(("fraction", "fractions", "fractionpoint", "fractionpoints", "fp", "frac"), Currency.FRACTION),
    **dict.fromkeys(("xp", "exp", "experience", "experiencepoints"), Currency.XP),
}
AMOUNT = re.compile(r"([+-]?) ?([0-9]{1,12}|[1-9][0-9]{0,2}(?:[, '’][0-9]{3})+)(?:[.,]0{1,2})?")
DOT_BEFORE_THREE = re.compile(r"[+-]?[0-9]{1,3}(\.[0-9]{3})+")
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


def day(typed: str, order: dates.DateOrder) -> date:
    if not typed:
        raise RuleError("The date is missing.")
    # A cell that has lost its format shows Excel's count of days.
    return EXCEL_EPOCH + timedelta(days=int(typed)) if EXCEL_DAY.fullmatch(typed) else dates.read(typed, order)
