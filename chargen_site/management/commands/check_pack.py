from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from chargen_site.management.base import ChargenCommand
from packs import files
from rules.content import tidy_keys
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.words import count, fold, listing


class Command(ChargenCommand):
    help = "Checks a pack, and prints a summary or each problem with its place."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                data = files.read(opened.read(files.MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
        method = METHODS.get(fold(str(tidy_keys(data).get("method"))))
        if method is None:
            raise CommandError(f"method: This should be {listing(list(METHODS), 'or')}.")
        pack = method.read_pack(data, HouseRules())
        events = sum(len(deck.events) for deck in method.every_deck(pack))
        sizes = {key: len(each) for key, each in pack if isinstance(each, tuple)}
        if "events" in sizes:
            sizes["events"] = events
        lists = [count(size, _singular(key), key) for key, size in sizes.items()]
        self.stdout.write(f"{pack.name} is a sound {method.name} pack: {listing(lists)}.")


def _singular(plural: str) -> str:
    if plural.endswith("ies"):
        return plural.removesuffix("ies") + "y"
    return plural.removesuffix("es" if plural.endswith("sses") else "s")
