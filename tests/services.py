"""Throw-away PostgreSQL and Redis servers on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import psycopg
import pytest
import redis

# Only so that something that hangs fails its test, and does not hold up the whole run.
PATIENCE = 90


def program(name, package, *folders):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if found is None:
        advice = f"{name} is missing: install it (apt install {package})."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)
    return Path(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(question, *errors):
    """Asks until the answer is true, and gives that answer. The errors count as "not yet"."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(*errors):
            if answer := question():
                return answer
        time.sleep(0.05)
    answer = question()
    assert answer, f"{question.__qualname__} never came true."
    return answer


class Service:
    """Keeps its port and its folder when it is stopped and started again."""

    stop_signal = signal.SIGTERM
    not_ready = OSError
    user = None

    def __enter__(self):
        self.port, self.process = free_port(), None
        self.folder = Path(tempfile.mkdtemp(prefix="chargen-service-"))
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, user=self.user
            )
        eventually(lambda: self.process.poll() is not None or self.answers(), self.not_ready)
        assert self.process.poll() is None, log.read_text()

    def stop(self):
        if self.process is not None:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)


class PostgreSQL(Service):
    # An immediate shutdown, which the next start recovers from as from a crash.
    stop_signal = signal.SIGQUIT if os.name == "posix" else signal.SIGTERM
    not_ready = psycopg.OperationalError
    # It refuses to run as root.
    user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None

    def __init__(self, durable=True):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = program("initdb", "postgresql", *debian).resolve().parent
        self.durable, self.numbers = durable, count(1)

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--pgdata=data", "--username=chargen", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self.programs / "initdb", *options], cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def command(self):
        where = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self.programs / "postgres", *where, *([] if self.durable else ["-F"])]

    def url(self, name):
        return f"postgresql://chargen@127.0.0.1:{self.port}/{name}"

    def answers(self):
        with psycopg.connect(self.url("postgres")):
            return True

    def new_database(self):
        name = f"chargen_{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Service):
    not_ready = redis.ConnectionError

    def __init__(self):
        self.server = program("redis-server", "redis-server")

    def command(self):
        return [self.server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def answers(self):
        with redis.Redis.from_url(self.url) as client:
            return client.ping()
