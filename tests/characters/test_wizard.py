"""Steps through the pages, with htmx and without."""

import re

import pytest

from tests.table import BACKGROUND, error_beside, nothing_changes, words

both_ways = pytest.mark.parametrize("htmx", [False, True], ids=["plain", "htmx"])
REASONS = {"picks": BACKGROUND} | {f"reason:{skill}": f"{skill} at home." for skill in BACKGROUND}


@both_ways
def test_a_whole_life_through_the_pages(table, child, htmx):
    forms = [
        {"dice": "6 5 4 1, 4 3 3 1; 4 4 4 1 4 3 3 1"},
        {"value-0": "wits", "value-1": "strength", "value-2": "agility", "value-3": "charisma"},
        {"dice": "6 6 6 1 1 1"},
        {"value-0": "social_standing", "value-1": "education"},
        {"name": "Ada", "homeworld": "Tarn"},
        REASONS,
        {"dice": "1 1 1"},
        {"option": "Strength"},
        {"option": "Charisma"},
        {},
    ]
    for form in forms:
        assert child.prompt["title"] in words(table.ann.visit(child.url("wizard")))
        reply = child.send(form, htmx=htmx)
        child.look()
        if htmx:
            assert child.prompt["title"] in words(reply)
            assert b"<html" not in reply.content
        else:
            assert reply.url == child.url("wizard")
    assert (child.status, child.sheet["age"]) == ("submitted", 23)
    scores = {"strength": 11, "agility": 12, "wits": 15, "charisma": 11, "education": 3, "social_standing": 18}
    assert child.sheet["attributes"] == scores
    assert child.seen["texts"]["reason:Stealth"] == "Stealth at home."


@both_ways
def test_a_double_click_takes_one_step(adult, htmx):
    adult.send({"option": "Strength"}, htmx=htmx)
    with nothing_changes():
        assert "That step was already taken" in words(adult.send({"option": "Strength"}, htmx=htmx), 409)
    assert adult.look().sheet["age"] == 20


@both_ways
def test_a_double_click_on_back_undoes_one_step(adult, htmx):
    adult.choose("Strength", "Wits").send(page="back", htmx=htmx)
    assert "has moved on" in words(adult.send(page="back", htmx=htmx), 409)
    assert adult.look().sheet["age"] == 20


def test_what_was_typed_survives_a_gift_from_the_gm(child):
    child.until("identity").try_ruling("effects", effects=["credits +5"])
    assert "A long story." in words(child.send({"name": "Ada", "childhood": "A long story."}), 409)


@both_ways
def test_a_missing_name_is_said_beside_its_field_and_the_rest_is_kept(child, htmx):
    child.until("identity")
    with nothing_changes():
        reply = child.send({"name": " ", "childhood": "A long story."}, htmx=htmx)
    assert error_beside(reply, "id_name") == "Name is required."
    assert "A long story." in words(reply, 400)


def test_several_missing_reasons_are_named_at_once(child):
    reply = child.until("background_skills").send(REASONS | {f"reason:{each}": " " for each in BACKGROUND[:2]})
    first, second = BACKGROUND[:2]
    assert f"is required for {first} and {second}." in error_beside(reply, f"id_reason:{first}")


def test_a_missing_reason_is_said_beside_its_skill(child):
    reply = child.until("background_skills").send(REASONS | {"reason:Stealth": ""})
    assert error_beside(reply, "id_reason:Stealth") == "How or why for Stealth is required."
    assert "Medicine at home." in words(reply, 400)


@pytest.mark.parametrize("faces", ["7 1 1", "0 1 1", "1 1", "1 1 1 1", "-1 1 1", "six", "² 1 1", "9" * 30, "1\0"])
def test_impossible_faces_are_refused_beside_their_field(child, faces):
    child.until("roll_start_age")
    with nothing_changes():
        reply = child.send({"dice": faces})
    assert reply.status_code == 400
    assert error_beside(reply, "id_dice")


def test_a_forged_option_is_refused(adult):
    with nothing_changes():
        assert "“Emperor” is not one of the options." in words(adult.send({"option": "Emperor"}), 400)


def test_an_unavailable_option_is_refused_with_its_reason(adult):
    adult.choose("Wits", "Wits")
    reason = next(each["unavailable"] for each in adult.prompt["options"] if each["id"] == "University")
    with nothing_changes():
        assert reason in words(adult.send({"option": "University"}), 400)


def test_two_results_cannot_go_to_one_attribute(child):
    child.until("assign_upbringing")
    with nothing_changes():
        reply = child.send({"value-0": "education", "value-1": "education"})
    assert "Give one result to each of Education and Social Standing." in words(reply, 400)


def test_one_button_chooses_and_rolls_where_the_server_rolls(table, adult):
    table.house_rules(dice="server")
    adult.send({"option": "Navy"})
    assert [each["step"] for each in adult.journal[-2:]] == ["path", "roll_application"]


def test_with_real_dice_the_roll_has_a_page_of_its_own(adult):
    adult.send({"option": "Navy"})
    assert adult.look().step == "roll_application"


def test_a_preview_shows_the_sheet_to_come_and_saves_nothing(adult):
    with nothing_changes():
        assert "Health 12 + 11 + 10 33" in words(adult.send({"option": "Strength"}, page="preview", htmx=True))


def test_a_waiting_page_is_redrawn_only_when_the_gm_has_acted(table, waiting):
    seen = table.ann.visit(waiting.url("wizard")).context["record"].fingerprint
    assert table.ann.visit(waiting.url("wizard"), htmx=True, seen=seen).status_code == 204
    pulse = table.ann.visit(table.url("pulse")).json()
    waiting.rule("skip")
    assert table.ann.visit(table.url("pulse")).json() != pulse
    assert waiting.prompt["title"] in words(table.ann.visit(waiting.url("wizard"), htmx=True, seen=seen))


def test_after_approval_the_wizard_gives_way_to_the_sheet(table, submitted):
    submitted.rule("approve")
    assert table.ann.visit(submitted.url("wizard"), htmx=True).headers["HX-Redirect"] == submitted.url("sheet")


def test_a_second_click_on_start_opens_the_same_character(table):
    first, second = (table.ann.send(table.url("start"), {"method": "lifepath"}) for _ in range(2))
    assert (first.url, table.campaign.characters.count()) == (second.url, 1)


def test_discarding_on_the_page(table, adult):
    assert adult.send(page="discard").url == table.url("party")
    assert adult.look().status == "rejected"


def test_editing_words_leaves_the_others_alone(table, adult):
    table.ann.send(adult.url("words"), {"homeworld": "Tarn"})
    with nothing_changes():
        reply = table.ann.send(adult.url("words"), {"family": "x" * 20_001})
    assert "the limit is 20,000" in error_beside(reply, "id_family")
    assert (adult.look().sheet["name"], adult.seen["texts"]["homeworld"]) == ("Ada", "Tarn")


def test_the_notice_of_ones_own_step_does_not_redraw_the_wizard(table, child):
    reply = child.until("identity").send({"name": "Ada", "homeworld": "Tarn", "family": "Large"}, htmx=True)
    seen = re.search(r"\?seen=([\w-]+)", reply.content.decode())[1]
    assert table.ann.visit(child.url("wizard"), htmx=True, seen=seen).status_code == 204
