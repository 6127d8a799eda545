"""What the three pages cost, here and in another checkout."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.server import turns
from benchmarks.server.browser import HTMX
from benchmarks.server.measures import ROUNDS, Action, row
from benchmarks.server.serving import serving
from benchmarks.server.turns import DESK, EMPTY, SHEET, STEP, Times, Turns
from tests.services import free_port

# The most times the empty page.
TARGETS = {STEP: 4, SHEET: 2.5, DESK: 3.5}
COLD_ROUNDS = 30

Take = Callable[[str], Times]
"""Takes one turn of this kind: `usual` or `cold`."""


@contextmanager
def checkout(path: Path, env: dict[str, str]) -> Iterator[Take]:
    """Another copy of Chargen, with its own server and campaign."""
    env, port = env | {"PYTHONPATH": str(path)}, free_port()
    script = f"import django, runpy; django.setup(); runpy.run_path({turns.__file__!r}, run_name='__main__')"
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], cwd=path, env=env, stdin=pipe, stdout=pipe, text=True) as it:
        assert it.stdin
        assert it.stdout
        say, hear = partial(print, file=it.stdin, flush=True), it.stdout.readline
        if not hear():
            sys.exit(f"{path} could not play its campaign.")

        def take(kind: str) -> Times:
            say(kind)
            times: Times = json.loads(hear())
            return times

        with serving(port, path, env) as server:
            say(port, server.pid)
            yield take


def measure(here: Turns, other: Take | None = None) -> Times:
    takers: list[Take] = [lambda kind: getattr(here, kind)(), *([other] if other else [])]
    usual, *beside = _medians(takers, "usual", ROUNDS)
    for work, queries in _queries(here).items():
        row(work, f"{_figures(usual, work)}  {queries} queries", _ratio(usual, work) <= TARGETS.get(work, 1))
        for times in beside:
            row("  in the other checkout", _figures(times, work), work != EMPTY or usual[work][0] <= times[work][0])
    cold, *beside = _medians(takers, "cold", COLD_ROUNDS)
    for work in (STEP, SHEET, DESK):
        row(f"{work}, cold", _figures(cold, work))
        for times in beside:
            row("  in the other checkout", _figures(times, work))
    return usual


def tenfold(here: Turns, before: Times) -> None:
    (after,) = _medians([lambda _: here.usual()], "usual", ROUNDS)
    for work in (STEP, SHEET, DESK):
        growth = _ratio(after, work) / _ratio(before, work)
        row(f"{work}, tenfold", f"{_figures(after, work)}  {growth:.2f} × as long", growth <= 1.3)


def _medians(takers: list[Take], kind: str, rounds: int) -> list[Times]:
    taken = [[take(kind) for take in takers] for _ in range(rounds)]
    return [
        {work: (median(each[work][0] for each in own), median(each[work][1] for each in own)) for work in own[0]}
        for own in zip(*taken, strict=True)
    ]


def _ratio(times: Times, work: str) -> float:
    return times[work][0] / times[EMPTY][0]


def _figures(times: Times, work: str) -> str:
    (clock, processor), empty = times[work], times[EMPTY][1]
    used = f"  (processor {processor:5.1f} ms {processor / empty:4.1f} ×)" if empty else ""
    return f"{clock:5.1f} ms {_ratio(times, work):4.1f} ×{used}"


def _queries(here: Turns) -> dict[str, int]:
    """Counted in this process, in the second of two turns, so that its caches are as full as the server's."""
    actions: dict[str, Action] = {
        EMPTY: partial(here.reader.client.get, "/empty/"),
        STEP: lambda: here.player.client.post(*here.player.next_move(), headers=HTMX),
        SHEET: partial(here.reader.client.get, here.sheet),
        DESK: partial(here.gm.client.get, here.desk),
    }
    counts = {}
    for _ in range(2):
        for work, action in actions.items():
            with CaptureQueriesContext(connection) as queries:
                action()
            counts[work] = sum(each["sql"].startswith(("SELECT", "INSERT", "UPDATE", "DELETE")) for each in queries)
        here.player.settle()
    return counts
