"""Fills an empty installation from an archive, which may be from the other database or an earlier release."""

import json
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from chargen_site.backups import archive, rows, schema
from chargen_site.backups.archive import Manifest
from packs.models import UNDER_WAY, Simulation
from rules import snapshots
from rules.notation.errors import RuleError

DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, ValidationError, DataError, IntegrityError)


def restore(path: Path) -> Manifest:
    try:
        with ZipFile(path) as backup:
            manifest = _checked(backup)
            # SQLite can alter tables in a transaction only if its checks were put off before that began.
            with connection.constraint_checks_disabled(), transaction.atomic():
                _fill(backup, manifest)
    except RuleError:
        # It is a ValueError too, and says more than that the backup is damaged.
        raise
    except OSError as error:
        raise RuleError(f"{path} cannot be read: {error.strerror}.") from None
    except DAMAGE as error:
        raise RuleError(f"{path} is damaged, or is not a backup of Chargen. Nothing was changed.") from error
    return manifest


def _checked(backup: ZipFile) -> Manifest:
    facts = json.loads(backup.read(archive.MANIFEST))
    if facts["format"] > archive.FORMAT or facts["state_format"] > snapshots.FORMAT:
        raise schema.newer("This backup")
    manifest = Manifest.model_validate(facts)
    schema.refuse_newer(manifest.migrations, "This backup")
    if not manifest.tables or set(manifest.tables) != set(archive.kept(schema.tables(manifest.migrations))):
        raise ValueError("The tables are not those that its migrations make.")
    for label, table in manifest.tables.items():
        # Reading a file to its end also tests its checksum.
        with backup.open(archive.file_of(label)) as lines:
            if sum(1 for _ in lines) != table.rows:
                raise ValueError(f"{label} has lost rows.")
    return manifest


def _fill(backup: ZipFile, manifest: Manifest) -> None:
    schema.refuse_newer(schema.applied(), "The database")
    if schema.has_data():
        raise RuleError("There are accounts here, and restore never overwrites. Use an empty data folder or database.")
    MigrationRecorder(connection).ensure_schema()
    schema.move_to(manifest.migrations)
    # On PostgreSQL this also puts off again the foreign keys that a migration made immediate.
    connection.check_constraints()
    tables = schema.tables(manifest.migrations)
    for model in tables.values():
        # Even an installation that nobody has used has its permissions, and perhaps a set-up link.
        rows.delete(model)
    for label, table in manifest.tables.items():
        with backup.open(archive.file_of(label)) as lines:
            rows.insert(tables[label], table.columns, lines)
    # Foreign keys wait until now, so the tables may come in any order.
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    call_command("migrate", verbosity=0, skip_checks=True, backup=False)
    # Their jobs are gone, so nothing would ever finish them.
    Simulation.objects.filter(status__in=UNDER_WAY).update(status=Simulation.Status.CANCELLED)
