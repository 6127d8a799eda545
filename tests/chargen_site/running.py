"""A real `serve` process on loopback, and people who reach it over HTTP."""

import json
import os
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

from django.http import HttpResponse

from tests.table import Life

MANAGE = Path(__file__).parents[2] / "manage.py"
# Only so that a server that hangs fails its test, and does not hold up the whole run.
PATIENCE = 120


@contextmanager
def serving(data, port=0, **environment):
    with subprocess.Popen(
        [sys.executable, MANAGE, "serve", "--no-browser", "--port", str(port)],
        env={**os.environ, "CHARGEN_DATA_DIR": str(data), "PYTHONUTF8": "1", **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as server:
        watchdog = threading.Timer(PATIENCE, server.kill)
        watchdog.start()
        try:
            yield server
        finally:
            watchdog.cancel()
            server.kill()


class RemoteLife(Life):
    """Its database is the server's, so it takes no short cut past the API."""

    def _hurry(self, steps):
        for answer, faces in steps:
            self._see(self.try_step(answer, faces or None))
        return self


class Reply(HttpResponse):
    def json(self):
        return json.loads(self.content)


class Caller:
    """Like a `Person`, with a token for the API and a browser's cookies for the pages."""

    def __init__(self, port, token=None):
        self.port, self.cookies = port, SimpleCookie()
        self.headers = {"Authorization": f"Token {token}"} if token else {}

    @contextmanager
    def opened(self, method, url, body=None, headers=None):
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, url, body, {"Cookie": cookies, **self.headers, **(headers or {})})
            with connection.getresponse() as response:
                for cookie in response.headers.get_all("Set-Cookie", []):
                    self.cookies.load(cookie)
                yield response

    def ask(self, method, url, body=None, headers=None):
        with self.opened(method, url, body, headers) as response:
            return Reply(response.read(), status=response.status)

    def call(self, method, route, body=None):
        return self.ask(method, f"/api/v1/{route}", json.dumps(body or {}), {"Content-Type": "application/json"})

    def get(self, route):
        return self.ask("GET", f"/api/v1/{route}")

    def post(self, route, body=None):
        return self.call("POST", route, body)

    def send(self, url, form, headers=None):
        body = urlencode(form | {"csrfmiddlewaretoken": self.cookies["chargen_csrf"].value})
        return self.ask("POST", url, body, {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})})

    def stream(self, url):
        return self.opened("GET", url, headers={"Accept": "text/event-stream"})
