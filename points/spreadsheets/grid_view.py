"""The file as the preview shows it: each table with its columns, and each row with what became of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from points.spreadsheets.questions import Status
from points.spreadsheets.reading import Reading
from points.spreadsheets.reading.layout import Layout


@dataclass(frozen=True)
class ShownRow:
    layout: Layout
    number: int
    place: str
    status: Status
    note: str

    @property
    def cells(self) -> list[str]:
        return [self.layout.table.cell(self.number, each.index) for each in self.layout.columns]


def rows_of(layout: Layout) -> Iterator[ShownRow]:
    table = layout.table
    headings = dict.fromkeys(table.titles, "A title.")
    headings |= dict.fromkeys(filter(None, (table.above, table.header, table.below)), "The header.")
    for number in sorted([*headings, *table.rows]):
        spot = table.spot(number)
        unread: tuple[Status, str] = ("skipped", headings.get(number, ""))
        is_read = layout.role != "ignored" and number not in headings
        status, note = layout.findings.marks.get(spot, unread) if is_read else unread
        yield ShownRow(layout, number, spot.place, status, note)


def every_row(reading: Reading) -> list[ShownRow]:
    return [row for layout in reading.layouts for row in rows_of(layout)]
