import pytest

from tests.rules.table import grown, navy, refusal


@pytest.fixture
def recruit(adult):
    return adult.enlist("Flight")


def trainings(table):
    before = len(table.turns)
    return len(table.train().turns) - before


def test_entry_effects_follow_the_assignment(adult):
    adult.choose("Navy").roll(10)
    assert (adult.offered, "Vacc Suit" in adult.skills) == (["Flight", "Engines", "Deck"], False)
    assert (adult.choose("Flight").skills["Vacc Suit"], adult.rank) == (1, "Rating")


def test_a_term_runs_training_risk_promotion_years_gm_and_stay_or_leave(recruit):
    recruit.house_rule(gm_moments="terms")
    assert recruit.choose("Pilot +1").step == "training"
    assert recruit.choose("Pilot +1").step == "roll_risk"
    assert (recruit.roll(5).step, recruit.age) == ("roll_promotion", 18)
    assert (recruit.roll(1).step, recruit.age) == ("gm_moment", 22)
    assert (recruit.skip().step, recruit.skills["Pilot"]) == ("stay_or_leave", 2)


def test_training_is_one_effect_from_the_assignments_list(recruit):
    assert recruit.offered == ["Pilot +1", "Gunnery +1", "Agility +1"]
    assert "not one of the options" in refusal(recruit.choose, "Engineering +1")


def test_training_may_hold_a_choice_of_its_own(adult):
    assert adult.enlist("Engines").choose("Computers +1 or Science +1").step == "gain"
    assert (adult.choose("Science +1").skills["Science"], adult.step) == (1, "training")


@pytest.mark.parametrize(("term_years", "times"), [(2, 1), (3, 1), (4, 2), (5, 2), (8, 4)])
def test_training_comes_once_for_each_full_two_years(term_years, times):
    drifter = grown(term_years=term_years).choose("Drifter", "Wanderer")
    assert (trainings(drifter), drifter.age) == (times, 18 + term_years)


@pytest.mark.parametrize(("years_left", "times"), [(1, 0), (2, 1), (3, 1)])
def test_a_short_last_term_has_its_risk_but_no_promotion(adult, years_left, times):
    adult.give(f"age +{20 - years_left}").enlist()
    assert (trainings(adult), adult.step) == (times, "roll_risk")
    assert (adult.roll(20).age, adult.step) == (38, "submit")


def test_a_full_last_term_has_its_promotion_but_no_stay_or_leave(adult):
    adult.give("age +16").enlist().serve(promotion=20)
    assert (adult.rank, adult.age, adult.step) == ("Ensign", 38, "submit")


def test_no_risk_is_rolled_where_the_assignment_has_none(adult):
    assert adult.enlist("Deck").train().step == "roll_promotion"


def test_no_promotion_is_rolled_where_the_assignment_has_none(adult):
    assert adult.enlist("Engines").train().roll(20).step == "stay_or_leave"


def test_this_terms_training_counts_towards_its_risk(adult):
    assert adult.enlist("Engines").train().prompt.attempt.bonus == 2


def test_the_mishap_die_has_a_side_for_each_mishap(recruit):
    assert (recruit.train().roll(4).step, recruit.prompt.sides) == ("roll_mishap", ((2,),))


@pytest.mark.parametrize(("face", "change"), [(1, "Strength 10 → 9"), (2, "Enemy: Commander Voss")])
def test_a_mishap_gives_its_effects_and_ends_the_career_with_the_term(recruit, face, change):
    recruit.train().roll(1).roll(face)
    assert (recruit.changes, recruit.age, recruit.step, recruit.rank) == ([change], 22, "path", "Rating")


def test_66_mishaps_are_not_rolled_as_a_d66(pack):
    navy(pack)["mishaps"] = [{"effects": f"credits +{face}"} for face in range(1, 67)]
    assert grown(pack=pack).enlist().train().roll(1).roll(7).life.credits == 7


@pytest.mark.parametrize(("face", "rank", "leadership"), [(9, "Rating", None), (10, "Ensign", 1)])
def test_promotion_gives_the_next_rank_and_its_effects(recruit, face, rank, leadership):
    recruit.serve(promotion=face)
    assert (recruit.rank, recruit.skills.get("Leadership")) == (rank, leadership)


def test_no_promotion_is_rolled_at_the_top(recruit):
    recruit.serve(20).choose("stay").serve(20).choose("stay")
    assert (recruit.train().roll(20).step, recruit.rank) == ("stay_or_leave", "Captain")


def test_staying_needs_no_application_and_keeps_the_assignment(recruit):
    recruit.serve().choose("stay")
    assert (recruit.step, recruit.offered[0], recruit.skills["Vacc Suit"]) == ("training", "Pilot +1", 1)


def test_leaving_returns_to_the_path_and_takes_no_time(recruit):
    assert (recruit.serve().choose("leave").step, recruit.age) == ("path", 22)


def test_going_back_needs_an_application_keeps_the_rank_and_repeats_no_entry_effects(recruit):
    assert recruit.serve(20).choose("leave", "Navy").step == "roll_application"
    recruit.roll(10).choose("Deck")
    assert recruit.numbers["careers"] == [{"name": "Navy", "assignment": "Deck", "rank": "Ensign"}]
    assert recruit.skills["Vacc Suit"] == 1


def test_leave_career_ends_the_career_with_this_term(recruit):
    recruit.give("leave career").serve(20)
    assert (recruit.skills["Pilot"], recruit.rank, recruit.age, recruit.step) == (2, "Ensign", 22, "path")


def test_a_career_that_was_left_gives_no_promotion(recruit):
    assert recruit.serve().choose("leave").give("promotion").rank == "Rating"


def test_a_term_keeps_the_length_that_it_began_with(recruit):
    assert recruit.house_rule(term_years=6).serve().age == 22
    assert recruit.choose("stay").serve().age == 28


def test_a_term_is_played_out_though_its_years_stop_at_the_starting_age(recruit):
    recruit.give("age +19").serve(20)
    assert (recruit.skills["Pilot"], recruit.rank, recruit.step) == (2, "Ensign", "submit")
    assert recruit.timeline == [("event", 18, 19), ("career", 37, 1)]
