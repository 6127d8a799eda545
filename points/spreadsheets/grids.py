"""Turns a file into sheets of text. It knows formats, and nothing of ledgers."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from campaigns import decoding
from campaigns.errors import TooLargeError
from campaigns.heavy import processes
from points.spreadsheets import workbook
from points.spreadsheets.workbook import MAX_CELLS, TOO_MANY_CELLS, ZIP
from rules.notation.errors import RuleError

Grid = Iterator[list[str]]

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 20_000
# Empty rows count here.
MAX_LINES = 5 * MAX_ROWS
MAX_COLUMNS = 1_000
MAX_SECONDS = 20
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
NOT_XLSX = "This file is damaged, or not a workbook. Save it as .xlsx, .xls, .ods or CSV, with no password."
TOO_LONG = f"This file is too long: the limit is {MAX_ROWS:,} rows. Remove empty ones, or split it."


class MisquotedError(RuleError):
    """Read loosely, a stray quotation mark would swallow the rows after it."""


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[str]]
    is_hidden: bool = False


@dataclass(frozen=True)
class File:
    sheets: list[Sheet]
    decoded: decoding.Decoded | None = None
    """Only a file of text has this, and a separator."""
    separator: str = ""


def is_a_workbook(raw: bytes) -> bool:
    return raw.startswith((ZIP, OLD_EXCEL))


def open_file(raw: bytes, charset: str = "", separator: str = "") -> File:
    if len(raw) > MAX_BYTES:
        raise TooLargeError("This file is too large: the limit is 5 MB.")
    if is_a_workbook(raw):
        file = File(_sheets(raw))
    else:
        decoded = decoding.decode(raw, charset)
        separator = separator or _likeliest_separator(decoded.text)
        rows = list(islice(split(decoded.text, SEPARATORS[separator]), MAX_LINES + 1))
        file = File([Sheet("", rows)], decoded, separator)
    every_row = [row for sheet in file.sheets for row in sheet.rows]
    if len(every_row) > MAX_LINES:
        raise TooLargeError(TOO_LONG)
    if sum(map(len, every_row)) > MAX_CELLS:
        raise TooLargeError(TOO_MANY_CELLS)
    if any(any(row[MAX_COLUMNS:]) for row in every_row):
        raise TooLargeError(f"This file is too wide: the limit is {MAX_COLUMNS:,} columns. Split it.")
    return file


def _likeliest_separator(text: str) -> str:
    """A proposal, which the GM can change: the one that most lines have."""
    lines = re.sub(r'"[^"]*"', "", text[:20_000]).splitlines()
    counts = {name: [line.count(sign) for line in lines if sign in line] for name, sign in SEPARATORS.items()}
    return max(counts, key=lambda name: (len(counts[name]), sum(counts[name])))


def split(text: str, delimiter: str) -> Grid:
    number = 0
    try:
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield [cell.strip() for cell in row]
    except csv.Error:
        raise MisquotedError(f"Row {number + 1} cannot be read: look there for a stray quotation mark.") from None


def _sheets(raw: bytes) -> list[Sheet]:
    try:
        found = processes.apart(partial(workbook.read, raw), seconds=MAX_SECONDS, memory=workbook.MAX_MEMORY)
    except workbook.OverLimitError as error:
        raise TooLargeError(str(error)) from None
    except processes.CutShortError:
        raise TooLargeError(TOO_MANY_CELLS) from None
    if found is None:
        raise RuleError(NOT_XLSX)
    return [Sheet(*each) for each in found]
