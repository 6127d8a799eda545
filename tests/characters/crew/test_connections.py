"""One player names another's character as part of an event."""

import pytest
from django.db import IntegrityError, transaction
from django.urls import reverse

from campaigns.models import Job
from characters import news
from characters.models import Character, Connection
from tests.array.table import start
from tests.table import error_beside, nothing_changes, ok, refusal, words

STORM, YES, NO = "The storm", {"approve": True}, {"approve": False}


def bond(one, other, event=STORM):
    route = one.connect(other, event)
    ok(other.player.post(route, YES))
    one.look(), other.look()
    return route


def story(life):
    return [" ".join(each["paragraphs"]) for each in ok(life.player.get(f"{life.route}sheet/"))["story"]]


def notices(person):
    return [each["text"] for each in ok(person.get("notices/"))["results"] if "connection" in each["text"]]


def third(table, name="Cy"):
    return table.start(table.seat(name)).until("path", name=name)


def test_once_accepted_each_has_the_other_as_a_bond_and_both_stories_tell_it(table, ada, bo):
    route = ada.connect(bo, "the STORM")
    assert (ada.look().sheet["bonds"], "lamp" in str(story(ada))) == ([], False)
    assert ok(table.ben.post(route, YES))["status"] == "accepted"
    assert [each["sheet"]["bonds"] for each in ok(table.gm.get(f"{table.route}characters/"))["results"]] == [
        [bo.id],
        [ada.id],
    ]
    assert story(ada)[-2:] == ["Nobody sleeps.", "Bo has a part in “The storm”. As you tell it: “He held the lamp.”"]
    assert story(bo)[-1] == "You have a part in “The storm”. As Ada tells it: “He held the lamp.”"
    assert "Bond Ada" in words(table.ben.visit(bo.url("sheet")))


def test_the_other_story_tells_it_in_its_own_year_and_may_retell_it(table, adult):
    bo = table.start(table.ben).until("path", start_age=36, name="Bo").choose(*["Strength"] * 3)
    bond(adult.choose("Strength", "Agility").play(STORM), bo)
    told = ok(table.ben.get(f"{bo.route}sheet/"))["story"]
    assert [(each["age"], each["title"]) for each in told[-3:]] == [(20, ""), (20, "With Ada"), (22, "")]
    ok(table.ben.patch(bo.route, {"texts": {told[-2]["id"]: "I dropped it."}}))
    assert story(bo)[-2] == "I dropped it."


def test_those_concerned_are_told_and_a_question_goes_once_answered(table, ada, bo):
    ok(table.gm.put(f"{table.route}discord/", {"url": "https://discord.com/api/webhooks/1/token"}))
    route = ada.connect(bo, STORM)
    assert (notices(table.ben), notices(table.gm)) == (["Ada asks for a connection with Bo: The storm"], [])
    assert (Job.objects.count(), news._if_still_true(bo.id, "asked", "")) == (1, bo.character)
    ok(table.ben.post(route, YES))
    accepted = ["The connection of Ada and Bo is accepted"]
    assert [notices(each) for each in (table.ann, table.ben, table.gm)] == [accepted, [], accepted]
    assert news._if_still_true(bo.id, "asked", "") is None


def test_a_pair_has_one_connection_but_may_ask_again_after_a_refusal(table, ada, bo):
    route = ada.connect(bo, STORM)
    assert "waits for an answer" in refusal(bo.play("Rain").try_connect(ada, "Rain"))
    assert ok(table.ben.post(route, NO))["status"] == "declined"
    bond(bo, ada, "Rain")
    assert "a pair has only one" in refusal(ada.try_connect(bo, STORM))
    with pytest.raises(IntegrityError), transaction.atomic():
        Connection.objects.create(character_id=ada.id, other_id=bo.id)


def test_the_last_place_goes_to_whoever_accepts_first(table, ada, bo):
    table.house_rules(max_connections=1)
    cy = third(table)
    late = ada.connect(cy, STORM)
    bond(ada, bo)
    with nothing_changes():
        assert "Ada may have 1 connection" in refusal(cy.player.post(late, YES))
    assert "Bo may have 1 connection" in refusal(cy.play("Rain").try_connect(bo, "Rain"))


def test_each_gains_once_however_often_it_is_accepted(table, ada, bo):
    table.house_rules(connection_gain=["Pilot +1"])
    route = bond(ada, bo)
    with nothing_changes():
        assert "accepted already" in refusal(table.ben.post(route, YES))
        assert "accepted already" in refusal(table.ben.post(route, NO))
    assert (ada.sheet["skills"]["Pilot"], bo.sheet["skills"]["Pilot"]) == (1, 1)


def test_with_no_gain_nobodys_step_goes_stale(ada, bo):
    before = ada.version, bo.version
    bond(ada, bo)
    assert (ada.version, bo.version) == before


