"""Access ends when it should, and what is private stays so."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client
from django.urls import reverse

from campaigns import accounts
from tests.forms import Tab
from tests.table import PASSWORD, Person, ok, refusal, words

NEW = "another-lantern-43"


def open_invites(table, person=None):
    return [invite["code"] for invite in ok((person or table.gm).get(f"{table.route}invites/"))["results"]]


@pytest.mark.parametrize("replace", ["on", None])
def test_removing_a_player_offers_to_replace_the_link(table, replace):
    tab = Tab(table.gm, table.url("remove-player", "Ben"))
    assert tab.form.values["replace_invite"] == ["on"]
    tab.send(replace_invite=replace)
    (code,) = open_invites(table)
    assert (code != table.code, table.outsider.post(f"invites/{table.code}/").status_code) == (
        (True, 404) if replace else (False, 200)
    )


def test_the_api_can_replace_the_link_too(table):
    assert table.gm.delete(f"{table.route}members/Ben/?replace_invite=true").status_code == 204
    assert open_invites(table) not in ([], [table.code])


def test_a_demoted_gms_invites_end_and_their_desk_goes_home(table):
    ok(table.gm.patch(f"{table.route}members/Ben/", {"role": "gm"}))
    ok(table.ben.post(f"{table.route}invites/"), 201)
    ok(table.gm.post(f"{table.route}players/", {"username": "Dave"}), 201)
    ok(table.gm.post(f"{table.route}invites/", {"seat": "Dave"}), 201)
    ok(table.gm.patch(f"{table.route}members/Ben/", {"role": "player"}))
    assert open_invites(table) == [table.code]
    desk = table.ben.visit(table.url("desk"), htmx=True)
    assert (desk.status_code, desk["HX-Redirect"], "HX-Trigger" in desk) == (403, "/", False)


@pytest.mark.parametrize("end_tokens", ["on", None])
def test_a_new_password_ends_links_other_browsers_and_if_asked_tokens(table, end_tokens):
    link, other = accounts.signin_path(table.ann.user), Client()
    other.force_login(table.ann.user, backend="django.contrib.auth.backends.ModelBackend")
    Tab(table.ann, reverse("password")).send(
        old_password=PASSWORD, new_password1=NEW, new_password2=NEW, end_tokens=end_tokens
    )
    assert (Client().post(link).status_code, other.get("/").status_code, table.ann.visit("/").status_code) == (
        404,
        302,
        200,
    )
    assert table.ann.get("account/").status_code == (401 if end_tokens else 200)


def test_a_new_password_in_the_api_does_the_same(table):
    link = accounts.signin_path(table.ann.user)
    table.ann.post("account/password/", {"old_password": PASSWORD, "password": NEW, "end_tokens": True})
    assert (Client().post(link).status_code, table.ann.get("account/").status_code) == (404, 401)


def test_only_the_operator_makes_a_sign_in_link(table):
    operator = Person("Olga", is_superuser=True)
    from_the_page = Tab(operator, reverse("make-signin-link")).send(user=table.ann.user.pk).context["url"]
    from_the_api = ok(operator.post("account/sign-in-links/", {"username": "ann"}), 201)["url"]
    for link in (from_the_page, from_the_api):
        assert "Sign in as Ann" in words(Client().get(link))
    assert "Only the operator" in refusal(table.gm.post("account/sign-in-links/", {"username": "Ann"}), 403)


def test_a_try_during_a_lockout_does_not_make_it_longer(table, client):
    def attempt(password, minutes_later=0):
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes_later))
        return client.post(reverse("sign-in"), {"username": "Ann", "password": password}).status_code

    assert [attempt("wrong") for _ in range(10)][-1] == 429
    assert [attempt("wrong", 10), attempt(PASSWORD, 4), attempt(PASSWORD, 2)] == [429, 429, 302]


def test_a_seats_link_says_whose_it_is_and_a_wrong_claim_can_be_undone(table):
    ok(table.gm.post(f"{table.route}players/", {"username": "Dave", "spe": 9}), 201)
    code = ok(table.gm.post(f"{table.route}invites/", {"seat": "Dave"}), 201)["code"]
    for browser in (Client(), table.outsider.browser):
        assert "This link is for Dave" in words(browser.get(reverse("join", args=[code])))
    ok(table.outsider.post(f"invites/{code}/"))
    assert "Claimed the seat of Dave" in words(table.gm.visit(table.url("players")))

    assert ok(table.gm.delete(f"{table.route}members/Otto/claim/"))["username"] == "Dave"
    dave = ok(table.gm.get(f"{table.route}players/"))["results"][-1]
    assert (dave["has_account"], dave["spe"], table.outsider.get(table.route).status_code) == (False, 9, 404)
    assert "no claim to undo" in refusal(table.gm.delete(f"{table.route}members/Ann/claim/"))


def test_other_players_read_neither_a_proposal_nor_the_gms_note(table, adult):
    proposal = adult.propose("My secret twin", text="She lives.")
    ok(table.gm.post(f"requests/{proposal['id']}/decision/", {"approve": False, "note": "Too much."}))
    (theirs,), (own,) = (ok(person.get(f"{table.route}requests/"))["results"] for person in (table.ben, table.ann))
    assert (theirs["text"], theirs["note"], theirs["content"]) == ("", "", None)
    assert (own["text"], own["note"]) == ("My secret twin", "Too much.")


def test_other_players_read_what_a_spend_was_for_only_once_it_is_in_the_ledger(table, adult):
    for text, approve in (("A poison", False), ("A map", True)):
        body = {"kind": "spe", "character": adult.id, "amount": 1, "text": text}
        request = ok(table.ann.post(f"{table.route}requests/", body), 201)
        ok(table.gm.post(f"requests/{request['id']}/decision/", {"approve": approve}))
    assert [request["text"] for request in ok(table.ben.get(f"{table.route}requests/"))["results"]] == ["", "A map"]


def test_a_rejected_characters_name_is_not_in_other_players_ledgers(table, adult):
    ok(table.gm.post(f"{table.route}ledger/", {"currency": "spe", "amount": 1, "character": adult.id}), 201)
    adult.rule("reject")
    for page in ("points", "ledger", "ledger-csv"):
        seen = ["Ada" in words(person.visit(table.url(page))) for person in (table.ben, table.ann, table.gm)]
        assert seen == [False, True, True], page


def test_a_share_link_shows_no_reasons_from_the_ledger(table, submitted):
    entry = {"currency": "xp", "amount": 50, "character": submitted.rule("approve").id, "reason": "Betrayed Ben"}
    ok(table.gm.post(f"{table.route}ledger/", entry), 201)
    shared = words(Client().get(ok(table.ann.post(f"{submitted.route}share/"))["url"]))
    assert ("XP 50" in shared, "Betrayed" in shared) == (True, False)
    assert "Betrayed" in words(table.ann.visit(submitted.url("sheet")))
