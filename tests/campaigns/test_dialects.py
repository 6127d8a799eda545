import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaigns.pages.dialects import MARKDOWN
from packs.book.forums import FORUMS

render = MarkdownIt().enable("strikethrough").renderInline
PIECES = ["https://", "wiki.invalid", "&amp;", *"/_*~#@:.!\\`|<>[]() a"]


@pytest.mark.parametrize(
    "address",
    ["https://wiki.invalid/a_b_c?x=1&y=2#top", "http://wiki.invalid/~ann/Ada_(pilot)", "https://v.invalid/a_"],
)
@pytest.mark.parametrize("sentence", ["{}", "See {}.", "(at {}), or ask"])
def test_an_address_is_kept_whole(address, sentence):
    assert MARKDOWN.inline(sentence.format(address)) == sentence.format(f"<{address}>")


def test_a_plain_address_is_left_alone_unless_a_backslash_would_follow_it():
    assert (
        MARKDOWN.inline("https://a.invalid/b [https://a.invalid/b]") == r"https://a.invalid/b \[<https://a.invalid/b>\]"
    )


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_text_around_an_address_stays_text(tail):
    typed = " ".join(f"*a* https://w{tail}".split())
    shown = re.sub(r'<a href="https://[^"]*">|</a>', "", render(MARKDOWN.inline(typed)))
    assert ("<" in shown, html.unescape(shown)) == (False, typed)


def test_a_link_in_the_book_holds_no_other():
    typed = "<https://wiki.invalid/a_b> [see https://wiki.invalid/a_b](https://wiki.invalid/c)"
    assert render(FORUMS["markdown"].rewritten(typed, 1)) == render(typed)
