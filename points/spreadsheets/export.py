"""No cell of an export is one that a spreadsheet would run."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from campaigns.models import LedgerEntry

COLUMNS = ("date", "player", "character", "currency", "amount", "reason")
WIDTHS = dict(zip("ABCDEF", (12, 20, 24, 10, 10, 60), strict=True))
CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# Text that begins with apostrophes before such a sign gets one more, so that `unguarded` can always take one off.
FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")


def guarded(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def _as_a_cell(text: str) -> str:
    """A workbook's cell says itself that it is text. Only an apostrophe that an import would take off is doubled."""
    return guarded(text) if text.startswith("'") else text


def _rows(entries: Iterable[LedgerEntry], safe: Callable[[str], str] = guarded) -> Iterator[list[Any]]:
    for entry in entries:
        character = entry.character.name if entry.character else ""
        yield [entry.date, safe(str(entry.player)), safe(character), entry.currency, entry.amount, safe(entry.reason)]


def as_csv(entries: Iterable[LedgerEntry]) -> bytes:
    text = io.StringIO()
    # Quoted, so that a program that splits on semicolons finds no cell of its own inside a reason.
    csv.writer(text).writerow(COLUMNS)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(_rows(entries))
    # Excel needs the byte order mark to know that it is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(entries: Iterable[LedgerEntry]) -> bytes:
    # It takes 13 MB, which most servers never need.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Ledger")
    sheet.freeze_panes = "A2"
    for column, width in WIDTHS.items():
        sheet.column_dimensions[column].width = width
    sheet.append(COLUMNS)
    for row in _rows(entries, _as_a_cell):
        cells = [
            WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", each) if isinstance(each, str) else each)
            for each in row
        ]
        for cell in cells:
            if isinstance(cell.value, str):
                # Otherwise text such as =1+1 or #N/A would be written as a formula or an error.
                cell.data_type = "s"
                if FORMULA.match(cell.value):
                    # It then stays text when someone edits it, too.
                    cell.quotePrefix = True
        sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
