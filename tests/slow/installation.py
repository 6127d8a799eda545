"""Chargen as an operator has it: real processes, with their own data folder and perhaps PostgreSQL and Redis."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tests.chargen_site.running import MANAGE, Caller, RemoteLife
from tests.services import PATIENCE, eventually, free_port
from tests.table import PASSWORD, ok, small_pack

CELERY = [sys.executable, "-m", "celery", "--app", "chargen_site.celery"]


class Installation:
    def __init__(self, folder, **settings):
        self.folder, self.data, self.port, self.processes = folder, folder / "data", free_port(), []
        folder.mkdir(exist_ok=True)
        self.env = os.environ | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "PYTHONPATH": str(MANAGE.parent),
            "DJANGO_SETTINGS_MODULE": "chargen_site.settings",
            "CHARGEN_DATA_DIR": str(self.data),
            "CHARGEN_RATE_LIMITS": "off",
            **settings,
        }

    def attempt(self, command, **options):
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=PATIENCE, **options
        )

    def run(self, *words):
        done = self.attempt([sys.executable, MANAGE, *words])
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def refusal(self, *words, **options):
        done = self.attempt([sys.executable, MANAGE, *words], **options)
        assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stdout + done.stderr
        return done.stderr

    def python(self, code):
        return self.run("shell", "--no-imports", "--command", code).strip()

    def spawn(self, command, **options):
        # Through a pipe and `cat`, so that a limit on the size of the process's files spares its log.
        with (self.folder / "log").open("a") as log:
            copier = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=log, start_new_session=True)
        with copier.stdin as pipe:
            process = subprocess.Popen(
                command, env=self.env, cwd=self.folder, stdout=pipe, stderr=pipe, start_new_session=True, **options
            )
        self.processes += [process, copier]
        return process

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def serve(self, port=None):
        port = port or self.port
        return self.ready(self.spawn([sys.executable, MANAGE, "serve", "--no-browser", "--port", str(port)]), port)

    def ready(self, server, port):
        eventually(lambda: server.poll() is not None or Caller(port).ask("GET", "/health/").status_code == 200, OSError)
        assert server.poll() is None, self.log
        return server

    def worker(self):
        return self.spawn([*CELERY, "worker", "--concurrency", "2"])

    def beat(self):
        return self.spawn([*CELERY, "beat"])

    @cached_property
    def gm(self):
        return Caller(self.port, self.run("token", "Gwen").split()[-1])

    def close(self):
        for process in self.processes:
            kill(process)


def kill(process):
    """Without warning, and with its children."""
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class RealTable:
    """Gwen's campaign on a server that is running, with the small pack and real dice."""

    def __init__(self, site):
        self.site, self.gm = site, site.gm
        campaign = ok(self.gm.post("campaigns/", {"name": "The Reach", "house_rules": {"dice": "table"}}), 201)
        self.id, self.code = campaign["id"], campaign["invite_code"]
        self.route = f"campaigns/{self.id}/"
        self.pulse = f"/api/v1/{self.route}pulse/"
        ok(self.gm.call("PUT", f"{self.route}packs/lifepath/", small_pack()))

    def seat(self, name):
        body = {"username": name, "password": PASSWORD}
        account = ok(Caller(self.site.port).post(f"invites/{self.code}/account/", body), 201)
        return Caller(self.site.port, account["token"])

    def start(self, player):
        return RemoteLife(self, player, ok(player.post(f"{self.route}characters/", {"method": "lifepath"}), 201))


def every(caller, route):
    """All the pages of a list."""
    page = ok(caller.get(route))
    return page["results"] + (every(caller, page["next"].split("/api/v1/")[1]) if page["next"] else [])


def through(port, caller):
    """The same person, at another server."""
    twin = Caller(port)
    twin.headers, twin.cookies = dict(caller.headers), caller.cookies
    return twin


def sign_in(port, name, password=PASSWORD, **headers):
    browser = Caller(port)
    browser.headers = headers
    browser.ask("GET", "/sign-in/")
    return browser, browser.send("/sign-in/", {"username": name, "password": password}).status_code


def next_event(stream):
    """The name of the next one that is not a heartbeat, or None when the stream has ended."""
    name = b"".join(stream.readline() for _ in range(3)).decode().partition("\n")[0].removeprefix("event: ")
    return next_event(stream) if name == "heartbeat" else name or None


def stream_status(caller, url):
    with caller.stream(url) as reply:
        return reply.status
