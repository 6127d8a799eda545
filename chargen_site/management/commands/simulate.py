from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chargen_site.management.base import ChargenCommand
from chargen_site.management.commands.check_pack import read_file
from packs import starters
from packs.simulator import tables
from packs.simulator.lives import LIFEPATH, PLAYERS, USUAL_LIVES, new_seed, simulate
from packs.simulator.report import PlayerName, Report
from rules.house_rules import HouseRules
from rules.notation.errors import RuleError
from rules.notation.words import count, listing
from rules.schema.pack import Pack


class Command(ChargenCommand):
    help = "Plays many lifepaths with a pack and the usual house rules, and prints how they went."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", help="a lifepath pack; the starter if left out")
        parser.add_argument("--lives", type=int, default=USUAL_LIVES)
        parser.add_argument("--seed", type=int, help="the same seed gives the same figures")
        parser.add_argument("--player", choices=PLAYERS, default="sensible")
        parser.add_argument("--json", action="store_true", help="print the report as JSON")

    def handle(
        self, *, file: Path | None, lives: int, seed: int | None, player: PlayerName, json: bool, **options: Any
    ) -> None:
        pack = _read(file) if file else starters.starter(LIFEPATH.name)
        report = simulate(pack, HouseRules(), lives=lives, seed=new_seed() if seed is None else seed, player=player)
        self.stdout.write(report.model_dump_json(indent=2) if json else "\n\n".join(_paragraphs(report)))


def _read(file: Path) -> Pack:
    method, pack = read_file(file)
    if method.name != LIFEPATH.name:
        raise RuleError(f"method: Only a pack whose method is {LIFEPATH.name} has lives to play.")
    return pack


def _paragraphs(report: Report) -> Iterator[str]:
    yield (
        f"{report.pack}: {count(report.lives, 'life', 'lives')} by the {report.player} player, seed {report.seed}.\n"
        f"On average {report.skill_levels:.1f} skill levels, and {report.years_refused:.1f} years lost to refusals."
    )
    for build in (tables.careers, tables.schools, tables.skills, tables.attributes, tables.refusals):
        if (table := build(report)).rows:
            yield table.as_text()
    yield "\n".join(f"{each.career}: {each.text}" for each in report.outliers) or "No career stands out."
    yield f"Skills that nothing trains: {listing(report.untrained_skills) or 'none'}."
    unseen = [f"{each.title} ({each.deck})" for each in report.unseen_events]
    yield f"Events that never came up: {listing(unseen) or 'none'}."
