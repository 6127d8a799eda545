import pytest

from rules.snapshots import to_json
from tests.rules.table import SMALL_PACK, navy, refusal

DISTRESS_CALL = navy(SMALL_PACK)["events"][0]
FORK = [{"label": "Left"}, {"label": "Right"}]


@pytest.fixture
def called(adult):
    return adult.play(**DISTRESS_CALL)


def prose(table):
    return [line.text for line in table.turn.lines if line.kind in ("narration", "outcome")]


def test_an_event_with_no_choices_applies_at_once(adult):
    adult.play("A gift", text="It ticks.", effects=["gear: Watch"])
    assert (prose(adult), adult.life.gear, adult.step) == (["It ticks."], ("Watch",), "path")


def test_effects_apply_before_the_choice(adult):
    adult.play(effects=["Wits +1"], choices=FORK)
    assert (adult.scores["Wits"], adult.step, adult.offered) == (11, "event_choice", ["Left", "Right"])


def test_a_choice_has_its_own_effects(called):
    assert (called.choose("Open the sealed channel").life.credits, called.step) == (500, "path")


def test_a_choice_with_a_check_shows_its_odds_and_stakes(called):
    option = called.options["Go in after them"]
    assert option.odds == 0.35
    assert [each.text for each in option.details] == ["Pilot +1 · ally: Captain Oyelaran", "Strength -1"]
    assert called.choose("Go in after them").step == "roll_event"


def test_success_gives_its_text_and_effects(called):
    called.choose("Go in after them").roll(14)
    assert (prose(called), called.skills["Pilot"], called.scores["Strength"]) == (["You bring out all nine."], 1, 10)


def test_failure_gives_its_text_and_effects(called):
    called.choose("Go in after them").roll(13)
    assert (prose(called), called.scores["Strength"], called.life.notes) == (["The hull gives way."], 9, ())


def test_the_effects_of_a_choice_count_towards_its_check(adult):
    choice = {"label": "Think", "effects": "Wits +4", "check": {"attribute": "Wits", "difficulty": 10}}
    assert adult.play(choices=[choice]).choose("Think").prompt.attempt.bonus == 2


def test_the_player_sees_neither_the_gm_note_nor_a_secret_outcome(called):
    seen = str([to_json(called.prompt), called.lines])
    assert "smugglers" not in seen
    assert "500" not in seen


def test_a_secret_check_hides_its_stakes_until_it_is_rolled(adult):
    check = {"attribute": "Wits", "difficulty": 10}
    adult.play(choices=[{"label": "Dig", "secret": True, "check": check, "success": {"effects": "gear: Ruby"}}])
    assert "Ruby" not in str(adult.prompt)
    assert "Ruby" not in str(adult.choose("Dig").prompt)
    assert adult.roll(10).life.gear == ("Ruby",)


@pytest.mark.parametrize(
    ("label", "final"), [("Hold your course", False), ("Go in after them", False), ("Open the sealed channel", True)]
)
def test_only_a_choice_that_reveals_a_secret_is_final(called, label, final):
    assert called.choose(label).turn.final is final


def test_an_open_event_waits_for_the_gm(adult):
    assert adult.play(open=True).step == "event_open"
    assert "waits for the GM" in refusal(adult.answer, "I run")


def test_the_gm_may_call_for_checks_in_an_open_event(adult):
    adult.play(open=True)
    for face in (3, 17):
        assert adult.call_for(attribute="Wits", difficulty="risky").step == "roll_event"
        assert adult.roll(face).step == "event_open"


def test_the_gm_closes_an_open_event_with_an_outcome_and_effects(adult):
    adult.play(open=True).close("You get away.", "Stealth +1")
    assert (prose(adult), adult.skills["Stealth"], adult.step) == (["You get away."], 1, "path")


def test_an_open_event_cannot_close_over_a_roll_that_was_called_for(adult):
    adult.play(open=True).call_for(attribute="Wits", difficulty=10)
    assert "a roll or a choice to make first" in refusal(adult.close)


def test_there_is_nothing_to_close_or_call_for_outside_an_open_event(adult):
    assert "not in an open event" in refusal(adult.close)
    assert "not in an open event" in refusal(adult.call_for, attribute="Wits", difficulty=10)


def test_an_event_played_during_another_is_finished_first(called):
    called.play("A fork", choices=FORK)
    assert called.prompt.title == "A fork"
    assert called.choose("Left").prompt.title == "The distress call"
    assert called.choose("Hold your course").step == "path"
