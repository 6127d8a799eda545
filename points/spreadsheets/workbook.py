"""Reads a workbook's sheets as text.

It needs a process of its own, because the library makes room for every cell between the first and the last, and ends
the process when it cannot. Two cells that are far apart would otherwise take gigabytes of the server's memory.
"""

import io
import re
import zipfile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_UNZIPPED = 50 * 1024 * 1024
MAX_CELLS = 1_000_000
MAX_MEMORY = 200 * 1024 * 1024
ZIP = b"PK\x03\x04"
TOO_LARGE_UNZIPPED = "This workbook is too large: the limit is 50 MB, unzipped."
TOO_MANY_CELLS = (
    f"This file has too many cells: the limit is {MAX_CELLS:,}, empty ones included. "
    "Delete the unused rows and columns, or copy the ledger to a new file."
)
CELL_TAGS = (b"<c ", b"<c>", b"<c/>", b"<row", b"<table:table-cell")
ERROR_CELL = re.compile(rb'(<c [^<>]{0,200}?t=")e"')


class OverLimitError(Exception):
    """Its sentence says which."""


def measured(raw: bytes) -> bytes:
    """With errors such as #REF! turned into text, as the library would give them as empty cells."""
    copy, cells = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED:
            raise OverLimitError(TOO_LARGE_UNZIPPED)
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size)
            cells += sum(map(content.count, CELL_TAGS))
            if cells > MAX_CELLS:
                raise OverLimitError(TOO_MANY_CELLS)
            plain.writestr(part.filename, ERROR_CELL.sub(rb'\1str"', content) if b't="e"' in content else content)
    return copy.getvalue()


def text_of(value: object) -> str:
    if isinstance(value, float):
        # Four places, so that the dot cannot be taken to mark thousands.
        return str(round(value)) if round(value, 9).is_integer() else f"{value:.4f}".removesuffix("00")
    return str(value).strip()


def sheets(raw: bytes) -> list[tuple[str, list[list[str]], bool]]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(measured(raw) if raw.startswith(ZIP) else raw))
    found, cells = [], 0
    for facts in book.sheets_metadata:
        if facts.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(facts.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MAX_CELLS:
                raise OverLimitError(TOO_MANY_CELLS)
            rows = [list(map(text_of, row)) for row in sheet.to_python(skip_empty_area=False)]
            found.append((facts.name, rows, facts.visible != SheetVisibleEnum.Visible))
    return found


def read(raw: bytes) -> list[tuple[str, list[list[str]], bool]] | None:
    """None if it is damaged."""
    try:
        return sheets(raw)
    except (OverLimitError, MemoryError):
        raise
    # A panic in the library is no Exception.
    except BaseException as error:
        if "Cell limit" in str(error):
            raise OverLimitError(TOO_MANY_CELLS) from None
        return None
