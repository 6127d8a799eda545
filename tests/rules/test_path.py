import pytest

from tests.rules.table import grown, refusal


def test_the_path_offers_schools_careers_and_a_focus_on_all_but_social_standing(adult):
    places = ["University", "Military Academy", "Navy", "Drifter"]
    assert adult.offered == [*places, "Strength", "Agility", "Wits", "Charisma", "Education"]


@pytest.mark.parametrize("answer", ["Social Standing", "Pirate", 3, ["Navy"], {"id": "Navy"}])
def test_only_what_is_offered_can_be_chosen(adult, answer):
    assert "not one of the options" in refusal(adult.choose, answer)


@pytest.mark.parametrize(
    ("attribute", "years"), [("Strength", 2), ("Agility", 2), ("Wits", 3), ("Charisma", 3), ("Education", 1)]
)
def test_a_focus_trades_years_for_one_point(adult, attribute, years):
    adult.choose(attribute)
    assert (adult.scores[attribute], adult.age, adult.step) == (11, 18 + years, "path")


def test_a_focus_may_be_repeated(adult):
    assert (adult.choose("Wits", "Wits").scores["Wits"], adult.age) == (12, 24)


def test_a_focus_must_fit_before_the_starting_age():
    late = grown(23).choose("Wits")
    assert late.offered == ["Military Academy", "Navy", "Drifter", "Strength", "Agility", "Education"]
    assert "Takes 3 years, with only 2 left" in refusal(late.choose, "Wits")
    assert (late.choose("Strength").age, late.step) == (23, "submit")


def test_there_is_no_focus_on_a_score_of_30(adult):
    adult.give("Strength +19").choose("Strength")
    assert "Strength" not in adult.offered
    assert "Already at 30" in refusal(adult.choose, "Strength")


def test_choosing_to_apply_and_rolling_are_two_steps(adult):
    assert (adult.choose("Navy").step, adult.turn.throws) == ("roll_application", [])


@pytest.mark.parametrize("place", ["Navy", "University"])
def test_a_failed_application_costs_a_year(adult, place):
    adult.choose(place).roll(9)
    assert (adult.age, adult.step, adult.timeline) == (19, "path", [("failed", 18, 1)])


def test_the_same_thing_may_be_tried_again(adult):
    adult.choose("Navy").roll(1).choose("Navy").roll(10)
    assert (adult.age, adult.step) == (19, "assignment")


def test_a_refusal_in_the_last_year_ends_the_path(adult):
    adult.give("age +19").choose("Navy").roll(1)
    assert (adult.age, adult.step) == (38, "submit")


def test_a_career_with_no_application_has_no_roll_and_no_gm_moment(adult):
    assert adult.house_rule(gm_moments="pause").choose("Drifter").step == "assignment"


@pytest.mark.parametrize(("place", "years", "step"), [("University", 6, "path"), ("Navy", 20, "submit")])
def test_an_application_lapses_when_the_gm_lets_too_many_years_pass(adult, place, years, step):
    assert (adult.choose(place).give(f"age +{years}").step, adult.age) == (step, 18 + years)


def test_the_path_says_what_a_focus_would_do_for_the_odds(adult):
    assert adult.options["Navy"].hint == ""
    assert adult.give("Wits +1").options["Navy"].hint == "60% after 3 years on Wits"
