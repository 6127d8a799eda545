"""Turns a file into rows of text. It knows formats, and nothing of ledgers."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from campaigns.errors import TooLargeError
from packs.files import decode
from rules.notation.errors import RuleError

Grid = Iterator[list[str]]

MAX_BYTES = 5 * 1024 * 1024
MAX_UNZIPPED = 50 * 1024 * 1024
MAX_COLUMNS = 100
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DELIMITERS = ",;\t"
NOT_XLSX = "This file is damaged, or not an Excel workbook. Save it as .xlsx or CSV, with no password."


class MisquotedError(RuleError):
    """Read loosely, a stray quotation mark would swallow the rows after it."""


def grids(raw: bytes) -> Iterable[Grid]:
    """Every way to read the file: each sheet of a workbook, or the text split at each delimiter."""
    if len(raw) > MAX_BYTES:
        raise TooLargeError("This file is too large: the limit is 5 MB.")
    if raw.startswith(OLD_EXCEL):
        raise RuleError(NOT_XLSX)
    if raw.startswith(ZIP):
        return _sheets(raw)
    text = decode(raw)
    return (_split(text, delimiter) for delimiter in DELIMITERS)


def _split(text: str, delimiter: str) -> Grid:
    number = 0
    try:
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield [cell.strip() for cell in row]
    except csv.Error:
        raise MisquotedError(f"Row {number + 1} cannot be read: look there for a stray quotation mark.") from None


def _sheets(raw: bytes) -> list[Grid]:
    # It takes 13 MB, which most servers never need.
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            unzipped = sum(part.file_size for part in archive.infolist())
        if unzipped <= MAX_UNZIPPED:
            with warnings.catch_warnings(action="ignore"):
                book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            return [_cells(sheet) for sheet in book.worksheets]
    except Exception:
        # A damaged workbook can raise almost anything from the zip and XML readers.
        raise RuleError(NOT_XLSX) from None
    raise TooLargeError("This workbook is too large: the limit is 50 MB, unzipped.")


def _cells(sheet: Any) -> Grid:
    try:
        # Some programs write a wrong size, which would cut the sheet short.
        sheet.reset_dimensions()
        for row in sheet.iter_rows(values_only=True, max_col=MAX_COLUMNS):
            yield [_text(value) for value in row]
    except Exception:
        raise RuleError(NOT_XLSX) from None


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()
