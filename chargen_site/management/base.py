from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from rules.errors import RuleError


def migrate() -> None:
    # Two commands started together must not both migrate.
    with FileLock(Path(settings.DATA_DIR) / "migrate.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, skip_checks=True)


class ChargenCommand(BaseCommand):
    """Creates and migrates the database first, and words a refusal as a plain error."""

    requires_system_checks: list[str] = []
    needs_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        if self.needs_database:
            migrate()
        try:
            return super().execute(*args, **options)
        except RuleError as error:
            raise CommandError(str(error)) from None
