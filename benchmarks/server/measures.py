"""Each measure prints its rows, and marks the targets that it misses."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from http.client import HTTPException
from pathlib import Path
from random import Random
from statistics import median, quantiles

from django.urls import reverse

from benchmarks.server import world
from benchmarks.server.browser import Browser, Player, heard

Action = Callable[[], object]

ROUNDS = 100
STREAMS = 500
SECONDS_BETWEEN_STEPS = 5
SECONDS_OF_LOAD = 30
AT_A_TABLE = 5
# With its GM, a table of 199 is full.
WATCHERS = (6, 199)
WATCHED_STEPS = 40
SECONDS_TO_CATCH_UP = 0.2


def row(work: str, figures: str, is_met: bool = True) -> None:
    print(f"{work:<48}{figures}{'' if is_met else '   MISSED'}", flush=True)


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def first_load(port: int, table: world.Table) -> None:
    player, files = Player(port, table.characters[0]), set[str]()
    size = player.first_load(player.url, files) / 1000
    row("the wizard's first load", f"{size:.0f} KB in {len(files)} files", size < 100)


def ruling(port: int, server: subprocess.Popen[bytes], table: world.Table) -> None:
    """From the GM's click until the player has the new wizard. Every stream is at this table, so each is rung."""
    character = table.characters[1]
    gm, player = Browser(port, table.gm), Player(port, character)
    others = [Browser(port, each.player) for each in table.characters]
    streams = [others[number % len(others)].stream() for number in range(STREAMS - 1)]
    give = partial(gm.fetch, f"{player.url}gm/give/", {"effects": "credits +1"}, htmx=True)
    times = []
    with player.stream() as own, ThreadPoolExecutor(1) as pool:
        for _ in range(ROUNDS):
            began, given = time.perf_counter(), pool.submit(give)
            heard(own, b"changed")
            player.fetch(player.url, htmx=True)
            times.append(1000 * (time.perf_counter() - began))
            given.result()
    megabytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) / 1024
    figures = f"95% under {p95(times):.0f} ms, server {megabytes:.0f} MB"
    row(f"a ruling, with {STREAMS} streams open", figures, p95(times) < 150 and megabytes < 150)
    for stream in streams:
        stream.close()


@contextmanager
def _watching(pages: list[tuple[Browser, str]]) -> Iterator[None]:
    with ExitStack() as tabs:
        for browser, url in pages:
            tabs.callback(browser.watch(url))
        yield


def _desk(port: int, table: world.Table) -> tuple[Browser, str]:
    return Browser(port, table.gm), reverse("desk", args=[table.gm.campaign_id])


def _processor_ms(server: subprocess.Popen[bytes]) -> float:
    """Linux counts it in ticks of the clock, for the process's own code and for the system's."""
    ticks = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return 1000 * sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def watched_step(port: int, server: subprocess.Popen[bytes], table: world.Table) -> None:
    """One player steps, and pauses for the pages to catch up, first alone and then with every page open."""
    players = [Player(port, each) for each in table.characters]
    pages: list[tuple[Browser, str]] = [*((each, each.url) for each in players), _desk(port, table)]

    def cost() -> tuple[float, float]:
        began, asked = _processor_ms(server), sum(browser.requests for browser, _ in pages)
        for _ in range(WATCHED_STEPS):
            players[0].move()
            time.sleep(SECONDS_TO_CATCH_UP)
        requests = sum(browser.requests for browser, _ in pages) - asked
        return (_processor_ms(server) - began) / WATCHED_STEPS, requests / WATCHED_STEPS

    cost()
    alone, _ = cost()
    with _watching(pages):
        watched, requests = cost()
    figures = f"{requests:.1f} requests, {watched:.1f} ms of processor against {alone:.1f}, {watched / alone:.1f} ×"
    row(f"a step, with {len(players)} wizards and the desk open", figures, requests <= 4 and watched <= 1.5 * alone)


def load(work: str, ports: list[int], tables: list[world.Table], *, is_watched: bool = False) -> None:
    """A step is timed from when it was due, so that a server which falls behind cannot hide it."""
    characters = [each for table in tables for each in table.characters]
    players = [Player(ports[number % len(ports)], each) for number, each in enumerate(characters)]
    for player in players:
        player.fetch(player.url)
    desks = [_desk(ports[number % len(ports)], table) for number, table in enumerate(tables)]
    with _watching([*((each, each.url) for each in players), *desks] if is_watched else []):
        _play(work, players)


def _play(work: str, players: list[Player]) -> None:
    began, random, times, errors = time.perf_counter() + 1, Random(1), [], []

    def play(player: Player, offset: float) -> None:
        for second in range(0, SECONDS_OF_LOAD, SECONDS_BETWEEN_STEPS):
            due = began + offset + second
            time.sleep(max(0, due - time.perf_counter()))
            try:
                player.move()
            except (OSError, HTTPException) as error:
                errors.append(error)
            times.append(1000 * (time.perf_counter() - due))

    with ThreadPoolExecutor(len(players)) as pool:
        list(pool.map(play, players, [random.uniform(0, SECONDS_BETWEEN_STEPS) for _ in players]))
    figures = (
        f"{len(times)} steps, {len(errors)} errors, half under {median(times):.0f} ms, 95% under {p95(times):.0f} ms"
    )
    row(work, figures, not errors and p95(times) < 200)
