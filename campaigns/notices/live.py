"""The hub between services, which run in threads, and open streams, which wait in the server's event loop."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(eq=False)
class Listener:
    campaign_id: int
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    bell: asyncio.Event = field(default_factory=asyncio.Event)
    user_id: int | None = None
    evicted: set[int] = field(default_factory=set)
    """It listens before Django has said whose it is, so it notes everyone who is removed."""
    closed: bool = False

    @property
    def is_over(self) -> bool:
        return self.closed or self.user_id in self.evicted

    def ring(self) -> None:
        self.loop.call_soon_threadsafe(self.bell.set)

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

    def announce(self, campaign_id: int) -> None:
        for listener in self._everyone():
            if listener.campaign_id == campaign_id:
                listener.ring()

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
