"""Steps through the API."""

import pytest

from tests.table import BACKGROUND, nothing_changes, ok, refusal


def test_a_new_character_is_asked_to_roll(child):
    assert (child.seen["method"], child.status, child.version) == ("lifepath", "draft", 1)
    assert (child.step, child.prompt["kind"], child.prompt["dice"]) == ("roll_attributes", "roll", ["4d6H3"] * 4)


def test_typed_faces_drop_the_lowest_die_and_are_journalled(child):
    faces = [6, 5, 4, 1, 1, 1, 1, 1, 6, 6, 6, 6, 2, 3, 4, 5]
    child.roll(*faces)
    assert child.prompt["values"] == [15, 3, 18, 12]
    assert [(each["number"], each["step"], each["dice"], each["undone"]) for each in child.journal] == [
        (1, "roll_attributes", faces, False)
    ]


def test_the_sheet_after_a_term(waiting):
    sheet = waiting.sheet
    assert (waiting.step, waiting.prompt["kind"]) == ("gm_moment", "wait")
    assert (sheet["name"], sheet["age"], sheet["start_age"], sheet["health"]) == ("Ada", 22, 38, 32)
    assert sheet["skills"] == dict.fromkeys(BACKGROUND, 0) | {"Vacc Suit": 1, "Pilot": 2}
    assert sheet["careers"] == [{"name": "Navy", "assignment": "Flight", "rank": "Rating"}]


def test_a_refusal_is_a_year_on_the_timeline(adult):
    adult.choose("Navy").roll(9)
    assert ok(adult.player.get(f"{adult.route}timeline/"))["results"] == [
        {"kind": "failed", "label": "Navy", "age": 18, "years": 1}
    ]


def test_a_double_send_takes_one_step(adult):
    ok(adult.try_step("Strength"))
    with nothing_changes():
        assert "has moved on" in refusal(adult.try_step("Strength"), 409)
    assert (adult.look().sheet["age"], adult.sheet["attributes"]["strength"]) == (20, 11)


@pytest.mark.parametrize("action", ["steps", "back", "discard"])
def test_a_ruling_makes_an_open_tab_stale(adult, action):
    ok(adult.try_ruling("effects", effects=["Pilot +1"]))
    with nothing_changes():
        reply = adult.player.post(f"{adult.route}{action}/", {"version": adult.version, "answer": "Navy"})
    assert ok(reply, 409)["code"] == "stale"


def test_a_player_cannot_answer_a_wait(waiting):
    with nothing_changes():
        assert "GM" in refusal(waiting.try_step())


def test_faces_are_refused_where_the_server_rolls(table, child):
    table.house_rules(dice="server")
    with nothing_changes():
        assert "the server rolls" in refusal(child.try_step(dice=[6] * 16))


def test_the_journal_says_when_the_gm_acted_for_a_player(table, adult):
    ok(table.gm.post(f"{adult.route}steps/", {"version": adult.version, "answer": "Wits"}))
    assert [(each["actor"], each["by_gm"]) for each in adult.journal[-2:]] == [("Ann", False), ("Gwen", True)]


def test_words_stay_editable_after_approval(submitted):
    submitted.rule("approve")
    edited = ok(submitted.player.patch(submitted.route, {"texts": {"name": "Ada Voss"}}))
    assert (edited["sheet"]["name"], edited["version"]) == ("Ada Voss", submitted.version)


def test_a_player_has_one_character_in_progress(table, submitted):
    with nothing_changes():
        reply = table.ann.post(f"{table.route}characters/", {"method": "lifepath"})
    assert refusal(reply) == "You have a character in progress: Ada. Finish or discard it first."
    submitted.rule("approve")
    assert table.start(table.ann).step == "roll_attributes"


def test_a_gm_may_have_several(table):
    assert table.start(table.gm).id != table.start(table.gm).id


def test_a_discarded_character_is_between_its_player_and_the_gm(table, adult):
    assert (adult.discard().status, adult.prompt) == ("rejected", None)
    fresh = table.start(table.ann)

    def listed(person):
        return [each["id"] for each in ok(person.get(f"{table.route}characters/"))["results"]]

    assert listed(table.gm) == listed(table.ann) == [adult.id, fresh.id]
    assert listed(table.ben) == [fresh.id]
    assert table.ben.get(adult.route).status_code == 404


def test_an_approved_character_cannot_be_discarded(submitted):
    submitted.rule("approve")
    with nothing_changes():
        reply = submitted.player.post(f"{submitted.route}discard/", {"version": submitted.version})
    assert refusal(reply) == "Only a draft or submitted character can be discarded, and this one is approved."
