import pytest

from rules.common import rulings
from tests.rules.table import refusal


@pytest.fixture
def submitted(adult):
    return adult.give("age +20").answer()


def where(table):
    return table.life.status, table.step


def test_a_draft_is_submitted_then_approved_then_retired(adult):
    assert where(adult.give("age +20")) == ("draft", "submit")
    assert where(adult.answer()) == ("submitted", "review")
    assert where(adult.rule(rulings.approve)) == ("approved", None)
    assert where(adult.rule(rulings.retire)) == ("retired", None)


def test_a_player_cannot_answer_for_the_gm(submitted):
    assert "waits for the GM" in refusal(submitted.answer)
    assert "nothing is asked" in refusal(submitted.rule(rulings.approve).answer)


def test_a_returned_character_is_a_draft_at_submit_again(submitted):
    submitted.rule(rulings.send_back, "Name the ship.")
    assert where(submitted) == ("draft", "submit")
    assert submitted.prompt.returned_with == "Name the ship."


def test_a_draft_cannot_be_approved_returned_or_retired(adult):
    assert "this one is a draft" in refusal(adult.rule, rulings.approve)
    assert "this one is a draft" in refusal(adult.rule, rulings.send_back, "No.")
    assert "this one is a draft" in refusal(adult.rule, rulings.retire)


@pytest.mark.parametrize("ruling", [rulings.reject, rulings.discard])
@pytest.mark.parametrize("stage", ["child", "adult", "submitted"])
def test_rejecting_or_discarding_ends_it(request, stage, ruling):
    table = request.getfixturevalue(stage).rule(ruling)
    assert where(table) == ("rejected", None)
    assert "was rejected" in refusal(table.give, "Wits +1")


@pytest.mark.parametrize("ruling", [rulings.reject, rulings.discard])
def test_an_approved_character_cannot_be_rejected_or_discarded(submitted, ruling):
    assert "this one is approved" in refusal(submitted.rule(rulings.approve).rule, ruling)


def test_no_event_may_be_under_way_at_an_approval_or_a_return(submitted):
    submitted.play(open=True)
    assert "An event is under way" in refusal(submitted.rule, rulings.approve)
    assert "An event is under way" in refusal(submitted.rule, rulings.send_back, "")
    assert where(submitted.close().rule(rulings.approve)) == ("approved", None)


def test_the_gm_may_step_in_after_approval(submitted):
    submitted.rule(rulings.approve).play(effects=["Pilot +1 or Gunnery +1"])
    assert where(submitted) == ("approved", "gain")
    assert (where(submitted.choose("Pilot +1")), submitted.skills["Pilot"]) == (("approved", None), 1)


def test_the_gm_sets_the_level(adult):
    assert (adult.life.level, adult.rule(rulings.set_level, 3).life.level) == (1, 3)


def test_the_waiting_step_is_asked_again_with_fresh_options(adult):
    assert adult.options["Navy"].odds == 0.55
    assert adult.give("Wits +4", "age +6").options["Navy"].odds == 0.65
    assert "University" not in adult.offered


def test_finished_steps_stay_finished(adult):
    assert adult.choose("Navy").roll(10).give("Wits -9").step == "assignment"


@pytest.mark.parametrize("step", ["roll_attributes", "assign_attributes"])
def test_the_gm_waits_until_the_attributes_are_assigned(child, step):
    child.until(step)
    assert "attributes are assigned" in refusal(child.give, "gear: Rattle")
    assert "attributes are assigned" in refusal(child.play)


def test_an_attribute_not_yet_assigned_cannot_be_changed_or_checked(child):
    child.until("assign_upbringing")
    assert "Education is not assigned" in refusal(child.give, "Wits +1 or Education +1")
    child.play(open=True)
    assert "Education is not assigned" in refusal(child.call_for, attribute=["Wits", "Education"], difficulty=10)
    assert "Education is not assigned" in refusal(child.close, "", "Education +1")
    assert child.close("", "Wits +1").step == "assign_upbringing"


def test_every_branch_of_an_event_is_checked_before_it_begins(child):
    choice = {"label": "Try", "check": {"attribute": "Wits", "difficulty": 5}, "failure": {"effects": "Soc -1"}}
    assert "Social Standing is not assigned" in refusal(child.until("roll_upbringing").play, choices=[choice])


def test_no_years_pass_before_the_starting_age_is_rolled(child):
    assert "before the starting age" in refusal(child.until("roll_start_age").give, "age +1")


def test_a_ruling_needs_an_effect(adult):
    assert "at least one effect" in refusal(adult.give)


def test_a_choice_can_be_taken_back_but_not_a_roll_or_a_ruling(adult):
    assert not adult.choose("Navy").turn.final
    assert adult.roll(20).turn.final
    assert not adult.choose("Flight").turn.final
    assert adult.give("Wits +1").turn.final
