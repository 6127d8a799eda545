"""The GM rewinds, or takes an event back."""

import pytest
from django.urls import reverse

from tests.table import nothing_changes, ok, refusal, words

RUN = [{"label": "Run"}]


def last_number(life):
    return life.journal[-1]["number"]


def test_a_rewind_shows_what_it_will_undo_and_then_asks_that_step_again(table, adult):
    before, url = adult.sheet, reverse("rewind", args=[adult.id, last_number(adult) + 1])
    adult.serve_a_term().give("gear: Vacc suit").propose("A lost letter")
    with nothing_changes():
        page = words(table.gm.visit(url))
    assert all(each in page for each in ("Navy", "Vacc suit", "A lost letter"))
    table.gm.send(url, {"version": adult.version})
    assert (adult.look().step, adult.awaits, adult.sheet) == ("path", "player", before)
    assert ok(table.ann.get(f"{adult.route}timeline/"))["results"] == []
    assert [each["status"] for each in ok(table.ann.get(f"{table.route}requests/"))["results"]] == ["lapsed"]
    assert "Back cannot undo" in refusal(adult.try_back())


def test_a_rewind_is_refused_if_more_happened_than_the_gm_saw(table, adult):
    url, seen = reverse("rewind", args=[adult.id, last_number(adult)]), adult.version
    adult.choose("Wits")
    with nothing_changes():
        assert "has moved on" in words(table.gm.send(url, {"version": seen}), 409)


def test_rewinding_a_ruling_waits_for_the_gm_again(waiting):
    waiting.rule("rewind", number=last_number(waiting.rule("skip")))
    assert (waiting.step, waiting.awaits) == ("gm_moment", "gm")


def test_rewinding_an_ending_reopens_the_scene_with_the_gm_to_move(adult):
    adult.rule("rewind", number=last_number(adult.play(open=True).rule("close")))
    assert (adult.step, adult.awaits) == ("event_open", "gm")


def test_a_rewind_to_the_very_start_keeps_what_was_written(table, adult):
    assert (adult.rule("rewind", number=1).step, adult.seen["texts"]["name"]) == ("roll_attributes", "Ada")
    pages = [adult.url(each) for each in ("wizard", "sheet", "journal", "gm-character")] + [table.url("desk")]
    assert {table.gm.visit(each).status_code for each in pages} == {200}


def test_a_rewind_stops_at_an_approval(submitted):
    approval = last_number(submitted.rule("approve"))
    submitted.give("credits +5")
    with nothing_changes():
        for number in (1, approval):
            assert "cannot undo an approval" in refusal(submitted.try_ruling("rewind", number=number))
    submitted.rule("rewind", number=approval + 1)
    assert (submitted.status, submitted.awaits, submitted.sheet["credits"]) == ("approved", "", 0)


def test_a_rewind_needs_an_entry_that_stands(table, adult):
    undone = last_number(adult.choose("Wits").back())
    with nothing_changes():
        for number in (undone, undone + 1):
            assert "no entry" in refusal(adult.try_ruling("rewind", number=number))
        assert "no entry" in words(table.gm.visit(reverse("rewind", args=[adult.id, undone])), 400)
    assert "cannot undo" in refusal(adult.discard().try_ruling("rewind", number=1))


def test_a_withdrawn_event_takes_its_effects_with_it_and_the_moment_returns(table, waiting):
    waiting.play(effects=["credits +5"], choices=RUN)
    table.gm.send(waiting.url("withdraw-event"), {"version": waiting.version})
    assert (waiting.look().step, waiting.awaits, waiting.sheet["credits"]) == ("gm_moment", "gm", 0)
    assert "A surprise" not in words(table.ann.visit(waiting.url("sheet")))


def test_withdrawing_an_event_within_a_scene_returns_to_the_scene(adult):
    adult.play("The toll", open=True).say("I run.").play(choices=RUN).rule("withdraw")
    assert (adult.prompt["title"], adult.awaits) == ("The toll", "gm")


def test_a_withdrawn_automatic_event_is_not_replaced(waiting):
    before = waiting.sheet
    waiting.rule("automatic", automatic=True).rule("withdraw")
    assert (waiting.step, waiting.awaits, waiting.sheet) == ("stay_or_leave", "player", before)


@pytest.mark.parametrize(
    "moment",
    [lambda life: life, lambda life: life.play(choices=RUN).choose("Run"), lambda life: life.play().rule("withdraw")],
    ids=["none", "answered", "withdrawn"],
)
def test_only_an_unanswered_event_is_withdrawn(adult, moment):
    moment(adult)
    with nothing_changes():
        assert "no unanswered event" in refusal(adult.try_ruling("withdraw"))


def test_a_step_for_an_absent_player_is_recorded_as_the_gms(table, adult):
    ok(table.gm.post(f"{adult.route}steps/", {"version": adult.version, "answer": "Wits"}))
    assert (adult.journal[-1]["actor"], adult.journal[-1]["by_gm"]) == ("Gwen", True)


def test_rewinding_an_automatic_event_draws_again_and_keeps_the_roll_before_it(table, adult):
    table.house_rules(gm_moments="auto")
    adult.rule("rewind", number=last_number(adult.choose("Navy").roll(20)))
    assert [(each["step"], each["undone"]) for each in adult.journal[-4:]] == [
        ("roll_application", False),
        ("gm_moment", True),
        ("rewind", False),
        ("gm_moment", False),
    ]
    assert adult.awaits == "player"
