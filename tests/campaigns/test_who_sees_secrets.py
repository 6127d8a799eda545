"""Secrets, private notes and the notebook, on every page and route that the URL patterns list."""

import re
from functools import partial
from io import BytesIO
from itertools import product

import pytest
from django.test import Client
from django.urls import get_resolver
from pypdf import PdfReader

from characters.exports.formats import FORMATS
from tests.chargen_site.routes import every_route
from tests.points.books import Books
from tests.table import ok, small_pack

MARK = re.compile(r"Hush(\w+)", re.IGNORECASE)
NOTEBOOK = {"gmnote", "oncampaign", "oncharacter"}
# The whole of the API's schema takes seconds, and reads no campaign.
UNREAD = ("admin/", "^", "api/v1/schema/")
TABLES = [
    {"name": "Pasts", "on_sheet": True, "rows": [{"effects": ["secret: Hushrolled"]}]},
    {"name": "Vows", "on_sheet": True, "rows": [{"effects": ["secret: Hushvow"]}, {"name": "None"}]},
]


def marks_in(reply):
    assert reply.status_code < 500, reply.request
    if reply.get("Content-Type") == "application/pdf":
        text = " ".join(page.extract_text() for page in PdfReader(BytesIO(reply.content)).pages)
    else:
        text = reply.getvalue().decode(errors="replace")
    return {mark.lower() for mark in MARK.findall(text)}


def addresses(life, share):
    table = life.table
    book = ok(table.gm.get(f"{table.route}book/"))
    values = {
        "campaign_id": [table.campaign.pk],
        "character_id": [life.id],
        "username": ["Ann"],
        "code": [table.code],
        "secret": [share],
        "method": ["lifepath"],
        "format_name": FORMATS,
        "number": [step.number for step in life.character.steps.all() if step.event or "Hush" in str(step.line_data)],
        "chapter_id": [chapter["id"] for pack in book["packs"] for chapter in pack["chapters"]],
        "request_id": life.character.requests.values_list("pk", flat=True),
        "entry_id": life.character.entries.values_list("pk", flat=True),
        "action": ["roll"],
    }
    for route in every_route(get_resolver().url_patterns):
        if not route.startswith(UNREAD):
            for chosen in product(*(values.get(name, [1]) for name in re.findall(r"<(\w+)>", route))):
                yield "/" + re.sub(r"<\w+>", "{}", route).format(*chosen)


def read_by(person, urls):
    """Each mark that reaches them, with one address at which it did."""
    browser, api = (person.browser, person.api) if person else (Client(), Client())
    return {mark: url for url in urls for mark in marks_in((api if url.startswith("/api/") else browser).get(url))}


@pytest.fixture
def ada(table, channel, later, settings, child):
    """She has come by a secret in every way that there is, and is being offered one more."""
    settings.CAN_MAIL = True
    for person in (table.gm, table.ann, table.ben):
        ok(person.patch("account/", {"email": f"{person.name}@reach.invalid", "wants_mail": True}))
    table.house_rules(methods=["lifepath"])
    table.publish(small_pack() | {"tables": TABLES})
    confess = {"label": "Confess", "effects": ["secret: Hushchoice"]}
    child.until("path", start_age=23).play(effects=["secret: Hushevent"], choices=[confess], gm_note="Hushgmnote")
    later(61)
    child.choose("Confess").give("roll Pasts").answer().give("choose Vows").choose("A secret")
    child.give("gear: Rope or secret: Husheither").choose("secret: Husheither").submit().rule("approve")
    later(61)
    child.give("secret: Hushrewound").rule("rewind", number=child.journal[-1]["number"])
    child.give("secret: Hushlost").give("lose secret: Hushlost")
    price = {"name": "A past", "currency": "spe", "amount": 1, "effects": ["secret: Hushbought"]}
    books = Books(table)
    books.decide(books.ask(child, price=ok(table.gm.post(f"{table.route}prices/", price), 201)["id"]))
    ok(table.ann.patch(child.route, {"private_notes": "Hushprivate"}))
    ok(table.gm.put(f"{table.route}notebook/notes/", {"text": "Hushoncampaign"}))
    ok(table.gm.put(f"{child.route}notebook/", {"text": "Hushoncharacter"}))
    child.give("if Wits > 0: secret: Hushif", "gear: Lamp or secret: Hushoffered")
    later(61)
    return child


HER_OWN = {"event", "choice", "rolled", "vow", "either", "rewound", "lost", "bought", "private", "if", "offered"}


@pytest.fixture
def urls(ada):
    share = ok(ada.player.post(f"{ada.route}share/"))["url"].split("/")[-2]
    return list(addresses(ada, share))


@pytest.mark.tour
def test_nothing_reaches_a_teammate_or_a_stranger_with_a_link(table, ada, urls):
    assert "Ada" in Client().get(next(url for url in urls if url.startswith("/shared/"))).content.decode()
    assert (read_by(table.ben, urls), read_by(None, urls)) == ({}, {})


@pytest.mark.tour
def test_the_player_reads_all_but_the_notebook_and_the_gm_reads_all(table, urls):
    assert read_by(table.ann, urls).keys() == HER_OWN
    assert read_by(table.gm, urls).keys() == HER_OWN | NOTEBOOK


@pytest.mark.tour
def test_a_death_tells_no_secret(table, ada, urls):
    ada.rule("die")
    assert (read_by(table.ben, urls), read_by(None, urls)) == ({}, {})


@pytest.mark.tour
def test_what_is_made_to_be_handed_round_holds_nothing_whoever_makes_it(table, ada, urls):
    for_others = [url for url in urls if url.startswith("/shared/") or url.endswith(f"{table.route}export/pdf/")]
    for_others += [f"/{ada.route}export/{name}/?secrets=no" for name in FORMATS]
    assert (read_by(table.ann, for_others), read_by(table.gm, for_others)) == ({}, {})
    assert marks_in(table.ann.get(f"{ada.route}export/pdf/")) >= {"event", "private"}


def test_no_prompt_tells_a_teammate_what_secret_may_come(table, adult):
    table.publish(small_pack() | {"tables": TABLES})
    risk = {
        "label": "Lie",
        "check": {"attribute": "Wits", "difficulty": 9},
        "failure": {"effects": ["secret: Hushlie"]},
    }
    moves = [
        *(partial(adult.give, f"{use} Vows") for use in ("choose", "choose 1 from", "shop", "roll")),
        partial(adult.give, "check Wits 9+: secret: Hushcheck"),
        partial(adult.play, choices=[risk]),
        partial(adult.choose, "Lie"),
    ]
    for move in moves:
        assert move().step != "path"
        assert read_by(table.ben, [f"/api/v1/{adult.route}", adult.url("sheet"), adult.url("thread")]) == {}


def test_no_notice_holds_anything_in_the_pages_on_discord_or_by_mail(table, channel, mailoutbox, ada):
    in_pages = [each["text"] for person in (table.ann, table.gm) for each in ok(person.get("notices/"))["results"]]
    outside = [each.content for each in channel.heard], [each.subject + each.body for each in mailoutbox]
    for notices in (in_pages, *outside):
        assert (bool(notices), MARK.findall(str(notices))) == (True, [])
