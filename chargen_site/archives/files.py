"""A campaign's file is a zip archive: a manifest, and for each table a line of JSON for each row."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import IO, Annotated, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.core.exceptions import ValidationError
from django.db import OperationalError
from pydantic import BaseModel, Field
from pydantic_core import from_json

from campaigns.errors import TooLargeError
from chargen_site.archives.contents import CARRIED, Table
from chargen_site.backups.archive import MANIFEST, file_of
from rules import snapshots
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.schema import problems

KIND = "chargen campaign"
FORMAT = 1
MEDIA_TYPE = "application/zip"
MB = 1024 * 1024
MAX_BYTES, MAX_UNZIPPED, MAX_ROWS, MAX_ROW = 100 * MB, 500 * MB, 300_000, 8 * MB
LIMITS = (
    f"{MAX_BYTES // MB} MB zipped, {MAX_UNZIPPED // MB} MB unzipped, "
    f"{MAX_ROWS:,} rows and {MAX_ROW // MB} MB in one row"
)
TOO_LARGE = f"This campaign is too large for one file: the limits are {LIMITS}."
TOO_NEW = "This file is from a newer release of Chargen. Upgrade this one first."
NOT_OURS = "This is not a campaign's file. On the campaign's desk, choose Export or end, and then Download."


class Manifest(BaseModel):
    kind: str = KIND
    format: Annotated[int, Field(ge=1)] = FORMAT
    state_format: int = snapshots.FORMAT
    release: str
    gm: int
    """The seat of the GM who exported it."""
    rows: dict[str, Annotated[int, Field(ge=0)]]


class DamagedError(RuleError):
    """Its sentence names the place already."""


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Whatever goes wrong with what a stranger wrote is a refusal. A database that is busy or full is not."""
    try:
        yield
    except (DamagedError, TooLargeError, OperationalError):
        raise
    except Exception as error:
        said = error.messages[0] if isinstance(error, ValidationError) else str(error).partition("\n")[0]
        reason = said if isinstance(error, RuleError | ValidationError) else "It is not as Chargen writes it."
        raise DamagedError(f"This file is damaged, so nothing was imported. {place}: {reason[:300]}") from error


class _InSips:
    """ZipFile reads its list of files in one go, and a list of millions would fill the memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.seek, self.tell, self.seekable = file, file.seek, file.tell, lambda: True

    def read(self, size: int = -1) -> bytes:
        if size > MB:
            raise RuleError("It lists far too many files.")
        return self.file.read(size)


class CampaignFile:
    """One that is within the limits, and of a format that this release knows."""

    def __init__(self, file: IO[bytes]) -> None:
        if file.seek(0, os.SEEK_END) > MAX_BYTES:
            raise TooLargeError(TOO_LARGE)
        try:
            self.zip = ZipFile(_InSips(file))
            facts = json.loads(self._open(MANIFEST).read(MB))
        except Exception as error:
            raise RuleError(NOT_OURS) from error
        if not isinstance(facts, dict) or facts.get("kind") != KIND:
            raise RuleError(NOT_OURS)
        with blaming(MANIFEST):
            # Before the rest, of which a newer format may have changed anything.
            if facts["format"] > FORMAT or facts["state_format"] > snapshots.FORMAT:
                raise DamagedError(TOO_NEW)
            self.manifest = problems.read(Manifest, facts)
        if set(self.manifest.rows) - {table.label for table in CARRIED}:
            raise RuleError(TOO_NEW)
        # ZipFile never gives more of a file than the size that is listed for it.
        unzipped = sum(each.file_size for each in self.zip.infolist())
        if unzipped > MAX_UNZIPPED or sum(self.manifest.rows.values()) > MAX_ROWS:
            raise TooLargeError(TOO_LARGE)

    def _open(self, name: str) -> IO[bytes]:
        # The other kinds of compression unpack a whole block at once, however large.
        if self.zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise RuleError("It is compressed in an unusual way.")
        member: Any = self.zip.open(name)
        return BufferedReader(member)

    def lines(self, table: Table) -> Iterator[bytes]:
        """A table that is younger than the file has none."""
        name, expected = file_of(table.label), self.manifest.rows.get(table.label, 0)
        if not expected and name not in self.zip.namelist():
            return
        with blaming(name), self._open(name) as file:
            for _ in range(expected):
                if not (line := file.readline(MAX_ROW + 1)):
                    raise RuleError("It has fewer rows than the manifest says.")
                if len(line) > MAX_ROW:
                    raise TooLargeError(TOO_LARGE)
                yield line
            # Reading to the end also tests the checksum.
            if file.read(1):
                raise RuleError("It has more rows than the manifest says.")


def parse(line: bytes) -> object:
    row = from_json(line, allow_inf_nan=False)
    if rb"\u0000" in line:
        limits.check_tree(row)
    return row
