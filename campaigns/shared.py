"""Redis, which a hosted site's processes share. Nothing in it has to be kept, so its absence never fails a request."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import Redis, RedisError

log = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUTS: dict[str, Any] = {"socket_connect_timeout": 1, "socket_timeout": 1}
SECONDS_OF_REST = 3


@cache
def client() -> Redis:
    return Redis.from_url(settings.REDIS_URL, **TIMEOUTS)


class CircuitBreaker:
    """Leaves Redis alone for a while after a failure, so that not every request waits for it to time out."""

    def __init__(self) -> None:
        self._resting_until = 0.0

    def attempt(self, action: Callable[[], T], otherwise: Callable[[], T]) -> T:
        if time.monotonic() >= self._resting_until:
            try:
                return action()
            except RedisError as error:
                self._resting_until = time.monotonic() + SECONDS_OF_REST
                log.warning("Redis cannot be used (%s). Going on without it.", error)
        return otherwise()


breaker = CircuitBreaker()


class ForgivingCache(BaseCache):
    """Redis or, while that is down, this process's memory."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._shared = RedisCache(location, {"OPTIONS": TIMEOUTS})
        self._own = LocMemCache(location, params)

    def _either(self, use: Callable[[BaseCache], T]) -> T:
        return breaker.attempt(lambda: use(self._shared), lambda: use(self._own))

    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._either(lambda store: store.add(key, value, timeout, version))

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._either(lambda store: store.get(key, default, version))

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._either(lambda store: store.set(key, value, timeout, version))

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._either(lambda store: store.touch(key, timeout, version))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        return self._either(lambda store: store.incr(key, delta, version))

    def delete(self, key: Any, version: int | None = None) -> bool:
        return self._either(lambda store: store.delete(key, version))

    def clear(self) -> None:
        self._either(lambda store: store.clear())
