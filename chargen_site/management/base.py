from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError
from filelock import FileLock

from chargen_site.backups import schema
from rules.notation.errors import RuleError


def alone() -> FileLock:
    """Two commands started together must not both build the database."""
    return FileLock(Path(settings.DATA_DIR) / "migrate.lock")


def migrate() -> None:
    with alone():
        schema.refuse_newer(schema.applied(), "The database")
        if not schema.is_current():
            call_command("migrate", verbosity=0, skip_checks=True)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise CommandError(str(error)) from None
    except OperationalError as error:
        raise CommandError(f"The database cannot be used: {' '.join(str(error).split())}") from None


class ChargenCommand(BaseCommand):
    """Creates and migrates the database first, and words a refusal as a plain error."""

    requires_system_checks: list[str] = []
    needs_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        with plain_errors():
            if self.needs_database:
                migrate()
            return super().execute(*args, **options)
