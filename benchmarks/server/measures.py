"""Each measure prints its rows, and marks the targets that it misses."""

import html
import re
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from random import Random
from statistics import median, quantiles
from threading import Thread

from django.urls import reverse

from benchmarks.server import world
from benchmarks.server.browser import Browser, Player, heard, text_of

Action = Callable[[], object]

ROUNDS = 100
STREAMS = 500
SECONDS_BETWEEN_STEPS = 5
SECONDS_OF_LOAD = 30
AT_A_TABLE = 5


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


def _watch(browser: Browser, url: str) -> None:
    """As an open page does: on each notice it asks again, saying what it has seen."""
    with suppress(OSError, HTTPException), browser.stream() as stream:
        while heard(stream, b"changed"):
            if seen := re.search(r'hx-get="([^"]*\?seen=[^"]*)', text_of(browser.fetch(url, htmx=True))):
                url = html.unescape(seen[1])


def open_pages(ports: list[int], tables: list[world.Table]) -> None:
    """They stay open until the servers stop."""
    for number, table in enumerate(tables):
        port = ports[number % len(ports)]
        watched = [(each.player, each.get_absolute_url()) for each in table.characters]
        for seat, url in [*watched, (table.gm, reverse("desk", args=[table.gm.campaign_id]))]:
            Thread(target=_watch, args=[Browser(port, seat), url], daemon=True).start()


def load(work: str, ports: list[int], tables: list[world.Table]) -> None:
    """A step is timed from when it was due, so that a server which falls behind cannot hide it."""
    characters = [each for table in tables for each in table.characters]
    players = [Player(ports[number % len(ports)], each) for number, each in enumerate(characters)]
    for player in players:
        player.fetch(player.url)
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
