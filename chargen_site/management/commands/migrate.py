from typing import Any

from django.core.management import CommandParser
from django.core.management.commands import migrate

from chargen_site.backups import automatic, schema
from chargen_site.management.base import plain_errors


class Command(migrate.Command):
    """Django's own, which here refuses data from a newer release, and at home makes a backup first."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_false", dest="backup", help="Makes no backup first.")

    def handle(self, *args: Any, **options: Any) -> None:
        with plain_errors():
            schema.refuse_newer(schema.applied(), "The database")
            if options["backup"] and automatic.is_wanted() and (options["app_label"] or not schema.is_current()):
                automatic.before_upgrade()
        super().handle(*args, **options)
