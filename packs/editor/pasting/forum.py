"""Rewrites BBCode as Markdown, and keeps the number of each line."""

from dataclasses import dataclass, field
from functools import cache

import bbcode

# Markdown's own marks do not count beside a space or a colon, where BBCode's do.
BOLD_ON, BOLD_OFF = "\x02", "\x03"

HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"heading": 2, "h": 2}
LISTS = ("list", "ul", "ol", "olist")
LOOKS = ("size", "font", "highlight", "left", "right", "justify", "align", "indent", "spoiler", "hide", "pre", "p")
TAGS = (*HEADINGS, *LISTS, *LOOKS, "li", "table", "thead", "tbody", "tr", "td", "th", "br", "strike")


@cache
def _parser() -> bbcode.Parser:
    parser = bbcode.Parser()
    for tag in TAGS:
        parser.add_simple_formatter(tag, "%(value)s")
    return parser


@dataclass
class _Page:
    lines: list[tuple[int, str]] = field(default_factory=list)
    number: int = 1
    text: str = ""
    began: int = 0
    has_tags: bool = False
    is_bold: bool = False
    in_row: bool = False
    counts: list[int | None] = field(default_factory=list)
    """For each open list, how many items it has had, if it numbers them."""

    def write(self, text: str) -> None:
        self.began = self.began or self.number
        self.text += text

    def end_line(self) -> None:
        if self.text.strip(f" \t{BOLD_ON}{BOLD_OFF}"):
            self.lines.append((self.began, self.text))
        self.text, self.began = BOLD_ON * self.is_bold, 0

    def newline(self) -> None:
        if self.in_row:
            self.text += " "
        elif self.has_tags or self.text.strip():
            self.end_line()
        else:
            self.gap()
        self.number, self.has_tags = self.number + 1, False

    def gap(self) -> None:
        self.end_line()
        self.lines.append((self.number, ""))

    def open(self, tag: str, options: dict[str, str]) -> None:
        if tag in LISTS:
            self.end_line()
            self.counts.append(0 if tag in ("ol", "olist") or options.get("list") == "1" else None)
        elif tag in ("*", "li"):
            self.end_line()
            self.write("  " * len(self.counts[1:]) + self._marker())
        elif tag in HEADINGS:
            self.end_line()
            self.write("#" * HEADINGS[tag] + " ")
        elif tag in ("td", "th"):
            self.write("|" + BOLD_ON * (tag == "th"))
        elif tag in ("tr", "br", "hr") and not self.in_row:
            self.end_line()
        elif tag == "br":
            self.write(" ")
        self._switch(tag, is_on=True)

    def close(self, tag: str) -> None:
        self._switch(tag, is_on=False)
        if tag == "th":
            self.write(BOLD_OFF)
        elif tag == "tr":
            self.write("|")
            self.end_line()
        elif tag in HEADINGS:
            self.end_line()
        elif tag in LISTS:
            del self.counts[-1:]
        if tag in (*LISTS, "table") and not self.counts:
            self.gap()

    def _switch(self, tag: str, *, is_on: bool) -> None:
        if tag in ("b", "size", "u"):
            self.is_bold = is_on
            self.text += BOLD_ON if is_on else BOLD_OFF
        elif tag in ("s", "strike"):
            self.write("~~")
        elif tag == "tr":
            self.in_row = is_on

    def _marker(self) -> str:
        if not self.counts or (count := self.counts[-1]) is None:
            return "- "
        self.counts[-1] = count + 1
        return f"{count + 1}. "


def as_markdown(text: str) -> list[tuple[int, str]]:
    page, parser = _Page(), _parser()
    for kind, tag, options, typed in parser.tokenize(text):
        if kind == parser.TOKEN_NEWLINE:
            page.newline()
        elif kind == parser.TOKEN_DATA:
            page.write(typed)
        else:
            page.has_tags = True
            if kind == parser.TOKEN_TAG_START:
                page.open(tag, options)
            else:
                page.close(tag)
    page.end_line()
    return page.lines