def test_both_gain_or_neither(table, ada):
    table.house_rules(connection_gain=["Pilot +1"])
    route = ada.connect(table.start(table.ben), STORM)
    with nothing_changes():
        assert "attributes are assigned" in refusal(table.ben.post(route, YES))


def test_a_gain_that_the_pack_cannot_read_is_refused(table):
    with nothing_changes():
        assert "Pilot" in refusal(table.gm.patch(table.route, {"house_rules": {"connection_gain": ["Pilto +1"]}}))


def test_the_gms_undo_takes_the_gain_back_from_whoever_has_not_played_on(table, ada, bo):
    table.house_rules(connection_gain=["Pilot +1 or Stealth +1"])
    route = bond(ada, bo)
    ada.choose("Pilot +1"), bo.choose("Pilot +1", "Strength")
    reply = table.gm.send(
        reverse("settle-connection", args=[Connection.objects.get().pk]), {"verdict": "undo"}, htmx=True
    )
    assert "The gain stays with Bo" in words(reply)
    assert [(each.look().sheet["bonds"], each.sheet["skills"].get("Pilot")) for each in (ada, bo)] == [
        ([], None),
        ([], 1),
    ]
    assert ("lamp" in str(story(bo)), notices(table.ben)) == (
        False,
        ["The connection of Ada and Bo is undone by the GM"],
    )
    assert "declined already" in refusal(table.gm.post(route, NO))


def test_a_gms_decline_from_an_old_page_undoes_nothing(table, ada, bo):
    route = bond(ada, bo)
    with nothing_changes():
        settle = reverse("settle-connection", args=[Connection.objects.get().pk])
        assert table.gm.send(settle, {"verdict": "decline"}).status_code == 400
    assert ok(table.gm.post(route, NO))["status"] == "declined"


def test_a_rewind_past_the_event_keeps_the_bond(table, ada, bo):
    number = ada.journal[-1]["number"]
    bond(ada, bo)
    assert ada.rule("rewind", number=number).sheet["bonds"] == [bo.id]
    assert ("Nobody sleeps." in story(ada), "lamp" in story(ada)[-1]) == (False, True)


def test_a_discarded_character_frees_its_place_but_brings_no_second_gain(table, ada, bo):
    table.house_rules(max_connections=1, connection_gain=["Pilot +1"])
    bond(ada, bo)
    bo.discard()
    assert (ada.look().sheet["bonds"], ok(table.ann.get(f"{table.route}connections/"))["results"]) == ([], [])
    bond(ada, cy := third(table))
    assert (ada.sheet["skills"]["Pilot"], cy.sheet["skills"]["Pilot"]) == (1, 1)


def test_the_dead_keep_their_bonds_and_make_no_more(table, ada, bo):
    bond(ada, bo)
    late = ada.connect(cy := third(table), STORM)
    assert ada.rule("die").sheet["bonds"] == [bo.id]
    assert "Ada is dead" in refusal(cy.player.post(late, YES))
    assert "Were you there?" not in words(cy.player.visit(table.url("party")))


def test_connections_that_cannot_be_asked_for(table, ada, bo):
    android, npc = start(table, table.seat("Cy")), table.start(table.gm)
    Character.objects.filter(pk=npc.id).update(is_npc=True)
    with nothing_changes():
        assert "Did you mean “The storm”?" in refusal(ada.try_connect(bo, "The strom"))
        assert "another player" in refusal(ada.try_connect(ada, STORM))
        assert "no lifepath" in refusal(ada.try_connect(android, STORM))
        assert "no player" in refusal(ada.try_connect(npc, STORM))
        for text in ("", " ", "a\0b", "x" * 20_001):
            assert refusal(ada.try_connect(bo, STORM, text))
        body = {"character": ada.id, "with": bo.id, "event": STORM, "text": "Mine."}
        assert refusal(table.ben.post(f"{table.route}connections/", body), 403)


def test_a_withdrawn_connection_is_gone_with_its_notice(table, ada, bo):
    route = ada.connect(bo, STORM)
    assert table.ann.post(route.replace("decision", "withdrawal")).status_code == 204
    assert ("withdrawn" in refusal(table.ben.post(route, YES), 404), notices(table.ben)) == (True, [])


def test_a_connection_through_the_pages(table, ada, bo):
    form = {"with": bo.id, "event": STORM, "text": "He held <b>the lamp</b>."}
    assert error_beside(table.ann.send(ada.url("connect"), form | {"text": ""}), "id_text")
    assert table.ann.send(ada.url("connect"), form).status_code == 302
    assert "the lamp" in words(table.ann.send(ada.url("connect"), form), 400)
    assert "He held <b>the lamp</b>." in words(table.ben.visit(table.url("party")))
    seen = table.ann.visit(ada.url("sheet")).context["record"].sheet_fingerprint
    table.ben.send(reverse("settle-connection", args=[Connection.objects.get().pk]), {"verdict": "accept"})
    assert "Bond Bo" in words(table.ann.visit(ada.url("sheet"), htmx=True, seen=seen))
