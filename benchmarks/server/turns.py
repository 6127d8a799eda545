"""Fetches the three pages by turns with the empty one, so that whatever else the machine does weighs on all alike.

Another checkout runs this file too, with its own code, so it imports only what release 0.1.0 has.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from django.core.management import call_command
from django.urls import reverse

from benchmarks.server import world
from benchmarks.server.browser import Browser, Player
from chargen_site.services import change_campaign

EMPTY, STEP, SHEET, DESK = "the empty page", "a wizard step", "a sheet", "the desk with 30 characters"

Times = dict[str, tuple[float, float]]
"""The milliseconds that each page took, on the clock and of the server's processor time."""


class Turns:
    def __init__(self, port: int, pid: int, table: world.Table) -> None:
        self.pid, self.luck = pid, count()
        self.player, self.reader = Player(port, table.characters[0]), Browser(port, table.characters[10].player)
        self.gm = Browser(port, table.gm)
        self.sheet = reverse("sheet", args=[table.characters[10].pk])
        self.desk = reverse("desk", args=[table.gm.campaign_id])

    def usual(self) -> Times:
        """The step comes first, so the sheet and the desk are fetched from a campaign that has just changed."""
        actions: dict[str, Callable[[], object]] = {
            EMPTY: partial(self.reader.fetch, "/empty/"),
            STEP: self.player.move,
            SHEET: partial(self.reader.fetch, self.sheet),
            DESK: partial(self.gm.fetch, self.desk),
        }
        times = {work: self._timed(action) for work, action in actions.items()}
        self.player.settle()
        return times

    def cold(self) -> Times:
        """After a change of the house rules, nothing that was kept about any character is of use."""
        change_campaign(self.gm.seat, house_rules={"luck_per_game": next(self.luck)})
        return self.usual()

    def _timed(self, action: Callable[[], object]) -> tuple[float, float]:
        used, began = self._processor_ms(), time.perf_counter()
        action()
        return 1000 * (time.perf_counter() - began), self._processor_ms() - used

    def _processor_ms(self) -> float:
        """Linux counts it for each thread. Elsewhere it is 0."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def main() -> None:
    """Says when its campaign is ready, is told the server's port and process, and then takes a turn for each line."""
    call_command("migrate", verbosity=0)
    table = world.played()
    print("ready", flush=True)
    port, pid = map(int, input().split())
    turns = Turns(port, pid, table)
    for kind in sys.stdin:
        print(json.dumps(getattr(turns, kind.strip())()), flush=True)


if __name__ == "__main__":
    main()
