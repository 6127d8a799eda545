from argparse import ArgumentParser
from collections.abc import Iterator
from json import dumps
from pathlib import Path
from typing import Any

from chargen_site.management.base import ChargenCommand
from chargen_site.management.commands.check_pack import read_file
from packs import starters
from packs.simulator import tables, wording
from packs.simulator.lives import LIFEPATH, PLAYERS, USUAL_LIVES, new_seed, simulate
from packs.simulator.report import PlayerName, Report
from rules.house_rules import HouseRules
from rules.methods import METHODS


class Command(ChargenCommand):
    help = "Makes many characters with a pack and the usual house rules, and prints how they went."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", help="a pack; the method's starter if left out")
        parser.add_argument("--method", choices=METHODS, help="the pack's own if left out, or with no file lifepath")
        parser.add_argument("--lives", type=int, default=USUAL_LIVES)
        parser.add_argument("--seed", type=int, help="the same seed gives the same figures")
        parser.add_argument("--player", choices=PLAYERS, default="sensible")
        parser.add_argument("--processes", type=int, help="the most to use; one for each core if left out")
        parser.add_argument("--json", action="store_true", help="print the whole report as JSON")

    def handle(
        self,
        *,
        file: Path | None,
        lives: int,
        seed: int | None,
        player: PlayerName,
        json: bool,
        method: str | None = None,
        processes: int | None = None,
        **options: Any,
    ) -> None:
        pack = read_file(file)[1] if file else starters.starter(method or LIFEPATH.name)
        seed = new_seed() if seed is None else seed
        report = simulate(pack, HouseRules(), lives=lives, seed=seed, player=player, method=method, processes=processes)
        # `dumps` escapes what is not ASCII, so no locale can lose an accent.
        self.stdout.write(dumps(report.model_dump(), indent=2) if json else "\n\n".join(_paragraphs(report)))


def _paragraphs(report: Report) -> Iterator[str]:
    yield (
        f"{report.pack}: {wording.lives(report.lives)} by the {report.player} player, seed {report.seed}.\n"
        f"The method is {report.method}. {wording.summary(report)}"
    )
    of_careers = (tables.careers, tables.schools, tables.assignments, tables.skills, tables.attributes, tables.refusals)
    every = [build(report) for build in (*of_careers, tables.numbers, tables.deaths)]
    every += (tables.frequencies(group, report) for group in report.groups if group.kind == "table")
    yield from (table.as_text() for table in every if table.rows)
    for finding in wording.findings(report):
        lines = ("  " + ": ".join(filter(None, line)) for line in finding.lines)
        yield "\n".join([f"{finding.title}{':' if finding.is_bad else '.'} {finding.text}", *lines])
