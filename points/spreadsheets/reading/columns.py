"""A column of a table, and the roles that it can have."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import TextChoices

from campaigns.models import Currency
from points.spreadsheets import cells
from points.spreadsheets.reading.labels import Label, Labels
from points.spreadsheets.reading.tables import letter
from rules.notation.words import quoted


class Role(TextChoices):
    DATE = "date"
    PLAYER = "player"
    CHARACTER = "character"
    CURRENCY = "currency"
    AMOUNT = "amount"
    EARNED = "earned"
    SPENT = "spent"
    DIRECTION = "direction", "Earned or spent"
    RUNNING_TOTAL = "running_total", "Running total"
    REASON = "reason"
    IGNORED = "ignored"


AMOUNTS = (Role.AMOUNT, Role.EARNED, Role.SPENT)
NUMBERS = (*AMOUNTS, Role.RUNNING_TOTAL)
CURRENCIES = {each.value: each.label for each in Currency}
NOTHING = re.compile(r"[-−–—.]*")
COUNTERS = ("#", "no", "id", "row", "session", "session#", "sessionno", "game", "game#", "gameno", "week", "year")
SAMPLE = 200


@dataclass(eq=False)
class Column:
    index: int
    place: str
    heading: str
    labels: list[Label]
    """Its own heading first, and then those under and over it."""
    texts: list[str]
    role: Role = Role.IGNORED
    currency: Currency | None = None
    holder: str = ""
    day: str = ""
    is_given: bool = False
    is_on_trial: bool = False
    """Taken for a running total only because another column holds the amounts. The sums must bear that out."""

    @property
    def letter(self) -> str:
        return letter(self.index)

    @property
    def title(self) -> str:
        return f"column {self.letter} ({quoted(self.heading)})" if self.heading else f"column {self.letter}"

    @cached_property
    def sample(self) -> list[str]:
        said = [text for text in self.texts if not NOTHING.fullmatch(text)]
        return said[:: len(said) // SAMPLE + 1]

    def mostly(self, test: Callable[[str], object]) -> bool:
        return bool(self.sample) and 2 * sum(map(bool, map(test, self.sample))) >= len(self.sample)

    @cached_property
    def has_numbers(self) -> bool:
        return self.mostly(cells.is_number)

    @property
    def numbers(self) -> list[int]:
        return [int(text) for text in self.texts if text.isascii() and text.isdigit() and len(text) < 10]

    @property
    def is_opening(self) -> bool:
        return self.labels[0].is_opening

    @property
    def is_a_part(self) -> bool:
        """Of the sum across its row, as one game is among many."""
        return bool(self.day or self.is_opening or any(each.is_game for each in self.labels))

    @property
    def is_a_counter(self) -> bool:
        numbers = self.numbers
        return self.labels[0].key in COUNTERS and sorted(numbers) in (numbers, numbers[::-1])

    def describe(self, labels: Labels) -> None:
        """Takes what its headings say of all its numbers."""
        self.currency = next((each.currency for each in self.labels if each.currency), None)
        self.holder = self.holder or next((each.name for each in self.labels if each.name), "")
        self.day = next(filter(None, (labels.date_in(each.text) for each in self.labels)), "")
