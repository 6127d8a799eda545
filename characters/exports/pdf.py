"""Typesets documents. They reach the template as JSON, so nobody's text is ever read as typst."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import typst

from characters.exports.cover import Cover
from characters.exports.document import Document

TEMPLATE = Path(__file__).parent / "typst" / "main.typ"
PAPERS = {"a4": "a4", "letter": "us-letter"}


@cache
def _fonts() -> typst.Fonts:
    """Those in typst cover Latin, Greek and Cyrillic. The system's, which are slow to list, cover the rest."""
    return typst.Fonts()


def typeset(documents: Sequence[Document], title: str, paper: str, cover: Cover | None = None) -> bytes:
    data: dict[str, Any] = {"title": title, "paper": PAPERS[paper], "characters": [_plain(each) for each in documents]}
    data["cover"] = cover and asdict(cover) | {"picture": list(cover.picture)}
    pdf: bytes = typst.compile(str(TEMPLATE), font_paths=_fonts(), sys_inputs={"data": json.dumps(data)})
    return pdf


def _plain(document: Document) -> dict[str, Any]:
    bars = document.timeline.bars if document.timeline else ()
    return asdict(document) | {
        "portrait": list(document.portrait),
        "timeline": [asdict(bar) | {"caption": bar.caption} for bar in bars],
    }
