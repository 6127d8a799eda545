"""The GM writes an event."""

import pytest

from tests.table import error_beside, nothing_changes, words

EVENT = {
    "title": "The toll",
    "text": "A cutter hails you.",
    "kind": "choices",
    "choices-TOTAL_FORMS": 3,
    "choices-INITIAL_FORMS": 0,
    "choices-0-label": "Pay",
    "choices-0-effects": "rival: Voss",
    "choices-2-label": "Run",
    "choices-2-attribute": "Wits or Agility",
    "choices-2-skill": "Pilot",
    "choices-2-difficulty": "risky",
    "choices-2-success_effects": "credits +50",
    "choices-2-failure_text": "They board you.",
}


def compose(life, changes=None):
    return life.table.gm.send(life.url("compose"), {"occasion": life.occasion, **EVENT, **(changes or {})})


def test_a_written_event_is_played_without_its_empty_choice(waiting):
    compose(waiting)
    assert [(each["label"], each["odds"]) for each in waiting.look().prompt["options"]] == [("Pay", None), ("Run", 0.4)]
    waiting.choose("Run").roll(13)
    assert (waiting.step, waiting.sheet["credits"]) == ("stay_or_leave", 50)


def test_an_event_that_just_happens_ignores_its_hidden_choices(waiting):
    compose(waiting, {"kind": "plain", "effects": "credits +7", "choices-0-label": "x" * 101})
    assert (waiting.look().step, waiting.sheet["credits"]) == ("stay_or_leave", 7)


@pytest.mark.parametrize(
    ("field", "typed", "sentence"),
    [
        ("title", "", "required"),
        ("title", "x" * 101, "the limit is 100"),
        ("gm_note", "a\0b", "NUL"),
        ("effects", "Pilto +1", "Did you mean “Pilot”?"),
        ("choices-0-effects", "Pilto +1", "Did you mean “Pilot”?"),
        ("choices-2-label", "", "empty"),
        ("choices-2-attribute", "Wits or Agilty", "Did you mean “Agility”?"),
        ("choices-2-skill", "Pilto", "Did you mean “Pilot”?"),
        ("choices-2-difficulty", "riskey", "Did you mean “risky”?"),
        ("choices-2-difficulty", "", ""),
        ("choices-2-failure_effects", "Pilto +1", "Did you mean “Pilot”?"),
    ],
    ids=lambda each: each[:25].replace("\0", ""),
)
def test_a_slip_stands_beside_its_field_and_the_rest_is_kept(adult, field, typed, sentence):
    with nothing_changes():
        reply = compose(adult, {field: typed})
    assert sentence in error_beside(reply, f"id_{field}")
    assert "A cutter hails you." in words(reply, 400)
    assert "They board you." in words(reply, 400)


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"choices-2-label": "pay"}, "is here twice"),
        ({"choices-0-success_text": "Well done."}, "needs a check"),
        ({"choices-TOTAL_FORMS": 0}, "Write at least one choice"),
        ({"choices-TOTAL_FORMS": 10**9}, "at most 20"),
        ({"choices-TOTAL_FORMS": "many"}, "out of date"),
        ({"choices-TOTAL_FORMS": -1}, "Write at least one choice"),
    ],
)
def test_an_event_that_cannot_be_played(adult, changes, sentence):
    with nothing_changes():
        reply = compose(adult, changes)
    assert sentence in words(reply, 400)
    assert len(reply.context["form"].choices.forms) <= 40


def test_a_stale_composer_keeps_the_event(waiting):
    began = {"occasion": waiting.occasion}
    waiting.rule("skip")
    with nothing_changes():
        page = words(compose(waiting, began), 409)
    assert "That moment has passed" in page
    assert "A cutter hails you." in page


def test_an_event_from_the_deck_goes_through_the_composer_unchanged(table, waiting):
    cards = table.gm.visit(waiting.url("decks")).context["fitting"]
    card = next(each for each in cards if each.event.title == "The distress call")
    form = table.gm.visit(waiting.url("compose"), deck=card.deck, title=card.event.title).context["form"]
    parts = (form, form.choices.management_form, *form.choices)
    shown = {field.html_name: field.value() for part in parts for field in part if field.value()}
    table.gm.send(waiting.url("compose"), {"occasion": waiting.occasion, **shown})
    played = waiting.character.steps.last().event
    assert played | {"when": None} == card.event.as_json() | {"when": None}


def test_the_composer_starts_with_an_open_event(table, adult):
    assert table.gm.visit(adult.url("compose")).context["form"]["kind"].value() == "open"
