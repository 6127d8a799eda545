import pytest

from rules.schema.checks import modifier


def facing(table, **check):
    return table.play(open=True).call_for(**{"attribute": "Wits", "difficulty": 10, **check})


def bonuses(table):
    return [(each.source, each.amount) for each in table.prompt.attempt.bonuses]


@pytest.mark.parametrize(("score", "expected"), [(1, -5), (8, -1), (9, -1), (10, 0), (11, 0), (12, 1), (30, 10)])
def test_a_modifier_is_half_the_distance_from_ten_rounded_down(score, expected):
    assert modifier(score) == expected


def test_a_check_adds_the_modifier_and_the_skill_level(adult):
    facing(adult.give("Wits +4", "Pilot +3"), skill="Pilot")
    assert (adult.prompt.dice, bonuses(adult), adult.prompt.odds) == (("1d20",), [("Wits", 2), ("Pilot", 3)], 0.8)
    assert adult.roll(7).turn.throws[0].arithmetic == "7 + 5 = 12 against 10"


@pytest.mark.parametrize(("face", "verdict"), [(9, "failure"), (10, "success"), (11, "success")])
def test_a_check_succeeds_at_or_above_its_difficulty(adult, face, verdict):
    assert facing(adult).roll(face).turn.throws[0].verdict == verdict


def test_the_best_of_several_attributes_counts(adult):
    facing(adult.give("Agility +6", "Wits +2"), attribute=["Strength", "Agility", "Wits"])
    assert bonuses(adult) == [("Agility", 3)]


def test_a_skill_that_the_character_lacks_costs_four(adult):
    assert facing(adult, skill="Pilot").prompt.attempt.bonus == -4


def test_level_zero_is_enough_to_lose_the_penalty(adult):
    assert facing(adult, skill="Stealth").prompt.attempt.bonus == 0


def test_a_natural_twenty_can_fail(adult):
    facing(adult, difficulty=21)
    assert (adult.prompt.odds, adult.roll(20).turn.throws[0].passed) == (0, False)


def test_a_natural_one_can_succeed(adult):
    facing(adult.give("Wits +18"))
    assert (adult.prompt.odds, adult.roll(1).turn.throws[0].passed) == (1, True)


@pytest.mark.parametrize(
    ("word", "number"),
    [("easy", 5), ("routine", 10), ("risky", 15), ("difficult", 20), ("Very Difficult", 25), ("nearly impossible", 30)],
)
def test_difficulties_have_names(adult, word, number):
    assert facing(adult, difficulty=word).prompt.attempt.difficulty == number


def test_the_gm_may_choose_other_dice_for_checks(adult):
    facing(adult.house_rule(check_dice="2D"), difficulty=8)
    assert adult.prompt.odds == 15 / 36
    assert adult.roll(4, 4).turn.throws[0].passed


def test_the_gm_may_soften_the_untrained_penalty(adult):
    assert facing(adult.house_rule(untrained_penalty=1), skill="Pilot").prompt.attempt.bonus == -1
