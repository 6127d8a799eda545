"""Seats kept by name, entered characters, and a fantasy campaign's pages."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from rest_framework.test import APIClient

from campaigns.templatetags import keeping
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.words import slot
from tests.points.books import ORDER
from tests.table import PASSWORD, Life, nothing_changes, ok, refusal, words

AT_THE_TABLE = ("party", "desk", "points", "ledger", "games", "award", "prices", "players", "add-player")
OF_A_CHARACTER = ("wizard", "sheet", "journal", "gm/", "gm/compose/", "gm/decks/", "words/", "propose/", "spend/")


def try_add(table, name="Dot", **facts):
    return table.gm.post(f"{table.route}players/", {"username": name, **facts})


def link_to(table, name="Dot"):
    return ok(table.gm.post(f"{table.route}invites/", {"seat": name}), 201)["code"]


def try_sign_up(code, name):
    return APIClient().post(f"/api/v1/invites/{code}/account/", {"username": name, "password": PASSWORD})


def enter(table, player="Dot", method="basic", **facts):
    body = {"player": player, "method": method, "name": "Old Tom", "attributes": dict.fromkeys(ORDER, 9)} | facts
    return Life(table, table.gm, ok(table.gm.post(f"{table.route}characters/entered/", body), 201))


def pages_of(hero):
    return [f"/{hero.route}{page}" if "/" in page else hero.url(page) for page in OF_A_CHARACTER]


def test_a_link_claims_its_seat_once_with_all_its_books(table, books):
    ok(try_add(table, spe=11, fraction_points=2, earlier_levels=7), 201)
    enter(table, level=3, xp=4000)
    code, spare = link_to(table), link_to(table)
    with nothing_changes():
        assert "at this table already" in refusal(try_add(table, "DOT"))
        assert "ask for its link" in refusal(try_sign_up(table.code, "dot"))
        assert "cannot take Dot’s" in refusal(table.ann.post(f"invites/{code}/"))
        assert "no account yet" in refusal(table.gm.patch(f"{table.route}members/Dot/", {"role": "gm"}))
    ok(try_sign_up(code, "Dorothy"), 201)
    dot = books.player("Dorothy")
    assert [dot[fact] for fact in ("has_account", "spe", "fraction_points", "levels")] == [True, 11, 2, 10]
    assert [try_sign_up(each, "Eve").status_code for each in (code, spare)] == [404, 404]


def test_a_link_takes_no_other_seats_name_and_ends_with_its_seat(table):
    for name in ("Dot", "Eve"):
        ok(try_add(table, name), 201)
    code = link_to(table)
    assert "Another seat here is called Eve" in refusal(try_sign_up(code, "Eve"))
    assert table.gm.delete(f"{table.route}members/Dot/").status_code == 204
    assert try_sign_up(code, "Dot").status_code == 404


def test_starting_spe_comes_only_with_becoming_a_player(table, books):
    ok(try_add(table, spe=0), 201)
    for name, role in (("Dot", "player"), ("Ann", "gm"), ("Ann", "player"), ("Ben", "gm"), ("Gwen", "player")):
        ok(table.gm.patch(f"{table.route}members/{name}/", {"role": role}))
    assert [books.player(name)["spe"] for name in ("Dot", "Ann", "Gwen")] == [0, 3, 3]


@pytest.mark.parametrize("method", HouseRules().methods)
def test_an_entered_character_of_a_kept_seat_shows_on_every_page(table, books, method):
    ok(try_add(table, free_roll=False), 201)
    names = METHODS[method].attribute_names(table.campaign.house_rules)
    effects = {"array": [], "lifepath": ["Pilot 2", "promotion"]}.get(method, ["gear: Rope"])
    hero = enter(table, method=method, attributes=dict.fromkeys(map(slot, names), 9), level=4, xp=900, effects=effects)
    assert (hero.status, hero.sheet["level"], hero.sheet["xp"]) == (
        "draft" if method == "array" else "approved",
        4,
        900,
    )
    assert (books.player("Dot")["spe"], books.player("Dot")["free_roll"]) == (3, False)
    assert "entered by the gm" in words(table.ben.visit(hero.url("sheet"))).lower()
    books.ask(hero, amount=1, text="A horse")
    link_to(table)
    for url in pages_of(hero) + (["/", *map(table.url, AT_THE_TABLE)] if method == "lifepath" else []):
        assert table.gm.browser.get(url, follow=True).status_code == 200, url
    assert ok(table.ben.get(f"{table.route}members/"))["results"][-1]["username"] == "Dot"


def test_a_fantasy_campaign_has_its_own_words_and_no_ship(table, books):
    table.house_rules(methods=["basic", "full"], statistics=["Might", "Guile", "Sixth Sense"], money="gold")
    assert "cannot name the money" in refusal(table.gm.patch(table.route, {"house_rules": {"money": "Might"}}))
    hero = books.rolled(9, 10, 11).give("gold +50", "gear: Rope", "Sixth Sense +1")
    table.house_rules(statistics=["Body", "Mind", "Soul"])
    assert hero.give("Might +1").sheet["attributes"] == {"might": 10, "guile": 10, "sixth_sense": 12}
    assert "lifepath" in refusal(hero.try_ruling("effects", effects=["promotion"]))
    for url in (*map(table.url, (*AT_THE_TABLE, "house-rules")), *pages_of(hero)):
        said = words(table.gm.browser.get(url, follow=True))
        assert not re.findall(r"(?i).{0,40}\b(?:(?:star|space)?ships?|locker|credits|vacc|pilot)\b", said), url


def test_the_books_pages_make_as_many_queries_for_five_players_as_for_two(table, books):
    def add(name):
        ok(try_add(table, name), 201)
        mentor = enter(table, name, xp=10)
        books.protege_of(mentor)
        books.ask(mentor, amount=1, text="A horse")
        return mentor

    def queries():
        counts = {}
        for url in (*map(table.url, ("desk", "party", "points", "ledger")), reverse("game", args=[game["id"]])):
            keeping.parts.clear()
            with CaptureQueriesContext(connection) as made:
                assert table.gm.visit(url).status_code == 200
            counts[url] = len(made)
        return counts

    mentors = [add("Dot"), add("Eve")]
    game = books.game(*mentors)
    queries()  # The first visit parses the pack.
    for_two = queries()
    mentors += [add(f"Player {number}") for number in range(3)]
    ok(table.gm.patch(f"games/{game['id']}/", {"characters": [each.id for each in mentors]}))
    assert queries() == for_two
