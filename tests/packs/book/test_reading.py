import html
import re

import bbcode
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from markdown_it import MarkdownIt

from packs.book import links, prose
from packs.book.forums import FORUMS
from rules.methods import METHODS
from rules.snapshots import SHARED_STEPS
from tests.array.table import start
from tests.packs.book.forms_of_it import copied, every_form, found
from tests.table import small_pack, words

MARKUP = "<xss>[b]x[/b] *y* [z](http://example.org)"
A_FORUM = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def link_to(reply, label):
    return html.unescape(re.search(rf'<a href="([^"]+)">{label}</a>', reply.content.decode())[1])


def test_a_career_is_printed_whole(table):
    page = words(table.ann.visit(table.url("book-chapter", "lifepath-careers"), entry="Navy", htmx=True))
    assert page.startswith("Navy Grey ships, long watches. Application Wits, difficulty 10 A term 4 years On entry")
    assert "Flight Training Pilot +1 · Gunnery +1 · Agility +1 Risk Agility, difficulty 5 Promotion Wits" in page
    assert "0 Rating 1 Ensign Gives Leadership +1 2 Captain" in page
    assert "1 Strength -1 2 enemy: Commander Voss" in page


def test_a_table_is_printed_in_the_games_own_words(table):
    row = {"name": "Sword", "cost": 1500, "requires": "mod(Strength) >= 1", "effects": ["credits -1", "die"]}
    table.publish(small_pack() | {"game": {"money": "gold"}, "tables": [{"name": "Market", "rows": [row]}]})
    page = words(table.ann.visit(table.url("book-chapter", "lifepath-tables")))
    assert "1 Sword Requires Strength modifier ≥ 1 Costs 1,500 gold Gives gold -1 · death" in page


def test_the_steps_are_printed_without_what_is_left_out(table):
    steps = [
        {"title": "Youth", "text": "You grow up.", "effects": ["credits +1d6", "roll Fate"]},
        {"title": "Cut", "effects": ["Wits +1"], "hidden": True},
        "Agility +1",
    ]
    table.publish(small_pack() | {"steps": steps, "tables": [{"name": "Fate", "secret": True, "rows": ["Doom"]}]})
    page = words(table.ann.visit(table.url("book-chapter", "lifepath-steps")))
    assert "Youth You grow up. In order credits +1d6 · a surprise Details In order Agility +1" in page


def test_every_starter_pack_can_be_read(table):
    table.house_rules(methods=list(METHODS))
    copy = copied(table, "markdown")
    assert {"Skills", "Careers", "Origins", "Abilities", "Tables"} <= set(re.findall(r"(?m)^### (.*)", copy))


def test_a_search_needs_every_word_and_puts_titles_first(table, write):
    write("Tarn", "The **Navy** keeps a café [here](https://example.org/elsewhere) & sells Mara’s tea.")
    assert [each["title"] for each in found(table, "NAVY")][:2] == ["Navy", "Tarn"]
    (result,) = found(table, "cafe tarn mara's")
    assert [result[key] for key in ("before", "match", "after")] == [
        "The Navy keeps a ",
        "café",
        " here & sells Mara’s tea.",
    ]
    assert found(table, "cafe ensign") == found(table, "elsewhere") == []
    result_page = table.ann.visit(table.url("book"), q="ensign")
    assert "Grey ships" in words(table.ann.visit(link_to(result_page, "Navy")))
    assert "the limit is 100" in words(table.ann.visit(table.url("book"), q="x" * 101), 400)


def test_what_people_typed_stays_text(table, write):
    pack = small_pack()
    pack["careers"][1] |= {"name": MARKUP, "text": MARKUP, "ranks": [MARKUP], "entry": [f"gear: {MARKUP}"]}
    table.publish(pack | {"name": MARKUP, "text": "<xss> [b]x[/b]"})
    write(MARKUP, "<xss> [b]x[/b] [a](javascript:alert(1)) `[/code][b]x[/b]`\n\n    [/code][b]x[/b]")
    for reply in every_form(table):
        if reply["Content-Type"].startswith("text/html"):
            assert "<xss" not in reply.content.decode()
            assert 'href="javascript' not in reply.content.decode()
    posts = A_FORUM.render(copied(table, "markdown")), bbcode.render_html(copied(table, "bbcode"))
    for post in posts:
        assert not re.search(r"<xss|<strong>x<|<em>y<|>z</a>", post)
    assert html.unescape(posts[0]).count(MARKUP) == 6


