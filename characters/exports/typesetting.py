"""Runs typst, which keeps the memory that it takes. It does without Django, so that its process starts quickly."""

from functools import cache
from pathlib import Path

import typst

TEMPLATE = Path(__file__).parent / "typst" / "main.typ"


@cache
def _fonts() -> typst.Fonts:
    """Those in typst cover Latin, Greek and Cyrillic. The system's, which are slow to list, cover the rest."""
    return typst.Fonts()


def compiled(data: str) -> bytes:
    pdf: bytes = typst.compile(str(TEMPLATE), font_paths=_fonts(), sys_inputs={"data": data})
    return pdf
