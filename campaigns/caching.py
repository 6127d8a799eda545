"""Ways to keep work between requests. Each process keeps its own, within a bound."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Generic, ParamSpec, TypeVar, cast

from django.db.models import QuerySet

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
P = ParamSpec("P")
Rows = TypeVar("Rows", bound=QuerySet[Any, Any])


class SizedCache(Generic[K, V]):
    """For things that differ so much in size that a count of them would be no bound on memory.

    It drops what was used longest ago while the sizes add up to more than `room`. The newest always stays.
    """

    def __init__(self, room: int) -> None:
        self.room, self.size = room, 0
        self._kept: dict[K, tuple[V, int]] = {}
        self._lock = threading.Lock()

    def get(self, key: K) -> V | None:
        with self._lock:
            if key not in self._kept:
                return None
            found = self._kept[key] = self._kept.pop(key)
            return found[0]

    def put(self, key: K, value: V, size: int) -> V:
        with self._lock:
            self.size += size - self._kept.pop(key, (None, 0))[1]
            while self.size > self.room and self._kept:
                self.size -= self._kept.pop(next(iter(self._kept)))[1]
            self._kept[key] = (value, size)
            return value

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self.size = 0


def by_length(room: int) -> Callable[[Callable[[str], V]], Callable[[str], V]]:
    """For a function of one text. It remembers texts of `room` characters in all."""

    def decorate(work: Callable[[str], V]) -> Callable[[str], V]:
        kept: SizedCache[str, V] = SizedCache(room)

        @wraps(work)
        def recall(text: str) -> V:
            found = kept.get(text)
            return kept.put(text, work(text), len(text) + 100) if found is None else found

        return recall

    return decorate


def built_once(build: Callable[P, Rows]) -> Callable[P, Rows]:
    """For a query of the busiest pages, which takes as long to build as to run. The query is kept, and never its rows.

    The function must take only ids and other plain values.
    """
    built = lru_cache(maxsize=256)(build)
    return cast(Callable[P, Rows], wraps(build)(lambda *values: built(*values).all()))
