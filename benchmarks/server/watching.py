"""An open page, which fetches what `static/js/showing.js` would have it fetch."""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import unescape
from re import findall
from urllib.parse import urlencode

from campaigns.notices.topics import EVERYTHING, YOU, News

Fetch = Callable[[str], str]


def news_in(line: bytes) -> News:
    news: News = json.loads(line.removeprefix(b"data: "))
    return news


def _live_parts(html: str) -> list[dict[str, str]]:
    tags = findall(r'<\w+\s([^<>]*hx-trigger="(?:load, )?changed[^<>]*)>', html)
    return [{name: unescape(value) for name, value in findall(r'([\w-]+)="([^"]*)"', tag)} for tag in tags]


@dataclass
class OpenPage:
    """Its first live part holds the others, as on the wizard, the sheet, the desk and the Party page."""

    fetch: Fetch
    parts: list[dict[str, str]] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    def show(self, html: str) -> "OpenPage":
        """A reply with no live part is empty, or has only rows, whose marks are the same as before."""
        if parts := _live_parts(html):
            self.parts, self.marks = parts, findall(r'data-row="([^"]*)"', html)
        return self

    @property
    def query(self) -> dict[str, str]:
        """That of its stream."""
        if self.marks or not all("data-shows" in part for part in self.parts):
            return {"named": "true"}
        return {"named": "true", "shows": " ".join(part["data-shows"] for part in self.parts)}

    def hear(self, news: News) -> None:
        outermost, *inner = self.parts
        fresh = _fresh(outermost, news)
        rows = [("row", mark) for mark in self.marks if f"character:{mark.partition('-')[0]}" in fresh]
        url = outermost["hx-get"]
        if _shows(outermost, fresh) or YOU in fresh:
            self.show(self.fetch(url))
        elif rows:
            self.show(self.fetch(f"{url}{'&' if '?' in url else '?'}{urlencode(rows)}"))
        for part in inner:
            if _shows(part, _fresh(part, news)):
                self.fetch(part["hx-get"])


def _fresh(part: Mapping[str, str], news: News) -> set[str]:
    return {topic for topic, changes in news.items() if (changes or math.inf) > int(part.get("data-changes", -1))}


def _shows(part: Mapping[str, str], fresh: set[str]) -> bool:
    return bool(fresh & {EVERYTHING, *part["data-shows"].split()} if "data-shows" in part else fresh)
