"""The order of day, month and year in a file's dates."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import cast

from campaigns import dates
from campaigns.dates import DateOrder
from points.spreadsheets import cells
from points.spreadsheets.questions import Findings, Spot
from points.spreadsheets.reading.labels import days_of
from rules.notation.errors import RuleError
from rules.notation.words import quoted

FIRST: dict[DateOrder, str] = {"dmy": "The day", "mdy": "The month", "ymd": "The year"}
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Calendar:
    def __init__(self, typed: Iterable[str], answer: DateOrder | None) -> None:
        self.readings = {text: _readings(text) for text in set(typed)}
        self.in_numbers = {
            text: days for text, days in self.readings.items() if days and dates.YEAR_LAST.fullmatch(_bare(text))
        }
        fitting = [order for order in FIRST if all(order in days for days in self.in_numbers.values())]
        if len(fitting) > 1 and "ymd" in fitting and not self._could_begin_with_the_year(fitting[0]):
            fitting.remove("ymd")
        self.orders: list[DateOrder] = fitting or ["dmy", "mdy"]
        self.answer = answer

    def _could_begin_with_the_year(self, usual: DateOrder) -> bool:
        """With dots or slashes that is rare, and is considered only if it keeps the dates closer together."""

        def span(order: DateOrder) -> int:
            days = [each[order].toordinal() for each in self.in_numbers.values()]
            return max(days, default=0) - min(days, default=0)

        return any("-" in text for text in self.in_numbers) or span("ymd") < span(usual)

    def ask(self, findings: Findings, spot: Spot, typed: str) -> None:
        days = {order: day for order, day in self.readings[typed].items() if order in self.orders}
        if len(set(days.values())) > 1 and ("dates", "") not in findings.questions:
            either = "day and year" if "ymd" in days else "day and month"
            choices = {order: f"{FIRST[order]}: {day.day} {day:%B %Y}" for order, day in days.items()}
            why = f"In dates such as {quoted(typed)}, {either} could be either."
            findings.ask("dates", "", spot, why, "Say which comes first.", cast(dict[str, str], choices))

    def likeliest(self, typed: str) -> date | None:
        days = self.readings[typed]
        return next((days[order] for order in (self.answer, *self.orders, *FIRST) if order in days), None)

    def day(self, typed: str) -> date:
        return self.likeliest(typed) or cells.day(typed, self.orders[0])


def _bare(text: str) -> str:
    return dates.without_weekday(text.translate(cells.NARROW))


def _readings(text: str) -> dict[DateOrder, date]:
    days: dict[DateOrder, date] = {}
    for order in days_of(text):
        with suppress(RuleError):
            days[order] = cells.day(text, order)
    weekday = dates.WEEKDAY.search(text)
    fitting = {order: day for order, day in days.items() if weekday and WEEKDAYS[day.weekday()] == weekday[1].lower()}
    return fitting or days
