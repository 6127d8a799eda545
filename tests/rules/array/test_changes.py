"""Changing an earlier answer, leaving one for later, and the GM stepping in."""

import pytest

from rules.common import rulings
from tests.rules.array.table import COG, SKILLS, array
from tests.rules.table import refusal

DULLER = array(2, 1, 1, 0, 1, 0)


def test_a_change_that_leaves_all_legal_asks_nothing(draft):
    draft.change("assign_attributes", array(1, 0, 1, 2, 1, 0))
    assert (draft.queue, draft.pool("hit_points"), sorted(draft.numbers["skills"])) == (
        ["submit"],
        (15, 15),
        sorted(SKILLS),
    )


def test_what_no_longer_fits_is_named_and_asked_again(draft):
    draft.change("assign_attributes", DULLER)
    assert draft.queue == ["skills", "languages", "submit"]
    assert draft.prompt.again == "You now get 6 skills (5 + 1 for Intelligence), and have picked 8."
    assert draft.said[1] == f"Skills: asked again. {draft.prompt.again}"
    assert draft.prompt.current == tuple(sorted(SKILLS))
    assert draft.answer(SKILLS[:6]).answer(COG["languages"][:3]).step == "submit"
    assert draft.numbers["complications"] == ["Wanted"]


def test_changing_it_back_restores_the_later_answers(draft):
    assert draft.change("assign_attributes", DULLER).change("assign_attributes", COG["assign_attributes"]).queue == [
        "submit"
    ]


def test_a_new_background_keeps_the_bonus_only_if_it_offers_it(draft):
    assert "background_bonus" not in draft.change("background", "Scholar").queue
    draft.change("background", "Scientist")
    assert draft.prompt.again == "Scientist adds its second point to Wisdom or Constitution, and you chose Dexterity."
    assert draft.numbers["attributes"]["dexterity"] == 1


def test_a_new_origin_frees_a_pick_that_it_brings(draft):
    draft.change("origin", "Cyborg")
    assert draft.prompt.again == "Your origin now brings Overdrive. You now get 3 abilities, and have picked 2."
    assert draft.prompt.current == ("Haymaker", "Hop Harness")


def test_the_gms_effect_survives_a_new_array_and_unsettles_a_quota(draft):
    assert draft.give("Int +1").queue == ["skills", "submit"]
    assert draft.change("assign_attributes", DULLER).numbers["attributes"]["intelligence"] == 2


def test_a_submitted_character_is_asked_again_only_once_returned(draft):
    draft.answer().give("Int -1")
    assert draft.queue == ["review"]
    assert "no answer to “skills”" in refusal(draft.change, "skills", SKILLS[:7])
    draft.rule(rulings.send_back, "Look again")
    assert draft.queue == ["skills", "submit"]
    assert "Look again" in draft.answer(SKILLS[:7]).change("origin", "Human").prompt.returned_with


def test_an_event_comes_first_and_nothing_is_changed_during_it(draft):
    draft.play(effects=["Int -1"], choices=[{"label": "Shrug"}])
    assert draft.queue == ["event_choice", "skills", "submit"]
    assert "can be changed now" in refusal(draft.change, "origin", "Human")


@pytest.mark.parametrize("step", ["skills", "submit", "nonsense"])
def test_only_an_earlier_step_can_be_changed(blank, step):
    assert "can be changed now" in refusal(blank.until("origin").change, step, None)


def test_a_step_left_for_later_comes_back_before_submit(blank):
    blank.until("background").later().until("background", skills=SKILLS[:7])
    assert (blank.queue, blank.prompt.can_wait) == (["background", "submit"], False)
    assert "left for later" in refusal(blank.later)
    assert blank.answer("Mechanic").queue == ["background_bonus", "skills", "submit"]


def test_a_step_left_for_later_can_be_answered_at_any_time(blank):
    blank.until("complications").later().change("complications", ["Exile"])
    assert (blank.step, "complications" in blank.queue) == ("saves", False)


def test_an_unlocked_language_can_be_picked(blank):
    blank.until("languages").own_ruling("unlock_language", "slowship")
    assert "Slowship" in blank.answer(["Common", "Slowship"]).numbers["languages"]
    assert "is not one of the options" in refusal(blank.own_ruling, "unlock_language", "Oshuli")


def test_in_play_an_unlocked_language_is_simply_learned(cog):
    assert "Undersong" in cog.own_ruling("unlock_language", "Undersong").numbers["languages"]


def test_a_granted_ability_costs_no_pick(blank):
    blank.until("abilities").own_ruling("grant_ability", "Light Feet")
    assert (blank.prompt.max, blank.options["Light Feet"].unavailable) == (3, "You have it already, from the GM.")
    assert refusal(blank.own_ruling, "grant_ability", "Light Feet") == "Light Feet: They have it already."


@pytest.mark.parametrize("name", ["Sealed Body", "Haymaker", "Light Feet"])
def test_a_removed_ability_is_not_replaced(cog, name):
    cog.own_ruling("grant_ability", "Light Feet").own_ruling("remove_ability", name)
    assert (name in cog.numbers["abilities"], len(cog.numbers["abilities"]), cog.step) == (False, 4, None)
    assert cog.level(2).prompt.max == 1
