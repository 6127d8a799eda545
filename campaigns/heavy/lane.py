"""Requests that bring heavy work have threads of their own, so that waiting for a turn holds up no page."""

import gc
from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from typing import Any, TypeVar

from django.urls import Resolver404, resolve

V = TypeVar("V", bound=Callable[..., Any])

# A collection stops every request, so one that was answered at once, as most refusals are, must not set it off.
SECONDS_WORTH_A_COLLECTION = 0.2

_methods: dict[object, tuple[str, ...]] = {}


def heavy(*methods: str) -> Callable[[V], V]:
    """Marks a view, or a class of the API. Its POST must write in one transaction: see `intentions.deed`."""

    def mark(view: V) -> V:
        _methods[view] = methods
        return view

    return mark


def is_heavy(method: str | None, path: str) -> bool:
    return ("GET" if method == "HEAD" else method) in _heavy_methods(path)


@lru_cache(maxsize=256)
def _heavy_methods(path: str) -> tuple[str, ...]:
    try:
        view = resolve(path).func
    except Resolver404:
        return ()
    return _methods.get(getattr(view, "view_class", view), ())


def with_lane(usual: Callable[..., Any], lane: Callable[..., Any]) -> Callable[..., Any]:
    """Chooses between two ASGI applications."""

    async def application(scope: dict[str, Any], receive: object, send: object) -> None:
        if scope["type"] == "http" and is_heavy(scope["method"], scope["path"]):
            began = monotonic()
            await lane(scope, receive, send)
            # Its rows point at each other, and would otherwise still be there when the next job takes its memory.
            if monotonic() - began > SECONDS_WORTH_A_COLLECTION:
                gc.collect()
        else:
            await usual(scope, receive, send)

    return application
