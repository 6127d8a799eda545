"""Invites, co-GMs and removal."""

import pytest
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from campaigns.models import Invite, Membership, User
from tests.table import PASSWORD, error_beside, nothing_changes, ok, refusal, words


def sign_up(table, name="Cleo", password=PASSWORD):
    return Client().post(f"/join/{table.code}/", {"username": name, "password": password}, follow=True)


def roles(table):
    return {each["username"]: each["role"] for each in ok(table.ben.get(f"{table.route}members/"))["results"]}


def test_an_invited_player_picks_a_name_and_is_at_step_one(table):
    table.house_rules(methods=["lifepath"])
    assert sign_up(table).context["prompt"].step == "roll_attributes"
    assert roles(table) == {"Gwen": "gm", "Ann": "player", "Ben": "player", "Cleo": "player"}


def test_a_program_signs_up_with_an_invite(table):
    reply = APIClient().post(f"/api/v1/invites/{table.code}/account/", {"username": "Cleo", "password": PASSWORD})
    headers = {"Authorization": f"Token {ok(reply, 201)['token']}"}
    assert ok(APIClient().get(f"/api/v1/{table.route}", headers=headers))["role"] == "player"


@pytest.mark.parametrize(
    ("name", "password", "field", "sentence"),
    [
        ("ANN", PASSWORD, "username", "Someone already has that name"),
        ("<b>", PASSWORD, "username", "Use letters"),
        ("x" * 101, PASSWORD, "username", "the limit is 100"),
        ("ﷺ" * 100, PASSWORD, "username", "100"),
        ("Cl\0eo", PASSWORD, "username", "NUL"),
        ("Cleo", "password", "password", "too common"),
    ],
    ids=["taken", "markup", "long", "long once normalised", "nul", "weak"],
)
def test_a_refused_sign_up_says_why_beside_the_field(table, name, password, field, sentence):
    with nothing_changes():
        reply = sign_up(table, name, password)
    assert sentence in error_beside(reply, f"id_{field}")
    assert reply.status_code == 400


def test_opening_an_invite_joins_nobody(table):
    otto = table.outsider
    with nothing_changes():
        assert "There is a seat for you, Otto" in words(otto.visit(f"/join/{table.code}/"))


def test_a_gm_who_uses_their_own_invite_stays_the_gm(table):
    assert ok(table.gm.post(f"invites/{table.code}/"))["role"] == "gm"


def test_only_gms_see_the_invite(table):
    assert [ok(each.get(table.route))["invite_code"] for each in (table.gm, table.ann)] == [table.code, None]


@pytest.mark.parametrize(
    "close",
    [
        lambda table: table.gm.send(table.url("revoke-invite", table.code)),
        lambda table: table.gm.delete(f"{table.route}invites/{table.code}/"),
        lambda table: Invite.objects.update(expires_at=timezone.now()),
    ],
    ids=["revoked on the page", "revoked by the API", "expired"],
)
def test_a_closed_invite_lets_nobody_in(table, close):
    otto = table.outsider
    close(table)
    with nothing_changes():
        assert "Ask the GM for a new one" in words(sign_up(table), 404)
        assert "Ask the GM for a new one" in refusal(otto.post(f"invites/{table.code}/"), 404)


def test_a_gm_cannot_revoke_the_invite_of_another_campaign(table):
    other = ok(table.gm.post("campaigns/", {"name": "Another"}), 201)
    with nothing_changes():
        assert table.gm.delete(f"campaigns/{other['id']}/invites/{table.code}/").status_code == 404


def test_a_removed_player_keeps_their_records_and_needs_a_new_invite(table, adult):
    table.gm.send(table.url("remove-player", "ann"))
    assert (table.ann.get(adult.route).status_code, table.ann.visit(table.url("party")).status_code) == (404, 404)
    assert ok(table.gm.get(adult.route))["sheet"]["name"] == "Ada"
    with nothing_changes():
        assert "You were removed" in refusal(table.ann.post(f"invites/{table.code}/"), 403)
    ok(table.ann.post(f"invites/{ok(table.gm.post(f'{table.route}invites/'), 201)['code']}/"))
    assert adult.choose("Wits").sheet["age"] == 21


def test_the_two_hundredth_member_is_the_last(table):
    extras = User.objects.bulk_create(User(username=f"p{n}", name_key=f"p{n}") for n in range(196))
    Membership.objects.bulk_create(Membership(campaign=table.campaign, user=user) for user in extras)
    table.seat("Last")
    otto = table.outsider
    with nothing_changes():
        assert "the limit is 200 members" in refusal(otto.post(f"invites/{table.code}/"), 413)
        assert "the limit is 200 members" in words(sign_up(table), 400)
    first = ok(table.gm.get(f"{table.route}members/"))
    second = ok(table.gm.api.get(first["next"]))
    assert (len(first["results"]), len(second["results"]), second["next"]) == (100, 100, None)


def test_a_co_gm_rules_until_they_are_a_player_again(table, adult):
    gift = {"ruling": "effects", "effects": ["credits +5"]}
    table.gm.send(table.url("make-gm", "Ben"))
    assert ok(table.ben.post(f"{adult.route}rulings/", gift))["sheet"]["credits"] == 5
    ok(table.gm.patch(f"{table.route}members/BEN/", {"role": "player"}))
    assert table.ben.post(f"{adult.route}rulings/", gift).status_code == 403


def test_the_last_gm_must_hand_over_before_leaving(table):
    with nothing_changes():
        assert "needs a GM" in refusal(table.gm.patch(f"{table.route}members/Gwen/", {"role": "player"}))
        assert "needs a GM" in words(table.gm.send(table.url("remove-player", "Gwen")), 400)
    table.gm.send(table.url("make-gm", "Ben"))
    assert table.gm.send(table.url("remove-player", "Gwen")).url == "/"
    assert roles(table) == {"Ann": "player", "Ben": "gm"}


def test_a_removed_co_gm_comes_back_as_a_player(table):
    table.gm.send(table.url("make-gm", "Ann"))
    table.gm.delete(f"{table.route}members/Ann/")
    code = ok(table.gm.post(f"{table.route}invites/"), 201)["code"]
    assert ok(table.ann.post(f"invites/{code}/"))["role"] == "player"


def test_one_person_is_a_player_here_and_the_gm_there(table):
    User.objects.filter(username="Ann").update(may_open_campaigns=True)
    ok(table.ann.post("campaigns/", {"name": "Ann's own"}), 201)
    listed = [(each["name"], each["role"]) for each in ok(table.ann.get("campaigns/"))["results"]]
    assert listed == [("The Reach", "player"), ("Ann's own", "gm")]


@pytest.mark.parametrize(
    ("host", "warning"),
    [("localhost", "only on this computer"), ("table.local", "only on your own network"), ("reach.invalid", None)],
)
def test_the_invite_page_warns_when_its_address_is_only_local(table, host, warning):
    page = words(table.gm.browser.get(table.url("players"), headers={"Host": host}))
    assert warning in page if warning else "This address works only" not in page


def test_a_hosted_invite_page_asks_for_the_public_address(table, settings):
    settings.REDIS_URL = "redis://redis.invalid"
    page = words(table.gm.browser.get(table.url("players"), headers={"Host": "localhost"}))
    assert ("can set CHARGEN_URL" in page, "--host" in page) == (True, False)
