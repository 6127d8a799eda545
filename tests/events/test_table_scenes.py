"""Scenes that the table can join, events that are shared, and what a player can do while waiting."""

import pytest

from characters.models import Character
from tests.table import nothing_changes, ok, refusal, words


@pytest.fixture
def scene(adult):
    return adult.play("The toll", text="A cutter hails you.", open=True)


@pytest.fixture
def bo(table):
    return table.start(table.ben).until("path", name="Bo")


def opening(life, is_open=True):
    return life.table.gm.post(f"{life.route}messages/table/", {"open": is_open})


def invitations(person):
    return [each["text"] for each in ok(person.get("notices/"))["results"] if each["kind"] == "scene"]


def test_every_player_can_write_once_the_gm_opens_it(table, scene, bo):
    cleo = table.seat("Cleo")
    assert "not open to the table" in refusal(table.ben.post(f"{scene.route}messages/", {"text": "Me!"}), 403)
    ok(opening(scene))
    assert scene.say("I wave.", table.ben).say("I watch.", cleo).awaits == "player"
    page = words(table.ann.visit(scene.url("thread")))
    assert ("Bo ·" in page, "Cleo ·" in page, "GM (" in page) == (True, True, False)


def test_those_who_wait_are_pointed_to_it_once(table, scene, bo):
    ok(opening(scene)), ok(opening(scene))
    assert (invitations(table.ben), invitations(table.ann)) == (["Ada is in a scene that you can join: The toll"], [])
    assert bo.url("meanwhile") in table.ben.visit(bo.serve_a_term().url("wizard")).content.decode()
    for page in (bo.url("meanwhile"), table.url("party")):
        assert "The toll Ada · A cutter hails you. Join the scene" in words(table.ben.visit(page))


@pytest.mark.parametrize("ending", ["close", "withdraw", None])
def test_it_is_shut_by_the_gm_or_with_the_scene(table, scene, ending):
    number = ok(opening(scene))["number"]
    scene.rule(ending) if ending else ok(opening(scene, False))
    assert (invitations(table.ben), ok(table.ben.get(f"{table.route}meanwhile/"))["scenes"]) == ([], [])
    assert refusal(table.ben.post(f"{scene.route}messages/", {"text": "Me!", "number": number}), 403)


def test_replies_are_unread_only_for_a_guest_who_has_joined(table, scene):
    def unread():
        return [each["replies"] for each in ok(table.ben.get(f"{table.route}unread/"))["threads"]]

    ok(opening(scene))
    scene.say("I run.")
    assert unread() == []
    scene.say("I follow.", table.ben)
    table.ben.visit(scene.url("thread"))
    scene.say("Keep up.")
    assert unread() == [1]


def test_a_hidden_npcs_scene_cannot_be_opened(scene):
    Character.objects.update(is_npc=True, is_hidden=True)
    with nothing_changes():
        assert "cannot see Ada" in refusal(opening(scene))


def test_a_shared_event_tells_both_choices_in_both_stories(table, adult, bo):
    def told(life):
        return ok(table.gm.get(f"{life.route}sheet/"))["story"][-1]["paragraphs"]

    event = {"title": "Fire", "choices": [{"label": "Take the hose"}, {"label": "Save your skin"}]}
    ok(table.gm.post(f"{table.route}events/", {"characters": [adult.id, bo.id], "event": event}))
    adult.look().choose("Take the hose")
    assert told(adult) == ["You choose to take the hose.", "You share it with Bo."]
    bo.look().choose("Save your skin")
    assert told(adult)[-1] == "You share it with Bo. Bo chooses “Save your skin”."
    assert told(bo) == ["You choose to save your skin.", "You share it with Ada. Ada chooses to take the hose."]
    bo.back()
    assert told(adult)[-1] == "You share it with Bo."


def test_a_player_who_waits_can_read_connect_and_write(table, scene, bo):
    scene.play("The alley", text="It is dark.")
    page = words(table.ben.visit(bo.play("Rain").serve_a_term().url("meanwhile"), htmx=True))
    assert "The toll" not in page
    for offer in ("Ada: The alley It is dark. Read", "Make a connection", "Homeworld", "Write a line"):
        assert offer in page
