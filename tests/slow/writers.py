"""Players who keep taking steps and earning points through a fault, and note what was acknowledged."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from itertools import count
from threading import Event

from tests.services import eventually
from tests.slow.installation import RealTable, every
from tests.table import ok


class Writer:
    """Takes a step, is given a point and takes the step back, over and over. Each request has its own key."""

    def __init__(self, table, name):
        self.table, self.name = table, name
        self.life = table.start(table.seat(name)).until("path")
        self.version, self.acknowledged = self.life.version, Counter()
        self.requests = self._requests()
        self.next, self.has_failed = next(self.requests), False

    def _requests(self):
        life, award = self.life, {"currency": "spe", "amount": 1, "player": self.name, "reason": "Again"}
        for n in count():
            yield "steps", n, life.player, f"{life.route}steps/", {"version": self.version, "answer": "Strength"}
            yield "points", n, self.table.gm, f"{self.table.route}ledger/", award
            yield "backs", n, life.player, f"{life.route}back/", {"version": self.version}

    def write(self):
        """Sends the next request, or again the one that got no answer."""
        kind, number, caller, route, body = self.next
        headers = {"Content-Type": "application/json", "Idempotency-Key": f"{self.name}-{kind}-{number}"}
        try:
            reply = caller.ask("POST", f"/api/v1/{route}", json.dumps(body), headers)
        except (OSError, HTTPException):
            reply = None
        self.has_failed = reply is None or reply.status_code == 503
        if not self.has_failed:
            self.version = ok(reply, 201 if kind == "points" else 200).get("version", self.version)
            self.acknowledged[kind] += 1
            self.next = next(self.requests)
        return not self.has_failed

    def stored(self, gm=None):
        gm = gm or self.table.gm
        steps = [each for each in every(gm, f"{self.life.route}journal/") if each["step"] == "path"]
        [row] = [each for each in every(gm, f"{self.table.route}players/") if each["username"] == self.name]
        return Counter(steps=len(steps), backs=sum(each["undone"] for each in steps), points=row["spe"] - 3)


class Writers:
    def __init__(self, site):
        self.table = RealTable(site)
        self.all = [Writer(self.table, name) for name in ("Ann", "Ben", "Cleo")]

    @contextmanager
    def writing(self):
        """Each writes until the block ends, or until a request fails."""
        is_over = Event()

        def keep_writing(writer):
            while not is_over.is_set() and writer.write():
                pass

        with ThreadPoolExecutor(len(self.all)) as pool:
            self.threads = [pool.submit(keep_writing, each) for each in self.all]
            try:
                self.go_on()
                yield
            finally:
                is_over.set()
                for thread in self.threads:
                    thread.result()

    def go_on(self):
        """Waits until each has had six more writes acknowledged."""
        goals = [(each, each.acknowledged.total() + 6) for each in self.all]

        def is_stopped():
            return any(thread.done() for thread in self.threads)

        eventually(lambda: is_stopped() or all(each.acknowledged.total() >= goal for each, goal in goals))
        assert not is_stopped()

    def until_all_have_failed(self):
        eventually(lambda: all(thread.done() for thread in self.threads))

    def check(self):
        """All that was acknowledged is there; and a request with no answer, sent again, counts once."""
        for each in self.all:
            unanswered = Counter([each.next[0]] if each.has_failed else [])
            assert each.stored() in (each.acknowledged, each.acknowledged + unanswered)
            assert [each.write() for _ in range(3)] == [True] * 3
            assert each.stored() == each.acknowledged
