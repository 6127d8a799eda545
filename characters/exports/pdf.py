"""Typesets documents. They reach the template as JSON, so nobody's text is ever read as typst."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from campaigns.heavy import work
from characters.exports import typesetting
from characters.exports.cover import Cover
from characters.exports.document import Document

MAX_SECONDS = 300
PAPERS = {"a4": "a4", "letter": "us-letter"}


def typeset(documents: Sequence[Document], title: str, paper: str, cover: Cover | None = None) -> bytes:
    data: dict[str, Any] = {"title": title, "paper": PAPERS[paper], "characters": [_plain(each) for each in documents]}
    data["cover"] = cover and asdict(cover) | {"picture": list(cover.picture)}
    return work.run(partial(typesetting.compiled, json.dumps(data)), seconds=MAX_SECONDS)


def _plain(document: Document) -> dict[str, Any]:
    bars = document.timeline.bars if document.timeline else ()
    return asdict(document) | {
        "portrait": list(document.portrait),
        "timeline": [asdict(bar) | {"caption": bar.caption} for bar in bars],
    }
