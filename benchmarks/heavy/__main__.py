"""`python -m benchmarks.heavy [CHECKOUT]` measures this code, and then the other checkout if one is named."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from benchmarks.heavy import inputs

HERE = Path(__file__).parent
JSON = "application/json"
HEAD = """| Request | Status | Time | Processor | Slowest other | Longest lock | Peak, with helpers | Server after |
|---|---|---|---|---|---|---|---|"""


class Site:
    def __init__(self, checkout: Path, folder: str) -> None:
        env = os.environ | {"CHARGEN_DATA_DIR": folder, "CHARGEN_RATE_LIMITS": "off", "PYTHONPATH": str(checkout)}
        env |= {"DJANGO_SETTINGS_MODULE": "chargen_site.settings", "DATABASE_URL": "", "REDIS_URL": ""}
        self.facts = json.loads(subprocess.check_output([sys.executable, "-P", HERE / "fill.py"], env=env))
        serve = [sys.executable, str(checkout / "manage.py"), "serve", "--no-browser", "--port", "0"]
        self.server = subprocess.Popen(serve, env=env, stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        self.port = int(re.findall(r"127.0.0.1:(\d+)", self.server.stdout.readline())[0])
        self.database = Path(folder) / "chargen.sqlite3"

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()

    def ask(self, method: str, route: str, body: bytes | None = None, kind: str = JSON) -> tuple[int, bytes]:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=900)) as connection:
            headers = {"Authorization": f"Token {self.facts['token']}", "Content-Type": kind}
            connection.request(method, f"/api/v1/{route.format(**self.facts)}", body, headers)
            reply = connection.getresponse()
            return reply.status, reply.read()

    def processor(self) -> float:
        """With that of the helpers which have ended."""
        ticks = Path(f"/proc/{self.server.pid}/stat").read_text().split()[13:17]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def memory(self, *, with_helpers: bool = True) -> float:
        ids, pages = [str(self.server.pid)], 0
        with suppress(OSError):
            for thread in Path(f"/proc/{self.server.pid}/task").iterdir() if with_helpers else ():
                ids += (thread / "children").read_text().split()
        for each in ids:
            # Until it has loaded its own program, a helper counts the server's memory as its own.
            with suppress(OSError):
                if each == ids[0] or b"manage.py" not in Path(f"/proc/{each}/cmdline").read_bytes():
                    pages += int(Path(f"/proc/{each}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def page_time(self) -> float:
        began = time.monotonic()
        self.ask("GET", "campaigns/{other}/")
        return time.monotonic() - began

    def lock_time(self) -> float:
        began = time.monotonic()
        with closing(sqlite3.connect(self.database, timeout=0, isolation_level=None)) as database:
            while True:
                with suppress(sqlite3.OperationalError):
                    database.execute("BEGIN IMMEDIATE")
                    return time.monotonic() - began
                time.sleep(0.01)

    def measure(self, name: str, requests: list[tuple[Any, ...]], at_once: int = 4) -> bytes:
        """Prints a row, and gives the last reply."""
        over, began, used = Event(), time.monotonic(), self.processor()

        def most(probe: Callable[[], float], pause: float = 0.1) -> float:
            found = probe()
            while not over.wait(pause):
                found = max(found, probe())
            return found

        with ThreadPoolExecutor() as watchers, ThreadPoolExecutor(at_once) as senders:
            watched = [
                watchers.submit(most, *each) for each in ((self.page_time, 0.5), (self.lock_time,), (self.memory,))
            ]
            try:
                replies = list(senders.map(lambda request: self.ask(*request), requests))
            finally:
                took = time.monotonic() - began
                over.set()
        page, lock, peak = (each.result() for each in watched)
        statuses = ", ".join(sorted({str(status) for status, _ in replies}))
        times = f"{took:.1f} s | {self.processor() - used:.1f} s | {page:.2f} s | {lock:.2f} s"
        print(
            f"| {name} | {statuses} | {times} | {peak:.0f} MB | {self.memory(with_helpers=False):.0f} MB |", flush=True
        )
        return replies[-1][1]


def trials(site: Site) -> Iterator[tuple[str, list[tuple[Any, ...]], int]]:
    ledger, pack = "campaigns/{campaign}/ledger/export/?kind=", "campaigns/{other}/packs/lifepath/"
    importing, starter = "campaigns/{other}/ledger/import/", json.loads(site.ask("GET", pack)[1])
    rows = inputs.long_ledger("Sample GM")
    yield "Nothing heavy", [("GET", "campaigns/{other}/")], 1
    yield "Four ledgers as CSV", [("GET", f"{ledger}csv")] * 4, 4
    yield "A ledger as a workbook", [("GET", f"{ledger}xlsx")], 1
    yield "Four portraits", [("PUT", "characters/{character}/portrait/", inputs.large_picture(), "image/png")] * 4, 4
    yield "A pack of empty events", [("PUT", pack, inputs.empty_events())], 1
    yield "A workbook of empty cells", [("POST", importing, inputs.empty_cells(), "application/zip")], 1
    yield "14 saves of a large pack", [("PUT", pack, inputs.large_pack(starter, each)) for each in range(14)], 1
    yield "A preview of 20,000 rows", [("POST", f"{importing}?preview=true", rows, "text/csv")], 1
    yield "An import of 20,000 rows", [("POST", importing, rows, "text/csv")], 1
    yield "Four party PDFs", [("GET", "campaigns/{campaign}/export/pdf/")] * 4, 4


def measure(checkout: Path) -> None:
    print(f"\n{checkout}\n\n{HEAD}", flush=True)
    with TemporaryDirectory() as folder, closing(Site(checkout, folder)) as site:
        for trial in trials(site):
            site.measure(*trial)
        file = site.measure("A campaign's export", [("GET", "campaigns/{campaign}/export/campaign/")])
        if file.startswith(b"PK"):
            site.measure("Its import", [("POST", "campaigns/import/", file, "application/zip")])


if __name__ == "__main__":
    for each in (str(HERE.parents[1]), *sys.argv[1:]):
        measure(Path(each).resolve())
