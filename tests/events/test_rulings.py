"""What the GM does to a character."""

import pytest

from tests.table import error_beside, nothing_changes, ok, refusal, words


def verdict(life, verdict, note=""):
    return life.table.gm.send(life.url("review"), {"version": life.version, "verdict": verdict, "note": note})


def test_effects_apply_and_the_step_is_asked_again(adult):
    adult.give("Pilot +2", "gear: Vacc suit", "credits +500")
    sheet = adult.sheet
    assert (adult.step, sheet["skills"]["Pilot"], sheet["gear"], sheet["credits"]) == ("path", 2, ["Vacc suit"], 500)


def test_one_misspelt_effect_stops_them_all_and_is_kept_for_correcting(table, adult):
    with nothing_changes():
        reply = table.gm.send(adult.url("give"), {"version": adult.version, "effects": "credits +5\nPilto +1"})
    assert "Did you mean “Pilot”?" in error_beside(reply, "id_effects")
    assert "credits +5 Pilto +1" in words(reply, 400)


def test_effects_typed_on_the_page(table, adult):
    table.gm.send(adult.url("give"), {"version": adult.version, "effects": "credits +5\r\n\r\n wits −1 "})
    assert (adult.look().sheet["credits"], adult.sheet["attributes"]["wits"]) == (5, 9)


def test_effects_wait_for_the_attributes(child):
    with nothing_changes():
        reply = child.try_ruling("effects", effects=["Pilot +1"])
    assert refusal(reply) == "Wait until this character's attributes are assigned."


def test_an_open_event_is_checked_and_closed(adult):
    assert adult.play(open=True).step == "event_open"
    assert adult.rule("check", check={"attribute": "Wits", "difficulty": "risky"}).prompt["odds"] == pytest.approx(0.3)
    adult.roll(15).rule("close", text="You talk your way out.", effects=["Streetwise 1"])
    assert (adult.step, adult.sheet["skills"]["Streetwise"]) == ("path", 1)


def test_approval_then_retirement(submitted):
    verdict(submitted, "approve")
    assert (submitted.look().status, submitted.prompt) == ("approved", None)
    assert submitted.sheet["attributes"] == {"strength": 11, "agility": 10, "wits": 11, "charisma": 10}
    verdict(submitted.rule("level", level=3), "retire")
    assert (submitted.look().status, submitted.sheet["level"]) == ("retired", 3)


def test_a_returned_character_shows_the_note_and_is_submitted_again(table, submitted):
    verdict(submitted, "return", "Say more about Tarn.")
    assert (submitted.look().status, submitted.step) == ("draft", "submit")
    assert "Say more about Tarn." in words(table.ann.visit(submitted.url("wizard")))
    assert submitted.answer().status == "submitted"


def test_a_character_that_is_returned_without_a_note_says_so(table, submitted):
    verdict(submitted, "return", "")
    assert submitted.look().prompt["returned_with"] == ""
    page = words(table.ann.visit(submitted.url("wizard")))
    assert all(each in page for each in ("Ada is back from the GM", "The GM left no note", "Submit again"))


def test_a_rejected_draft_shows_the_note_and_takes_no_more(table, adult):
    verdict(adult, "reject", "Too like the last one.")
    assert "Too like the last one." in words(table.ann.visit(adult.url("sheet")))
    assert "was rejected" in refusal(adult.try_ruling("effects", effects=["Pilot +1"]))


def test_a_verdict_on_a_sheet_that_has_changed_is_refused_and_keeps_its_note(submitted):
    ok(submitted.try_ruling("effects", effects=["credits +5"]))
    with nothing_changes():
        page = words(verdict(submitted, "return", "Say more about Tarn."), 409)
    assert "has moved on" in page
    assert "Say more about Tarn." in page


def test_an_event_after_approval_is_played_in_the_wizard(table, submitted):
    submitted.rule("approve").play(choices=[{"label": "Pay", "effects": ["rival: Voss"]}])
    assert "A surprise" in words(table.ann.visit(submitted.url("wizard")))
    assert submitted.send({"option": "Pay"}, htmx=True).headers["HX-Redirect"] == submitted.url("sheet")
    assert submitted.look().status == "approved"


@pytest.mark.parametrize(
    ("ruling", "sentence"),
    [
        ("skip", "This character is not waiting at a GM moment, so there is nothing to skip."),
        ("approve", "Only a submitted character can be approved, and this one is a draft."),
        ("return", "Only a submitted character can be returned, and this one is a draft."),
        ("retire", "Only an approved character can retire, and this one is a draft."),
        ("close", "This character is not in an open event."),
        ("event", "The ruling “event” needs “event”."),
    ],
)
def test_a_ruling_out_of_place(adult, ruling, sentence):
    with nothing_changes():
        assert refusal(adult.try_ruling(ruling)) == sentence
