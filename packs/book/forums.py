"""The GM's Markdown, written out again for a forum. Only what the parser took for markup is markup in the copy."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from textwrap import indent
from urllib.parse import quote, urlsplit

from markdown_it.token import Token

from campaigns.pages import dialects
from campaigns.pages.dialects import blocks
from packs.book import prose


class Forum(ABC):
    """One kind of forum's markup. All but `code` are given text that is already escaped."""

    label: str
    extension: str
    media_type: str
    dialect: dialects.Dialect
    struck: str
    rule: str

    @abstractmethod
    def heading(self, text: str, level: int) -> str: ...

    @abstractmethod
    def link(self, text: str, url: str) -> str: ...

    @abstractmethod
    def picture(self, text: str, url: str) -> str: ...

    @abstractmethod
    def quotation(self, text: str) -> str: ...

    @abstractmethod
    def code(self, text: str, *, is_block: bool) -> str: ...

    @abstractmethod
    def listed(self, items: Sequence[str], start: int | None = None) -> str: ...

    @abstractmethod
    def table(self, rows: Sequence[Sequence[str]]) -> str: ...

    def rewritten(self, markdown: str, level: int) -> str:
        """Under a heading of this level."""
        return blocks(self._pieces(prose.tokens_of(markdown), level))

    def _pieces(self, tokens: Sequence[Token], level: int) -> list[str]:
        # With a stack, as emphasis can be nested deeper than Python's calls.
        opened: list[Token] = []
        inside: list[list[str]] = [[]]
        rows: list[list[str]] = []
        for token in tokens:
            if token.nesting == 1:
                opened.append(token)
                inside.append([])
            elif token.nesting == 0:
                inside[-1].append(self._leaf(token, level))
            else:
                opening, pieces = opened.pop(), inside.pop()
                if token.tag == "tr":
                    rows.append(pieces)
                elif token.tag == "table":
                    inside[-1].append(self.table(rows))
                    rows = []
                else:
                    inside[-1].append(self._wrapped(opening, pieces, level))
        return inside[0]

    def _leaf(self, token: Token, level: int) -> str:
        match token.type:
            case "inline":
                return "".join(self._pieces(token.children or (), level))
            case "softbreak" | "hardbreak":
                return self.dialect.line_break
            case "code_inline" | "code_block" | "fence":
                return self.code(token.content.rstrip("\n"), is_block=token.block)
            case "hr":
                return self.rule
        # An entity can stand for a line end, after which the text would be read afresh.
        text = self.dialect.escape(re.sub(r"\s+", " ", token.content))
        return self.picture(text, url) if (url := _address(token, "src")) else text

    def _wrapped(self, token: Token, pieces: list[str], level: int) -> str:
        text = "".join(pieces)
        styles = {"strong": self.dialect.bold, "em": self.dialect.italic, "s": self.struck}
        match token.type:
            case "heading_open":
                return self.heading(text, level + int(token.tag[1]) - 1)
            case "link_open" if url := _address(token, "href"):
                return self.link(text, url)
            case "blockquote_open":
                return self.quotation(blocks(pieces))
            case "list_item_open":
                return blocks(pieces)
            case "bullet_list_open":
                return self.listed(pieces)
            case "ordered_list_open":
                return self.listed(pieces, int(token.attrs.get("start", 1)))
        return styles.get(token.tag, "{}").format(text)


def _address(token: Token, key: str) -> str:
    """One that means the same on another site, without the brackets and quotes that would end its tag."""
    url = quote(str(token.attrs.get(key, "")), safe="%/:?#@!$&*+,;=")
    return url if urlsplit(url).scheme in prose.SCHEMES else ""


class Markdown(Forum):
    label, extension, media_type = "Markdown", "md", "text/markdown"
    dialect, struck, rule = dialects.MARKDOWN, "~~{}~~", "---"

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * min(level, 6)} {text.replace(self.dialect.line_break, ' ')}"

    def link(self, text: str, url: str) -> str:
        return text if text == f"<{url}>" else f"[{dialects.without_links(text)}]({url})"

    def picture(self, text: str, url: str) -> str:
        return f"![{dialects.without_links(text)}]({url})"

    def quotation(self, text: str) -> str:
        return indent(text, "> ", lambda _: True)

    def code(self, text: str, *, is_block: bool) -> str:
        ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
        return f"``{ticks}\n{text}\n``{ticks}" if is_block else f"{ticks} {text} {ticks}"

    def listed(self, items: Sequence[str], start: int | None = None) -> str:
        marks = ["- " if start is None else f"{start + index}. " for index in range(len(items))]
        return "\n".join(mark + indent(item, " " * len(mark)).lstrip() for mark, item in zip(marks, items, strict=True))

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        head, *body = ([re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in rows)
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


class BBCode(Forum):
    label, extension, media_type = "BBCode", "txt", "text/plain"
    dialect, struck, rule = dialects.BBCODE, "[s]{}[/s]", "* * *"

    def heading(self, text: str, level: int) -> str:
        styles = {1: self.dialect.title, 2: self.dialect.title, 3: self.dialect.heading}
        return styles.get(level, self.dialect.bold).format(text)

    def link(self, text: str, url: str) -> str:
        return f"[url={url}]{text}[/url]"

    def picture(self, text: str, url: str) -> str:
        return f"[img]{url}[/img]"

    def quotation(self, text: str) -> str:
        return f"[quote]{text}[/quote]"

    def code(self, text: str, *, is_block: bool) -> str:
        return ("[code]{}[/code]" if is_block else "{}").format(self.dialect.escape(text))

    def listed(self, items: Sequence[str], start: int | None = None) -> str:
        # A forum's numbered list always counts from 1.
        if start not in (None, 1):
            items = [f"{number}. {item}" for number, item in enumerate(items, start or 0)]
        return "\n".join(["[list=1]" if start == 1 else "[list]", *map(self.dialect.item.format, items), "[/list]"])

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        """As lines, since many forums have no tag for a table."""
        head, *body = (" | ".join(row) for row in rows)
        return "\n".join([self.dialect.bold.format(head), *body])


FORUMS: dict[str, Forum] = {"bbcode": BBCode(), "markdown": Markdown()}
