import pytest

from tests.rules.table import refusal


@pytest.mark.parametrize(
    ("effects", "level"),
    [
        (["Pilot +1"], 1),
        (["Pilot +2"], 2),
        (["Pilot 0"], 0),
        (["Pilot 0", "Pilot +1"], 1),
        (["Pilot 2", "Pilot +1"], 3),
        (["Pilot +1", "Pilot 2"], 2),
        (["Pilot +3", "Pilot Level 1"], 3),
        (["Pilot 2", "Pilot -1"], 1),
        (["Pilot 2", "Pilot -5"], 0),
        (["Pilot -1"], None),
        (["Pilot +9"], 6),
        (["Pilot 9"], 6),
        (["Pilot +9", "Pilot -1"], 5),
    ],
)
def test_skill_effects_apply_in_order(adult, effects, level):
    assert adult.give(*effects).skills.get("Pilot") == level


def test_the_gm_may_raise_the_skill_cap(adult):
    assert adult.house_rule(skill_cap=8).give("Pilot +9").skills["Pilot"] == 8


def test_a_lowered_cap_takes_no_level_away(adult):
    adult.give("Pilot +5").house_rule(skill_cap=2)
    assert adult.give("Pilot +1").skills["Pilot"] == 5
    assert adult.give("Pilot -1").skills["Pilot"] == 4


@pytest.mark.parametrize(("effect", "score"), [("Strength +1", 11), ("-1 Str", 9), ("Str +50", 30), ("Str -50", 1)])
def test_scores_change_within_1_and_30(adult, effect, score):
    assert adult.give(effect).scores["Strength"] == score


def test_empathy_is_another_name_for_charisma(adult):
    assert adult.give("Empathy +1").scores["Charisma"] == 11


def test_the_player_chooses_one_of_two_gains(adult):
    adult.give("Pilot +1 or Gunnery +1")
    assert (adult.step, adult.offered) == ("gain", ["Pilot +1", "Gunnery +1"])
    assert "not one of the options" in refusal(adult.choose, "Science +1")
    adult.choose("Gunnery +1")
    assert (adult.skills["Gunnery"], "Pilot" in adult.skills, adult.step) == (1, False, "path")


def test_later_effects_wait_for_the_choice(adult):
    adult.give("Pilot +1 or Gunnery +1", "Pilot 1")
    assert "Pilot" not in adult.skills
    assert adult.choose("Pilot +1").skills["Pilot"] == 1


def test_each_gain_shows_what_it_would_do(adult):
    adult.give("Stealth +1 or Wits +2")
    assert [option.text for option in adult.prompt.options] == ["Stealth 0 → 1", "Wits 10 → 12"]


def test_years_pass(adult):
    assert (adult.give("age +3").age, adult.timeline) == (21, [("event", 18, 3)])


def test_years_never_pass_the_starting_age(adult):
    assert (adult.give("age +99").age, adult.step) == (38, "submit")


def test_a_promotion_gives_the_next_rank_and_its_effects(adult):
    adult.enlist().give("promotion")
    assert (adult.rank, adult.skills["Leadership"]) == ("Ensign", 1)


def test_a_career_has_not_begun_before_the_assignment(adult):
    adult.choose("Navy").roll(20).give("promotion").choose("Flight")
    assert adult.rank == "Rating"


def test_gear_and_credits_are_kept(adult):
    adult.give("gear: Vacc suit", "credits +500", "credits -200")
    assert (adult.life.gear, adult.life.credits) == (("Vacc suit",), 300)


def test_credits_stop_at_zero(adult):
    assert adult.give("credits +5", "credits -9", "credits +1").life.credits == 1


def test_money_goes_by_the_name_that_the_gm_gave_it(adult):
    adult.house_rule(money="marks").give("marks +5", "credits +1")
    assert adult.changes == ["Marks 0 → 5", "Marks 5 → 6"]
    assert adult.choose("Drifter", "Hustler").options["credits +100"].label == "marks +100"


@pytest.mark.parametrize("kind", ["ally", "contact", "rival", "enemy", "note"])
def test_a_line_on_the_sheet(adult, kind):
    (note,) = adult.give(f"{kind}: Bo, or Pilot +1").life.notes
    assert (note.kind, note.text) == (kind, "Bo, or Pilot +1")


@pytest.mark.parametrize(
    "effects",
    [
        ["Pilot -1"],
        ["Stealth -1"],
        ["Pilot 2", "Pilot 1"],
        ["Pilot 6", "Pilot +1"],
        ["Wits +20", "Wits +1"],
        ["age +20", "age +1"],
        ["credits -1"],
        ["promotion"],
        ["leave career"],
    ],
)
def test_an_effect_that_changes_nothing_says_so(adult, effects):
    assert adult.give(*effects).changes[-1].endswith(": no change")


@pytest.mark.parametrize("effects", [["promotion"] * 3, ["leave career"] * 2])
def test_a_career_effect_that_changes_nothing_says_so(adult, effects):
    assert adult.enlist().give(*effects).changes[-1].endswith(": no change")
