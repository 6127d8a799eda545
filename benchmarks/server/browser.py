"""Sends what a signed-in browser sends, over one kept connection."""

import gzip
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse
from socket import SHUT_RDWR, socket
from threading import Lock, Thread
from urllib.parse import urlencode, urljoin
from uuid import uuid4

from django.test import Client
from django.urls import reverse

from benchmarks.server.watching import OpenPage, news_in
from benchmarks.server.world import focus_of
from campaigns.models import Membership
from characters.dossier import Dossier
from characters.models import Character

CSRF = "b" * 32
HTMX = {"HX-Request": "true"}
# Shorter than the time for which the server keeps an idle connection.
IDLE_SECONDS = 3
NEEDS = re.compile(r"""(?:src=|href=)"(/static/[^"#]+)|(?:import|from) "(\./[^"]+)"|url\("?(?!data:|#)([^")]+)""")


class Browser:
    def __init__(self, port: int, seat: Membership) -> None:
        assert seat.user
        self.client = Client()
        self.client.force_login(seat.user, backend="django.contrib.auth.backends.ModelBackend")
        cookies = f"chargen_session={self.client.cookies['chargen_session'].value}; chargen_csrf={CSRF}"
        self.headers = {"Cookie": cookies, "X-CSRFToken": CSRF, "Accept-Encoding": "gzip"}
        self.port, self.seat, self.used_at = port, seat, 0.0
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.page: OpenPage | None = None
        self.in_use, self.requests = Lock(), 0

    def fetch(self, url: str, form: dict[str, object] | None = None, *, htmx: bool = False) -> bytes:
        """The body as it was sent."""
        if time.monotonic() - self.used_at > IDLE_SECONDS:
            self.connection.close()
        headers = self.headers | (HTMX if htmx else {}) | {"Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request("POST" if form else "GET", url, urlencode(form) if form else None, headers)
        self.requests += 1
        reply = self.connection.getresponse()
        body, self.used_at = reply.read(), time.monotonic()
        if reply.status not in (200, 204):
            raise OSError(f"{url} answered {reply.status}.")
        return body

    def stream(self, query: dict[str, str] | None = None) -> HTTPResponse:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        headers = self.headers | {"Accept": "text/event-stream", "Connection": "close"}
        connection.request("GET", reverse("pulse", args=[self.seat.campaign_id], query=query), headers=headers)
        stream = connection.getresponse()
        if not heard(stream, b"hello"):
            raise OSError(f"A stream answered {stream.status}.")
        return stream

    def watch(self, url: str) -> Callable[[], None]:
        """Opens the page and keeps it live. Gives the way to close it."""
        page = self.page = OpenPage(lambda part: text_of(self.fetch(part, htmx=True))).show(text_of(self.fetch(url)))
        stream = self.stream(page.query)

        def listen() -> None:
            with suppress(OSError, HTTPException), stream:
                while heard(stream, b"changed"):
                    news = news_in(stream.readline())
                    # As in the browser, an update waits for the reply to a step.
                    with self.in_use:
                        page.hear(news)

        line = socket(fileno=os.dup(stream.fileno()))
        Thread(target=listen, daemon=True).start()

        def close() -> None:
            self.page = None
            with line:
                line.shutdown(SHUT_RDWR)

        return close

    def first_load(self, url: str, seen: set[str]) -> int:
        """The bytes of a page and of everything that it needs."""
        seen.add(url)
        sent = self.fetch(url)
        needs = {urljoin(url, "".join(found)) for found in NEEDS.findall(text_of(sent))}
        return len(sent) + sum(self.first_load(each, seen) for each in sorted(needs) if each not in seen)


def text_of(sent: bytes) -> str:
    return (gzip.decompress(sent) if sent.startswith(b"\x1f\x8b") else sent).decode(errors="replace")


def heard(stream: HTTPResponse, event: bytes) -> bool:
    return any(line == b"event: " + event + b"\n" for line in stream)


class Player(Browser):
    def __init__(self, port: int, character: Character) -> None:
        super().__init__(port, character.player)
        character.refresh_from_db()
        self.url, self.version = character.get_absolute_url(), character.version
        self.focus, self.is_ahead = focus_of(Dossier.open(character)), False

    def next_move(self) -> tuple[str, dict[str, object]]:
        """A step and Back by turns. Each is a transaction, and is answered with the wizard."""
        form = {"version": self.version, "step": "path", "option": self.focus, "intention": uuid4().hex}
        self.version, self.is_ahead = self.version + 1, not self.is_ahead
        return self.url + ("step/" if self.is_ahead else "back/"), form

    def move(self) -> None:
        with self.in_use:
            reply = self.fetch(*self.next_move(), htmx=True)
            if self.page:
                self.page.show(text_of(reply))

    def settle(self) -> None:
        if self.is_ahead:
            self.move()