@pytest.mark.parametrize(
    "text",
    [
        "# Worlds\n\n## Inner\n\n**Tarn** is *cold*,\n~~warm~~ and [far](https://example.org/a?b=1&c=2).",
        "- one\n  - inner\n- two\n\n3. three\n4. four",
        "> Said\n>\n> - and listed\n\n---\n\n````\n```\n<b>\n````",
        "| A | B |\n|---|---|\n| `x\\|y` | 1 \\| 2 |",
        "1\\. no list, \\*no stress\\*, <b>no tag</b> &amp;amp; ``a ` tick``",
    ],
)
def test_a_page_copied_as_markdown_reads_as_the_page_did(text):
    def tight(markup):
        return re.sub(r"</?p>|\n", "", markup)

    assert tight(prose.as_html(FORUMS["markdown"].rewritten(text, 1))) == tight(prose.as_html(text))


def test_a_page_as_bbcode(table, write):
    page = write("Tarn", "## Air\n\n**Thin**, see [this](https://example.org/[a]).\n\n1. Breathe\n\n> Slowly")
    assert copied(table, "bbcode", f"page-{page['id']}") == (
        "[b][u]Tarn[/u][/b]\n\n[b][u]Air[/u][/b]\n\n[b]Thin[/b], see [url=https://example.org/%5Ba%5D]this[/url].\n\n"
        "[list=1]\n[*]Breathe\n[/list]\n\n[quote]Slowly[/quote]\n"
    )


@pytest.mark.parametrize("text", ["*" * 3000 + "deep" + "*" * 3000, "[odd](http://[x)", "[odd](//a℀b/)", "-\n>\n#"])
def test_odd_markdown_is_shown_and_copied(table, write, text):
    chapter = f"page-{write('Odd', text)['id']}"
    assert "Odd" in words(table.ann.visit(table.url("book-chapter", chapter)))
    assert "Odd" in words(table.ann.visit(table.url("copy-book"), chapter=chapter))


def test_a_picture_is_a_link(write):
    shown = write(text="![The map](https://example.org/map.png)")["html"]
    assert shown == '<p><a href="https://example.org/map.png" rel="noopener noreferrer">The map</a></p>\n'


def test_each_step_leads_to_what_it_is_about_and_back(table, child):
    def follow(life, label):
        page = table.ann.visit(link_to(life.player.visit(life.url("wizard")), label))
        assert f'href="{life.url("wizard")}">Back to your step' in page.content.decode()
        return words(page)

    assert "Small pack" in follow(child, "The book")
    assert "Vacc Suit" in follow(child.until("background_skills"), "Skills in the book")
    assert "No papers" in follow(child.until("path"), "Careers in the book")
    assert "No papers" not in follow(child.choose("Navy"), "Navy in the book")
    assert "Ensign" in follow(child.roll(20).choose("Flight"), "Navy in the book")
    assert "Human" in follow(start(table, table.ben).until("origin"), "Origins in the book")


def test_the_steps_that_are_linked_exist():
    steps = {step.name for method in METHODS.values() for step in (*method.steps, *SHARED_STEPS)}
    assert set(links.LISTS_OF_A_STEP) <= steps


def test_the_path_links_each_place_and_asks_nothing_for_the_book(table, adult, monkeypatch):
    with CaptureQueriesContext(connection) as with_links:
        page = table.ann.visit(adult.url("wizard")).content.decode()
    assert re.findall(r'entry=([^"]+)" data-entry', page) == ["University", "Military+Academy", "Navy", "Drifter"]
    assert "Ensign" not in page
    monkeypatch.setattr("characters.wizard.page.Wizard.book", None)
    with CaptureQueriesContext(connection) as without:
        table.ann.visit(adult.url("wizard"))
    assert len(with_links) == len(without)


def test_a_method_that_is_off_links_only_the_contents(table, adult):
    table.house_rules(methods=["array"])
    page = table.ann.visit(adult.url("wizard"))
    assert "data-entry" not in page.content.decode()
    assert table.ann.visit(link_to(page, "The book")).status_code == 200


def test_a_packs_description_is_markdown_unless_it_is_too_large_to_show(table):
    table.publish(small_pack() | {"text": "**Fighting.** Roll <b>high</b>."})
    assert "<strong>Fighting.</strong> Roll &lt;b&gt;" in table.gm.visit(table.url("book")).content.decode()
    assert "[b]Fighting.[/b]" in table.gm.get(f"{table.route}book/export/bbcode/").content.decode()
    table.publish(small_pack() | {"text": f"[a]: https://example.org/{'x' * 9_000}\n\n{'[a] ' * 2_000}"})
    assert len(table.gm.visit(table.url("book")).content) < 100_000
