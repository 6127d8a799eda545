import json
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from django.utils import timezone

from campaigns.notices import outbox


class StandIn(BaseHTTPRequestHandler):
    """Discord, which notes what it hears, and gives the server's `replies` and after them 200."""

    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        self.server.heard.append(SimpleNamespace(path=self.path, headers=self.headers, **sent))
        status, headers, body = self.server.replies.pop(0) if self.server.replies else (200, {}, "{}")
        if status is None:
            return
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self):
        self.do_POST()

    def log_message(self, *args):
        pass


@pytest.fixture
def stand_in(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.heard, server.replies = [], []
        settings.DISCORD_API = f"http://127.0.0.1:{server.server_port}/api/v10"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def channel(table, stand_in):
    """The campaign's webhook, at the stand-in."""
    table.gm.put(f"{table.route}discord/", {"url": "https://discord.com/api/webhooks/123/se-cret_"})
    return stand_in


@pytest.fixture
def later(monkeypatch):
    """Stops the clock. Each call moves it on by some seconds, and drains the outbox."""
    clock = SimpleNamespace(now=timezone.now())

    def now():
        # No two readings are the same, as with a real clock.
        clock.now += timedelta(microseconds=1)
        return clock.now

    def move_on(seconds):
        clock.now += timedelta(seconds=seconds)
        outbox.drain()

    monkeypatch.setattr(timezone, "now", now)
    return move_on
