from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from chargen_site.backups.restoring import restore
from chargen_site.management.base import ChargenCommand, alone


class Command(ChargenCommand):
    help = "Fills an empty data folder or database from a backup."
    # It builds the database itself, in the shape that the backup has.
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        with alone():
            backup = restore(file)
        self.stdout.write(f"Restored {backup}, as of {backup.made_at:%Y-%m-%d %H:%M} UTC. Everyone signs in again.")
