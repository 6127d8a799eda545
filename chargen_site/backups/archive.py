"""The archive is a zip file: a manifest, and a file of rows for each table."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from django.db import connection
from django.db.models import Model
from django.template.defaultfilters import pluralize
from django.utils import timezone
from pydantic import BaseModel

from chargen_site.backups import rows, schema
from rules import snapshots
from rules.notation.errors import RuleError

FORMAT = 1
MANIFEST = "manifest.json"
# Waiting jobs would tell of a present that is gone, and a sign-in or link that has since been ended must stay so.
LEFT_OUT = {"campaigns.job", "campaigns.onetimelink", "sessions", "axes"}


class Table(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: int
    state_format: int
    release: str
    made_at: datetime
    migrations: list[schema.Migration]
    tables: dict[str, Table]

    def __str__(self) -> str:
        counts = {"account": "campaigns.user", "campaign": "campaigns.campaign", "character": "characters.character"}
        return ", ".join(f"{(n := self.tables[label].rows):,} {noun}{pluralize(n)}" for noun, label in counts.items())


def kept(tables: dict[str, type[Model]]) -> dict[str, type[Model]]:
    return {label: model for label, model in tables.items() if not {label, model._meta.app_label} & LEFT_OUT}


def file_of(label: str) -> str:
    return f"tables/{label}.jsonl"


def write(path: Path) -> Manifest:
    """Writes the data as it is, even where that is older than this release."""
    if path.exists() and not is_zipfile(path):
        raise RuleError(f"{path} exists and is not a backup. Give another name.")
    try:
        with _whole_or_not_at_all(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive, one_moment():
            migrations = sorted(schema.applied())
            tables = kept(schema.tables(migrations))
            manifest = Manifest(
                format=FORMAT,
                state_format=snapshots.FORMAT,
                release=version("chargen-site"),
                made_at=timezone.now(),
                migrations=migrations,
                tables={label: _write_table(archive, label, model) for label, model in tables.items()},
            )
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    except OSError as error:
        raise RuleError(f"The backup {path} could not be written: {error.strerror}.") from None
    return manifest


def _write_table(archive: ZipFile, label: str, model: type[Model]) -> Table:
    table = Table(columns=list(rows.fields_of(model)), rows=0)
    with archive.open(file_of(label), "w", force_zip64=True) as file:
        for line in rows.read(model):
            file.write(line)
            table.rows += 1
    return table


@contextmanager
def one_moment() -> Iterator[None]:
    """A snapshot that holds no step up. On SQLite, `atomic` would take the lock for writing."""
    if connection.in_atomic_block:
        yield
        return
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    """The file is also for its owner's eyes only, as a temporary file is."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".unfinished-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
