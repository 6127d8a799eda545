"""A form that is sent again, by a second tap or after a lost reply. test_every_form.py tries each form there is."""

import pytest
from django.urls import reverse

from campaigns.models import StoredReply
from tests.array.table import start
from tests.forms import Tab
from tests.table import nothing_changes, ok, words

BOOSTED = {"HX-Request": "true", "HX-Boosted": "true"}


@pytest.fixture
def award(table):
    tab = Tab(table.gm, table.url("award"))
    return lambda **typed: tab.send(**{"currency": "spe", "amount": 7, "player": table.ann.seat.pk} | typed)


def spe(table):
    return ok(table.gm.get(f"{table.route}players/"))["results"][0]["spe"]


def test_the_second_try_says_what_the_first_did_and_leads_to_the_same_page(table, award):
    first, second = award(), award()
    assert (first.url, second.url, spe(table)) == (table.url("points"), table.url("points"), 10)
    assert "had arrived already, and was not done twice. Entered: +7 SPE for Ann." in words(table.gm.visit(second.url))


def test_a_try_that_differs_is_refused(table, award):
    award()
    with nothing_changes():
        assert "Your first try had arrived" in words(award(amount=8), 409)


def test_a_refusal_leaves_the_key_unused(table, award):
    assert (award(amount=-9)["Chargen-Outcome"], award()["Chargen-Outcome"], spe(table)) == ("refused", "done", 10)


def test_a_version_that_a_live_update_has_renewed_makes_no_new_intention(table):
    hero = start(table, table.ann).until("review").rule("approve")
    game = ok(table.gm.post(f"{table.route}games/", {"characters": [hero.id]}), 201)
    tab = Tab(table.gm, reverse("game", args=[game["id"]]), "award")
    tab.send(amount=7, htmx=True)
    assert "not done twice. Awarded." in words(tab.send(amount=7, version=1, htmx=True))
    assert hero.look().sheet["xp"] == 7


def test_a_key_is_its_persons_own(table):
    for person in (table.ann, table.ben):
        person.send(table.url("start"), {"method": "lifepath", "intention": "the same"})
    assert table.campaign.characters.count() == 2


def test_no_secret_is_kept_for_the_second_try(table):
    tab = Tab(table.ann, reverse("account"), "label")
    secret = tab.send(label="Mine").context["secret"]
    assert tab.send(label="Mine").status_code == 302
    assert (table.ann.user.tokens.count(), secret in StoredReply.objects.get().body) == (2, False)


def test_a_preview_uses_no_key(table):
    Tab(table.gm, table.url("pack-import", "lifepath"), "text").send(text="skills: [Juggling]", file=None)
    assert not StoredReply.objects.exists()


def test_a_plain_form_that_the_script_sends_gets_a_whole_page_or_a_place_to_go(table):
    def send(**typed):
        return table.gm.browser.post(table.url("add-player"), typed, headers=BOOSTED)

    refused, done = send(), send(username="Dave", spe=1, fraction_points=0, earlier_levels=0)
    assert (refused.status_code, refused["HX-Reselect"], b'id="page"' in refused.content) == (400, "#page", True)
    assert (done.status_code, done["HX-Redirect"], done["Chargen-Page"]) == (200, table.url("player", "Dave"), "true")


@pytest.mark.parametrize("header", ["Referer", "HX-Current-URL"])
def test_after_an_expired_sign_in_the_way_back_is_to_the_page_with_the_form(table, client, header):
    page = "http://testserver/characters/1/gm/compose/?title=Rain"
    reply = client.post(table.url("invite"), headers={header: page, "HX-Request": str(header != "Referer").lower()})
    assert (reply.get("Location") or reply["HX-Redirect"]) == "/sign-in/?next=/characters/1/gm/compose/%3Ftitle%3DRain"
    assert "Chargen-Outcome" not in reply
