"""A number in a file, with whose it is, of which day, and in which currency."""

from dataclasses import dataclass, field

from campaigns.models import Currency
from points.spreadsheets.questions import Spot
from points.spreadsheets.reading.columns import Column, Role
from points.spreadsheets.reading.layout import Layout
from rules.notation.words import fold

Account = tuple[str, Currency | None]
USE_OR_SKIP = {"used": "Enter it", "skipped": "Leave it out"}
SPLIT = "It has more cells than the header. Put quotation marks around a cell that holds a comma."


@dataclass(eq=False)
class Figure:
    spot: Spot
    column: Column
    amount: int
    day: str
    player: str
    character: str
    currency: Currency | None
    reason: str
    is_opening: bool = False

    @property
    def is_balance(self) -> bool:
        return self.column.role == Role.RUNNING_TOTAL


@dataclass(eq=False)
class Record:
    """The figures of one row."""

    spot: Spot
    figures: list[Figure] = field(default_factory=list)
    is_total: bool = False
    may_be_total: bool = False
    is_bare: bool = False
    """It has no date of its own, as a total seldom has."""

    @property
    def amounts(self) -> list[Figure]:
        return [each for each in self.figures if not each.is_balance]


@dataclass(eq=False)
class Part:
    """A table as it was read."""

    layout: Layout
    records: list[Record]

    @property
    def amounts(self) -> list[Figure]:
        return [figure for record in self.records for figure in record.amounts]


def holder_of(figure: Figure, same_as: dict[str, str]) -> str:
    name = (
        figure.character if figure.currency == Currency.XP and figure.character else figure.player or figure.character
    )
    return same_as.get(fold(name), fold(name))
