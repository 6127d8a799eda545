"""A cache for things that differ much in size, where a count of them would be no bound on memory."""

import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class SizedCache(Generic[K, V]):
    """Drops what was used longest ago while the sizes add up to more than `room`. The newest always stays."""

    def __init__(self, room: int, make: Callable[[K], tuple[V, int]]) -> None:
        self.room, self.size, self._make = room, 0, make
        self._kept: dict[K, tuple[V, int]] = {}
        self._lock = threading.Lock()

    def __getitem__(self, key: K) -> V:
        found = self._kept.get(key) or self._make(key)
        with self._lock:
            if key in self._kept:
                found = self._kept.pop(key)
            else:
                self.size += found[1]
            while self.size > self.room and self._kept:
                self.size -= self._kept.pop(next(iter(self._kept)))[1]
            self._kept[key] = found
        return found[0]


def by_length(room: int) -> Callable[[Callable[[str], V]], Callable[[str], V]]:
    """For a function of one text. It remembers texts of `room` characters in all."""

    def decorate(work: Callable[[str], V]) -> Callable[[str], V]:
        kept: SizedCache[str, V] = SizedCache(room, lambda text: (work(text), len(text) + 100))
        return wraps(work)(lambda text: kept[text])

    return decorate
