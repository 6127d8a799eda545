from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from chargen_site.management.base import ChargenCommand
from packs import files
from packs.editor.parts import singular
from rules.core.method import AnyMethod
from rules.house_rules import HouseRules
from rules.notation.words import count, listing
from rules.schema.pack import Pack

OFTEN_EMPTY = ("steps", "tables")


class Command(ChargenCommand):
    help = "Checks a pack, and prints a summary or each problem with its place."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--charset", default="", help="The file's encoding, such as cp1250, if it is not Unicode.")

    def handle(self, *, file: Path, charset: str = "", **options: Any) -> None:
        warnings: list[str] = []
        method, pack = read_file(file, warnings, charset)
        events = sum(len(deck.events) for deck in method.every_deck(pack))
        sizes = {key: len(each) for key, each in pack if isinstance(each, tuple) and (each or key not in OFTEN_EMPTY)}
        if "events" in sizes:
            sizes["events"] = events
        lists = [count(size, singular(key), key) for key, size in sizes.items()]
        self.stdout.write(f"{pack.name} is a sound {method.name} pack: {listing(lists) or 'no lists'}.")
        for warning in warnings:
            self.stdout.write(f"Warning: {warning}")


def read_file(file: Path, warnings: list[str] | None = None, charset: str = "") -> tuple[AnyMethod, Pack]:
    try:
        with file.open("rb") as opened:
            raw = opened.read(files.MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
    return files.read_pack(raw, HouseRules(), warnings, charset)
