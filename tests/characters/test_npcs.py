"""The GM's ready-made characters, and what the players may know of them."""

import re
from random import Random
from unittest import mock

import pytest
from django.urls import get_resolver, reverse

from campaigns.models import Job
from characters.dossier import Dossier
from characters.models import Character
from rules.house_rules import HouseRules
from tests.chargen_site.test_permissions import WEBHOOK, every_route
from tests.chargen_site.who_may import API, CAMPAIGN, CHARACTER
from tests.table import error_beside, nothing_changes, ok, refusal, small_pack, words


@pytest.fixture(autouse=True)
def _seeded():
    random = Random(3)
    with (
        mock.patch("characters.party.npcs.SystemRandom", return_value=random),
        mock.patch("secrets.randbelow", random.randrange),
    ):
        yield


def try_making(table, method="lifepath", **order):
    return table.gm.post(f"{table.route}npcs/", {"method": method, **order})


def make(table, method="lifepath", **order):
    return ok(try_making(table, method, **order), 201)["results"]


@pytest.fixture
def npc(table):
    return make(table)[0]


@pytest.mark.parametrize("method", HouseRules().methods)
def test_any_method_makes_them_finished_named_and_free(table, method):
    books = ok(table.gm.get(f"{table.route}players/"))
    made = make(table, method, count=3)
    assert {(each["status"], each["prompt"], each["player"], each["is_hidden"]) for each in made} == {
        ("approved", None, "Gwen", True)
    }
    assert len({each["sheet"]["name"] for each in made}) == 3
    for character in Character.objects.all():
        dossier = Dossier.open(character)
        fields = {field.id for field in dossier.method.text_fields(dossier.state, dossier.setting)}
        assert all(character.texts[field] for field in fields - {"joining"})
        assert character.name in words(table.gm.visit(reverse("sheet", args=[character.pk])))
    assert ok(table.gm.get(f"{table.route}players/")) == books


def test_twenty_aim_at_a_career_and_each_has_a_whole_life_with_events(table):
    table.house_rules(gm_moments="none")
    for each in make(table, count=20, career="navy"):
        assert "Navy" in [career["name"] for career in each["sheet"]["careers"]]
    for character in Character.objects.all():
        life = Dossier.open(character).state
        assert sum(character.steps.exclude(terms=None).values_list("terms__years", flat=True)) == life.start_age - 18
        assert life.events


def test_an_order_that_cannot_be_met_makes_nobody(table):
    pack = small_pack()
    pack["careers"][0]["application"]["difficulty"] = 99
    table.publish(pack)
    table.house_rules(methods=["lifepath", "basic"])
    with nothing_changes():
        assert "nobody got into Navy" in refusal(try_making(table, career="Navy"))
        assert "Did you mean “Drifter”?" in refusal(try_making(table, career="Driftr"))
        assert "does not play" in refusal(try_making(table, "array"))
        assert "20" in refusal(try_making(table, count=21))
        reply = table.gm.send(table.url("npcs"), {"method": "basic", "count": 1, "career": "Navy"})
        assert "no careers" in error_beside(reply, "id_career")


def test_a_hidden_npc_is_in_nothing_that_a_player_can_read(table, adult, npc):
    name, shared = npc["sheet"]["name"], {"characters": [adult.id, npc["id"]], "event": {"title": "Rain", "open": True}}
    ok(table.gm.put(f"{table.route}discord/", WEBHOOK))
    ok(table.gm.post(f"{table.route}events/", shared))
    ok(table.gm.post(f"characters/{npc['id']}/messages/", {"text": f"{name} waits."}), 201)
    # Ben takes over as GM, and Gwen, who made the NPC, is a player like Ann.
    ok(table.gm.patch(f"{table.route}members/Ben/", {"role": "gm"}))
    ok(table.ben.patch(f"{table.route}members/Gwen/", {"role": "player"}))
    ok(table.ben.post(f"characters/{npc['id']}/messages/", {"text": "Still here."}), 201)
    assert npc["id"] not in [job.arguments.get("character_id") for job in Job.objects.all()]

    plain = [each for each in every_route(get_resolver().url_patterns) if re.fullmatch(r"[^<]*<c\w+_id>[^<]*", each)]
    for route in ["", *(each for each in plain if CAMPAIGN in each or CHARACTER in each)]:
        url = "/" + route.replace("<campaign_id>", str(table.campaign.pk))
        client = table.gm.api if route.startswith(API) else table.gm.browser
        assert name.encode() not in client.get(url.replace("<character_id>", str(adult.id))).getvalue(), route
        if CHARACTER in route:
            assert client.get(url.replace("<character_id>", str(npc["id"]))).status_code in (404, 405), route
    assert ok(table.gm.get(f"{table.route}unread/"))["threads"] == []

    ok(table.ben.post(f"characters/{npc['id']}/show/"))
    assert name in words(table.ann.visit(table.url("party")))
    assert name in words(table.ann.visit(adult.url("sheet")))


def test_a_hidden_npc_stays_out_of_the_books(table, npc):
    orders = {
        "ledger/": {"currency": "xp", "amount": 5, "character": npc["id"], "reason": "Lurking"},
        "games/": {"characters": [npc["id"]]},
        "requests/": {"kind": "protege", "character": npc["id"], "method": "basic"},
    }
    with nothing_changes():
        for route, body in orders.items():
            assert "Show this NPC first" in refusal(table.gm.post(table.route + route, body))
    table.gm.send(reverse("show-npc", args=[npc["id"]]))
    for route, body in orders.items():
        ok(table.gm.post(table.route + route, body), 201)


def test_one_handed_to_a_player_is_theirs_at_no_cost(table, adult, npc):
    route, books = f"characters/{npc['id']}/", ok(table.ann.get(f"{table.route}players/"))["results"]
    assert table.gm.post(f"{route}hand-over/", {"player": "Otto"}).status_code == 404
    table.gm.send(reverse("hand-over", args=[npc["id"]]), {"player": "Ann"})
    theirs = ok(table.ann.patch(route, {"texts": {"name": "Mine Now"}}))
    assert (theirs["player"], theirs["is_npc"], theirs["sheet"]["skills"]) == ("Ann", False, npc["sheet"]["skills"])
    assert "Back cannot undo" in refusal(table.ann.post(f"{route}back/", {"version": theirs["version"]}))
    after = ok(table.ann.get(f"{table.route}players/"))["results"]
    assert [(each["spe"], each["free_roll"]) for each in after] == [(each["spe"], each["free_roll"]) for each in books]
    assert "is not one" in refusal(table.gm.post(f"{route}hand-over/", {"player": "Ben"}))
