"""The hub between services, which run in threads, and open streams, which wait in the server's event loop."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from campaigns.notices.topics import EVERYTHING, News, concerns


@dataclass(eq=False)
class Listener:
    campaign_id: int
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    bell: asyncio.Event = field(default_factory=asyncio.Event)
    user_id: int | None = None
    evicted: set[int] = field(default_factory=set)
    """It listens before Django has said whose it is, so it notes everyone who is removed."""
    closed: bool = False
    shows: frozenset[str] | None = None
    """The topics for which it is woken, or None for all."""
    news: dict[str, int] = field(default_factory=dict)
    """All that has changed since the stream last spoke. Only the event loop touches it."""

    @property
    def is_over(self) -> bool:
        return self.closed or self.user_id in self.evicted

    def ring(self) -> None:
        self.loop.call_soon_threadsafe(self.bell.set)

    def hear(self, news: News) -> None:
        if self.shows is not None and not concerns(self.user_id, self.shows, news):
            return
        for topic, changes in news.items():
            # Two commits may be announced in either order.
            known = self.news.get(topic, changes)
            self.news[topic] = known and changes and max(known, changes)
        self.bell.set()

    def close(self) -> None:
        self.closed = True
        self.ring()


class Hub:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._listeners: set[Listener] = set()
        self.is_open = True

    @contextmanager
    def listening(self, campaign_id: int) -> Iterator[Listener]:
        listener = Listener(campaign_id)
        with self._lock:
            listener.closed = not self.is_open
            self._listeners.add(listener)
        try:
            yield listener
        finally:
            with self._lock:
                self._listeners.remove(listener)

    def announce(self, campaign_id: int, news: News | None = None) -> None:
        listeners = [each for each in self._everyone() if each.campaign_id == campaign_id]

        def tell(loop: asyncio.AbstractEventLoop) -> None:
            for listener in listeners:
                if listener.loop is loop:
                    listener.hear(news or {EVERYTHING: 0})

        # Waking a loop is a system call, so it is done once for all its streams.
        for loop in {each.loop for each in listeners}:
            loop.call_soon_threadsafe(tell, loop)

    def evict(self, campaign_id: int, user_id: int) -> None:
        for listener in self._everyone():
            if listener.campaign_id == campaign_id:
                listener.evicted.add(user_id)
                listener.ring()

    def open(self) -> None:
        self.is_open = True

    def close(self) -> None:
        """Ends every stream and refuses new ones, which sets their pages polling."""
        self.is_open = False
        for listener in self._everyone():
            listener.close()

    def streams_of(self, user_id: int) -> int:
        return sum(listener.user_id == user_id for listener in self._everyone())

    def _everyone(self) -> list[Listener]:
        with self._lock:
            return list(self._listeners)


hub = Hub()
