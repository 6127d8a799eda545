"""What a player asks of the GM."""

import pytest
from django.urls import reverse

from characters.requests import MAX_PENDING
from tests.table import error_beside, nothing_changes, ok, refusal, words

FORM = {"title": "A lost letter", "kind": "plain", "choices-TOTAL_FORMS": 0, "choices-INITIAL_FORMS": 0}


@pytest.fixture
def asked(adult):
    """The id of Ann's proposal."""
    return adult.propose("A lost letter", effects=["credits +500"])["id"]


def statuses(table, **query):
    return [each["status"] for each in ok(table.ann.get(f"{table.route}requests/", **query))["results"]]


def test_a_proposal_holds_nobody_up_and_counts_only_once_approved(table, adult):
    table.ann.send(adult.url("propose"), FORM | {"effects": "credits +500"})
    assert (adult.look().awaits, adult.sheet["credits"]) == ("player", 0)
    assert "Ann proposes an event for Ada" in words(table.gm.visit(table.url("desk")))
    (item,) = ok(table.gm.get(f"{table.route}desk/"))["inbox"]
    table.gm.send(reverse("decide", args=[item["request"]]), {"verdict": "approve"})
    assert (adult.look().sheet["credits"], statuses(table), statuses(table, status="pending")) == (
        500,
        ["approved"],
        [],
    )


def test_a_slip_in_a_proposal_stands_beside_its_field(table, adult):
    with nothing_changes():
        reply = table.ann.send(adult.url("propose"), FORM | {"effects": "Pilto +1"})
    assert "Did you mean “Pilot”?" in error_beside(reply, "id_effects")


def test_the_gm_edits_before_approving(table, adult, asked):
    url = reverse("edit-request", args=[asked])
    assert "credits +500" in words(table.gm.visit(url))
    table.gm.send(url, FORM | {"effects": "credits +50"})
    assert (adult.look().sheet["credits"], statuses(table)) == (50, ["approved"])


def test_an_edit_that_cannot_be_played_leaves_the_proposal_pending(table, asked):
    with nothing_changes():
        edited = {"title": "A lost letter", "effects": ["Pilto +1"]}
        assert "Pilot" in refusal(table.gm.post(f"requests/{asked}/decision/", {"approve": True, "edited": edited}))


def test_a_player_reads_why_it_was_declined(table, adult, asked):
    table.gm.send(reverse("decide", args=[asked]), {"verdict": "decline", "note": "Too rich."})
    assert "Declined: Too rich." in words(table.ann.visit(adult.url("wizard")))
    assert adult.look().sheet["credits"] == 0


@pytest.mark.parametrize("form", [{}, {"verdict": "aprove"}])
def test_a_decision_with_no_verdict_declines_nothing(table, asked, form):
    with nothing_changes():
        assert "approve or decline" in words(table.gm.send(reverse("decide", args=[asked]), form), 400)


@pytest.mark.parametrize(("route", "status"), [("decision", "approved"), ("withdrawal", "withdrawn")])
def test_a_request_is_settled_once(table, asked, route, status):
    assert ok(table.gm.post(f"requests/{asked}/{route}/", {"approve": True}))["status"] == status
    with nothing_changes():
        assert status in refusal(table.gm.post(f"requests/{asked}/decision/", {"approve": True}), 409)
        assert status in words(table.ann.send(reverse("withdraw-request", args=[asked])), 409)


def test_requests_lapse_with_their_character(table, adult, asked):
    adult.discard()
    assert statuses(table) == ["lapsed"]
    assert "is rejected" in words(table.ann.send(adult.url("propose"), FORM), 400)


def test_there_is_a_limit_to_pending_requests(table, adult):
    for _ in range(MAX_PENDING):
        adult.propose()
    with nothing_changes():
        assert "Withdraw one first" in words(table.ann.send(adult.url("propose"), FORM), 400)


def test_the_desk_shows_who_would_like_few_events(table, waiting):
    table.ann.send(waiting.url("wish"), {"appetite": "few"})
    assert "Would like few events" in words(table.gm.visit(table.url("desk")))
    assert ok(table.ann.patch(waiting.route, {"appetite": "none"}))["appetite"] == "none"
    assert "Would like no events" in words(table.gm.visit(table.url("desk")))
    with nothing_changes():
        assert "Choose how many" in words(table.ann.send(waiting.url("wish"), {"appetite": "lots"}), 400)


def test_a_retired_character_proposes_nothing(table, submitted):
    submitted.rule("approve").rule("retire")
    with nothing_changes():
        assert "is retired" in words(table.ann.send(submitted.url("propose"), FORM), 400)


def test_a_proposal_that_comes_too_early_waits_on_the_desk(table, child):
    choice = {"label": "Dare", "check": {"attribute": "Wits", "skill": "Pilot", "difficulty": 10}}
    route = f"requests/{child.propose(choices=[choice])['id']}/decision/"
    assert "Dare" in words(table.gm.visit(table.url("desk")))
    with nothing_changes():
        assert "Wait until" in refusal(table.gm.post(route, {"approve": True}))
    child.until("path")
    assert ok(table.gm.post(route, {"approve": True}))["status"] == "approved"
