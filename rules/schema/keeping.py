"""What is worked out from a pack, or a part of one, is kept on it. A cache elsewhere would keep old packs alive."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, TypeVar, cast

from rules.schema.content import Content

F = TypeVar("F", bound=Callable[..., Any])


def kept_with_it(work: F) -> F:
    """For a function of some content, and perhaps of a few other things that can be hashed."""

    @wraps(work)
    def recall(content: Content, *others: object) -> Any:
        try:
            kept = object.__getattribute__(content, "_worked_out")
        except AttributeError:
            object.__setattr__(content, "_worked_out", kept := {})
        if work not in kept:
            kept[work] = lru_cache(maxsize=8)(partial(work, content))
        return kept[work](*others)

    return cast(F, recall)
