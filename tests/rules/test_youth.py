import pytest

from tests.rules.table import BACKGROUND, Table, refusal

THROWS = (6, 6, 6, 1, 1, 5, 5, 4, 3, 3, 3, 3, 1, 1, 2, 1)
SCORES = {"strength": 9, "agility": 18, "wits": 4, "charisma": 14}


def reasons(*skills):
    return dict.fromkeys(skills, "From my aunt.")


def test_the_steps_before_18_come_in_order():
    order = ["assign_attributes", "roll_upbringing", "assign_upbringing", "identity", "background_skills"]
    table = Table().until("path")
    assert [turn.state.front.name for turn in table.turns] == [*order, "roll_start_age", "path"]


def test_attributes_are_the_best_three_of_four_dice_four_times(child):
    assert child.prompt.dice == ("4d6H3",) * 4
    assert child.roll(*THROWS).prompt.values == (18, 14, 9, 4)


def test_the_results_go_to_the_attributes_in_any_order(child):
    child.roll(*THROWS).answer(SCORES)
    assert child.scores == {"Strength": 9, "Agility": 18, "Wits": 4, "Charisma": 14}


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ({**SCORES, "wits": 18}, "Use each of 18, 14, 9 and 4 once"),
        ({**SCORES, "wits": "4"}, "Use each of"),
        ({**SCORES, "luck": 4}, "Give one result to each"),
        ({"strength": 18}, "Give one result to each"),
        (None, "Give one result to each"),
    ],
)
def test_each_result_is_used_exactly_once(child, answer, reason):
    assert reason in refusal(child.roll(*THROWS).answer, answer)


def test_upbringing_is_3d6_twice_in_any_order(child):
    assert child.until("roll_upbringing").prompt.dice == ("3d6", "3d6")
    child.roll(1, 2, 3, 6, 5, 4).answer({"education": 15, "social_standing": 6})
    assert (child.scores["Education"], child.scores["Social Standing"]) == (15, 6)


@pytest.mark.parametrize(("health_from", "health"), [("scores", 12 + 9 + 18), ("modifiers", 12 - 1 + 4)])
def test_health_is_twelve_plus_strength_and_agility(health_from, health):
    assert Table(health_from=health_from).roll(*THROWS).answer(SCORES).numbers["health"] == health


def test_identity_asks_six_things_and_needs_only_a_name(child):
    fields = child.until("identity").prompt.fields
    assert [each.id for each in fields] == ["name", "pronouns", "homeworld", "family", "childhood", "adolescence"]
    assert child.answer({"name": " Ada  Okoro "}).texts == {"name": "Ada Okoro"}


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ({"pronouns": "she"}, "Name is required"),
        ({"name": "  "}, "Name is required"),
        ({"name": 7}, "Name should be text"),
        ({"name": "A" * 101}, "the limit is 100"),
        ({"name": "Ada", "family": "a" * 20_001}, "the limit is 20,000"),
        ({"name": "A\0da"}, "cannot be stored"),
        ({"name": "Ada", "hat": "red"}, "no field called “hat”"),
        ("Ada", "a text for each field"),
    ],
)
def test_an_identity_that_will_not_do(child, answer, reason):
    assert reason in refusal(child.until("identity").answer, answer)


def test_five_background_skills_from_the_whole_list_start_at_level_zero(child, pack):
    assert child.until("background_skills").offered == [skill["name"] for skill in pack["skills"]]
    assert child.answer(reasons(*BACKGROUND)).skills == dict.fromkeys(BACKGROUND, 0)
    assert child.texts["reason:Stealth"] == "From my aunt."


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (reasons(*BACKGROUND[:4]), "Pick 5 skills; you have 4"),
        (reasons(*BACKGROUND, "Pilot"), "Pick 5 skills; you have 6"),
        (reasons(*BACKGROUND[:4], "Juggling"), "“Juggling” is not one of the options"),
        (reasons(*BACKGROUND[:4], "athletics"), "“athletics” is not one of the options"),
        ({**reasons(*BACKGROUND), "Stealth": " "}, "How or why for Stealth is required"),
        (list(BACKGROUND), "each with how or why"),
    ],
)
def test_background_skills_that_will_not_do(child, answer, reason):
    assert reason in refusal(child.until("background_skills").answer, answer)


def test_a_background_skill_already_trained_keeps_its_level(child):
    assert child.until("identity").give("Stealth +2").until("path").skills["Stealth"] == 2


@pytest.mark.parametrize("skills", [[], ["Pilot", "Stealth"]])
def test_a_pick_never_asks_for_more_than_there_are_options(skills):
    assignments = [{"name": name, "training": "Wits +1"} for name in "ABC"]
    table = Table({"skills": skills, "careers": [{"name": "Clerk", "assignments": assignments}]})
    assert table.until("background_skills").prompt.min == len(skills)
    assert table.answer(reasons(*skills)).step == "roll_start_age"


@pytest.mark.parametrize(("face", "start_age"), [(1, 23), (6, 38)])
def test_the_adventure_starts_at_3d6_plus_20(child, face, start_age):
    child.until("roll_start_age").roll(face, face, face)
    assert (child.age, child.life.start_age, child.step) == (18, start_age, "path")


def test_nobody_is_born_with_gear_or_credits(adult):
    assert (adult.life.gear, adult.life.credits) == ((), 0)
