import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import django
from django.core.management import call_command

from tests.services import PostgreSQL, Redis, eventually, free_port

PLAYERS = {"home": 50, "hosted": 200}


def is_ready(port: int) -> bool:
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/health/")
        return connection.getresponse().status == 200


@contextmanager
def serving(port: int) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-m", "django", "serve", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: is_ready(port), OSError)
            yield server
        finally:
            server.kill()


def measure(size: str, running: ExitStack) -> None:
    django.setup()
    from benchmarks.server import measures, world

    call_command("migrate", verbosity=0)
    ports = [free_port()]
    server, table = running.enter_context(serving(ports[0])), world.played()
    before = measures.pages(ports[0], table)
    measures.cold_desk(ports[0], table)
    measures.first_load(ports[0], table)
    world.grow_tenfold(table)
    measures.pages(ports[0], table, before)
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
    size = parser.parse_args().size
    if size is None:
        # A process can set Django up only once.
        sys.exit(max(subprocess.call([sys.executable, "-m", "benchmarks.server", each]) for each in PLAYERS))
    print(f"\n== {size}, on {os.cpu_count()} cores with a load average of {os.getloadavg()[0]:.1f}", flush=True)
    with ExitStack() as running:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="benchmarks.server.settings",
            CHARGEN_DATA_DIR=running.enter_context(tempfile.TemporaryDirectory()),
            CHARGEN_RATE_LIMITS="off",
            CHARGEN_URL="",
            EMAIL_URL="",
            DATABASE_URL=running.enter_context(PostgreSQL()).new_database() if size == "hosted" else "",
            REDIS_URL=running.enter_context(Redis()).url if size == "hosted" else "",
        )
        measure(size, running)


main()
