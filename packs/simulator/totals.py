"""Adds up running totals that were kept apart."""

from collections import Counter, defaultdict
from dataclasses import is_dataclass
from typing import Any


def mean(total: float, many: int) -> float:
    return round(total / many, 4) if many else 0


def merge(totals: Any, more: Any) -> None:
    """Both are dataclasses of one kind. A field that counts nothing takes the later value."""
    for name, added in vars(more).items():
        held = getattr(totals, name)
        if isinstance(held, int):
            setattr(totals, name, held + added)
        elif isinstance(held, Counter | set):
            held.update(added)
        elif isinstance(held, defaultdict):
            for key, inner in added.items():
                merge(held[key], inner)
        elif is_dataclass(held):
            merge(held, added)
        else:
            setattr(totals, name, added)
