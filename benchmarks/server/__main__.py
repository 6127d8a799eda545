import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks.server.serving import serving
from tests.services import PostgreSQL, Redis, free_port

PLAYERS = {"home": 50, "hosted": 200}


def installation(size: str, running: ExitStack) -> dict[str, str]:
    """The environment of a new, empty one."""
    return {
        "DJANGO_SETTINGS_MODULE": "benchmarks.server.settings",
        "CHARGEN_DATA_DIR": running.enter_context(tempfile.TemporaryDirectory()),
        "CHARGEN_RATE_LIMITS": "off",
        "CHARGEN_URL": "",
        "EMAIL_URL": "",
        "DATABASE_URL": running.enter_context(PostgreSQL()).new_database() if size == "hosted" else "",
        "REDIS_URL": running.enter_context(Redis()).url if size == "hosted" else "",
    }


def measure(size: str, running: ExitStack, beside: Path | None, *, only_pages: bool) -> None:
    django.setup()
    from benchmarks.server import measures, pages, world
    from benchmarks.server.turns import Turns

    call_command("migrate", verbosity=0)
    ports = [free_port()]
    server, table = running.enter_context(serving(ports[0])), world.played()
    with ExitStack() as briefly:
        other = None
        if beside:
            other = briefly.enter_context(pages.checkout(beside.resolve(), os.environ | installation(size, briefly)))
        before = pages.measure(Turns(ports[0], server.pid, table), other)
    if only_pages:
        return
    measures.first_load(ports[0], table)
    world.grow_tenfold(table)
    pages.tenfold(Turns(ports[0], server.pid, table), before)
    measures.ruling(ports[0], server, table)
    for watchers in measures.WATCHERS:
        measures.watched_step(ports[0], server, world.copied(table.characters[2:10], watchers))
    if size == "hosted":
        ports.append(free_port())
        running.enter_context(serving(ports[1]))
    count = PLAYERS[size]
    tables = [world.copied(table.characters[2:10], measures.AT_A_TABLE) for _ in range(count // measures.AT_A_TABLE)]
    if size == "hosted":
        measures.load(f"{count // 2} players, each a step every 5 s", ports, tables[: len(tables) // 2])
    measures.load(f"{count} players, each a step every 5 s", ports, tables)
    measures.load("the same, with every wizard and desk watching", ports, tables, is_watched=True)


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.server")
    parser.add_argument("size", nargs="?", choices=PLAYERS, help="both, unless one is named")
    parser.add_argument("--pages", action="store_true", help="measure only the three pages")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="measure that checkout's pages too")
    asked = parser.parse_args()
    if (size := asked.size) is None:
        # A process can set Django up only once.
        sys.exit(
            max(subprocess.call([sys.executable, "-m", "benchmarks.server", each, *sys.argv[1:]]) for each in PLAYERS)
        )
    print(f"\n== {size}, on {os.cpu_count()} cores with a load average of {os.getloadavg()[0]:.1f}", flush=True)
    with ExitStack() as running:
        os.environ.update(installation(size, running))
        measure(size, running, asked.beside, only_pages=asked.pages)


main()
