"""The GM's Markdown, as safe HTML and as the text that a reader sees."""

import html
import re
from collections.abc import Sequence

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from campaigns.caching import by_length
from campaigns.pages.dialects import MARKDOWN
from rules.notation.errors import RuleError

KEPT = 1_000_000
"""How many characters of text each cache here remembers."""
MOST_CELLS = 10_000
LONGEST_HTML = 300_000
SCHEMES = {"http", "https", "mailto"}
UNDER_A_TABLES_HEAD = re.compile(r"^[-|:> \t]+$", re.MULTILINE)

# HTML is off, so that `<grin>` is shown as it was typed. People who write for forums mean their line breaks.
PARSER = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


def tokens_of(text: str) -> list[Token]:
    """With headings that follow on from the page's title, whichever levels the GM used."""
    tokens, above = PARSER.parse(text), [""]
    for token in tokens:
        if token.type == "heading_open":
            above = [*(tag for tag in above if tag < token.tag), token.tag]
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(len(above), 6)}"
    return tokens


def _pictures_as_links(tokens: Sequence[Token]) -> list[Token]:
    """Chargen's pages load nothing from other sites."""
    shown = []
    for token in tokens:
        if token.type == "image":
            link = Token("link_open", "a", 1, attrs={"href": token.attrs["src"]})
            shown += [link, Token("text", "", 0, content=token.content or "A picture"), Token("link_close", "a", -1)]
        else:
            shown.append(token)
    return shown


@by_length(KEPT)
def as_html(text: str) -> SafeString:
    tokens = tokens_of(text)
    for token in tokens:
        token.children = token.children and _pictures_as_links(token.children)
    markup = PARSER.renderer.render(tokens, PARSER.options, {})
    # A keyboard can scroll a wide table only if it can reach it.
    scrolling = {tag: {"tabindex": "0"} for tag in ("table", "pre")}
    return mark_safe(nh3.clean(markup, url_schemes=SCHEMES, set_tag_attribute_values=scrolling))


@by_length(KEPT)
def as_showable(text: str) -> str:
    """For Markdown that nothing has checked, such as a pack's description. What is too large is shown as typed."""
    try:
        check(text)
    except RuleError:
        return MARKDOWN.prose(text)
    return text


@by_length(KEPT)
def as_text(text: str) -> str:
    return html.unescape(nh3.clean(as_html(text), tags=set()))


def _cells(passage: str) -> int:
    """At most. The parser fills out every short row of a table, so they are counted before it runs."""
    columns = (len(re.findall("-+", line)) for line in UNDER_A_TABLES_HEAD.findall(passage) if "|" in line)
    return max(columns, default=0) * passage.count("\n")


def check(text: str) -> None:
    """Refuses a page that could not be shown quickly."""
    if sum(map(_cells, re.split(r"\n[ \t]*\n", text.replace("\r", "\n")))) > MOST_CELLS:
        raise RuleError(f"A page’s tables may have at most {MOST_CELLS:,} cells in all.", field="text")
    # A few lines can stand for a great deal, by using one long link many times.
    if len(PARSER.render(text)) > LONGEST_HTML:
        raise RuleError("This page’s tables and links make it too large to show. Split it in two.", field="text")
