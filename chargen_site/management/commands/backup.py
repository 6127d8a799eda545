from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from chargen_site.backups import archive
from chargen_site.management.base import ChargenCommand


class Command(ChargenCommand):
    help = "Writes the whole installation to one archive. It is safe while Chargen is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as chargen.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        self.stdout.write(f"Saved {archive.write(file)} in {file}.")
