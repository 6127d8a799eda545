"""Runs typst, which keeps the memory that it takes. It does without Django, so that its process starts quickly."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

TEMPLATE = Path(__file__).parent / "typst" / "main.typ"


@cache
def _compiler() -> Callable[[str], bytes]:
    """The fonts in typst cover Latin, Greek and Cyrillic. The system's, which are slow to list, cover the rest."""
    # Here, so that the server, which only names this job, is spared the library's memory.
    import typst

    fonts = typst.Fonts()
    return lambda data: typst.compile(str(TEMPLATE), font_paths=fonts, sys_inputs={"data": data})


def compiled(data: str) -> bytes:
    return _compiler()(data)
