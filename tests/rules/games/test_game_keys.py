import pytest

from rules.common import rulings
from rules.house_rules import HouseRules
from tests.rules.games.playing import Playing, adult, custom, lifepath, person, problems_of
from tests.rules.table import refusal

POINTS = "scores: {points: 3, costs: {8: 0, 9: 1, 10: 3}}"
POOLS = """figures: [{name: Hit points, short: HP, formula: Strength, pool: true},
    {name: Fate, formula: 3, pool: true, rests: false}]"""
NEW_GAME = """attributes: [Strength, Wits, Luck, Grace], scores: {dice: 2d6}, range: [1, 12], gear: [Lamp],
    figures: [{name: Guard, formula: 20}]"""


def placed(*scores):
    return dict(zip(("strength", "wits", "luck"), scores, strict=True))


@pytest.mark.parametrize("many", [0, 21])
def test_a_game_has_from_one_to_twenty_attributes(many):
    names = ", ".join(f"Gift {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTU"[:many])
    assert "attributes" in problems_of(custom(f"attributes: [{names}], scores: {{dice: 3d6}}", skills=""))


def test_a_short_name_or_three_letters_will_do():
    ada = person("attributes: [{name: Strength, short: Pow}, Wits, Luck]").give("Pow +1", "Wit + mod(Pow)")
    assert ada.scores == [15, 12, 7]


def test_three_letters_that_two_attributes_share_will_not_do():
    assert "Str" in problems_of(
        custom("attributes: [Strength, Stride], scores: {dice: 3d6}", skills="", steps="Str +1")
    )


def test_scores_rolled_in_order_use_an_attributes_own_dice():
    ada = person("attributes: [Strength, Wits, {name: Luck, dice: 1d4}], scores: {dice: 2d6, assign: in order}")
    assert ada.step == "roll_attributes"
    assert (ada.roll(6, 6, 1, 2, 4).scores, ada.step) == ([12, 3, 4], "identity")


def test_rolled_scores_are_assigned_freely_by_default():
    ada = person("scores: {dice: 1d20}").roll(3, 9, 15)
    assert (ada.step, ada.answer(placed(15, 3, 9)).scores) == ("assign_attributes", [15, 3, 9])


def test_an_array_is_only_assigned():
    ada = person("scores: {array: [12, 10, 8]}")
    assert (ada.step, ada.answer(placed(8, 12, 10)).scores) == ("assign_attributes", [8, 12, 10])


def test_fixed_scores_ask_nothing():
    assert (person().step, person().scores) == ("identity", [14, 10, 7])


def test_points_may_be_left_unspent_but_not_overspent():
    ada = person(POINTS)
    assert (ada.step, ada.prompt.kind, ada.prompt.points) == ("buy_attributes", "buy", 3)
    assert refusal(ada.answer, placed(10, 9, 8))
    assert refusal(ada.answer, placed(7, 8, 8))
    assert ada.answer(placed(9, 8, 8)).scores == [9, 8, 8]


def test_swaps_follow_the_scores_up_to_their_number():
    ada = person("scores: {dice: 1d20, assign: in order, swaps: 1}").roll(3, 9, 15)
    assert refusal(ada.answer, [["strength", "luck"], ["wits", "luck"]])
    assert (ada.step, ada.answer([["strength", "luck"]]).scores) == ("swaps", [15, 9, 3])


@pytest.mark.parametrize(
    "scores", ["array: [9, 8]", "fixed: {Strength: 9}", "points: 2, costs: {8: 1}", "dice: 3d6, array: [9, 8, 7]"]
)
def test_scores_that_cannot_fill_every_slot_in_one_way_are_a_problem(scores):
    assert "scores" in problems_of(custom(f"scores: {{{scores}}}"))


def test_the_upbringing_has_scores_and_steps_of_its_own():
    ada = Playing(
        lifepath("""attributes: [Strength, Wits, Luck, {name: Education, upbringing: true},
        {name: Standing, upbringing: true}], upbringing_scores: {dice: 1d8}""")
    )
    assert (ada.step, ada.roll(2, 7).step) == ("roll_upbringing", "assign_upbringing")
    assert ada.answer({"education": 7, "standing": 2}).scores == [14, 10, 7, 7, 2]


def test_only_an_attribute_with_focus_years_has_a_focus():
    ada = adult("attributes: [Strength, {name: Wits, focus_years: 5}, Luck]")
    assert len(ada.offered) == 2
    assert (ada.answer("Wits").scores, ada["age"]) == ([14, 11, 7], 23)


def test_rolls_and_effects_are_held_within_the_range():
    ada = person("scores: {dice: 1d20, assign: in order}, range: [3, 15]").roll(1, 20, 9)
    assert ada.scores == [3, 15, 9]
    assert ada.give("Strength +99", "Wits -99").scores == [15, 3, 9]


@pytest.mark.parametrize(
    ("modifier", "expected"),
    [("score / 3 - 2", [2, 1, 0]), ("{1-7: -3, 8-13: 0, 14: 5, 15-30: 6}", [5, 0, -3]), ("none", [None, None, None])],
)
def test_a_modifier_is_a_formula_a_table_or_none(modifier, expected):
    assert list(person(f"modifier: {modifier}")["modifiers"].values()) == expected


def test_no_modifier_counts_zero():
    assert person("modifier: none").value_of("mod(Strength)") == 0


def test_a_table_of_modifiers_must_cover_the_range():
    assert "modifier" in problems_of(custom("modifier: {3-18: 0}"))


def test_a_figure_is_its_formula_afresh_plus_what_effects_added():
    ada = person("figures: [{name: Guard, formula: Wits}, {name: Fame}]").give("Guard +2", "Wits +3")
    assert ada["figures"] == {"Guard": 15, "Fame": 0}


def test_a_figure_that_is_not_shown_counts_but_stays_off_the_sheet_and_out_of_the_story():
    ada = person("figures: [{name: Doom, shown: false}]", steps="Doom +2")
    assert (ada["figures"], ada.sheet.vitals) == ({}, ())
    assert "Doom" not in str(ada.story)
    assert {line.kind for line in ada.lines if "Doom" in line.text} == {"bookkeeping"}
    assert ada.value_of("Doom") == 2


def test_a_pool_remembers_what_was_lost_and_its_maximum_is_at_least_zero():
    ada = person(POOLS).give("HP damage 4", "Strength +2")
    assert (ada.pool("Hit points"), ada["figures"]) == ((12, 16), {})
    assert ada.give("HP -50").pool("Hit points") == (0, 0)


def test_a_rest_restores_only_the_pools_that_rest():
    ada = person(POOLS).approved().act("damage", amount=5, name="HP").act("damage", amount=1, name="Fate").act("rest")
    assert (ada.pool("Hit points"), ada.pool("Fate")) == ((14, 14), (2, 3))


def test_the_figures_replace_the_methods_own():
    ada = adult("figures: [{name: Guard}]")
    assert (ada["health"], ada["pools"], ada["figures"]) == (None, {}, {"Guard": 0})


def test_the_packs_keys_win_over_the_house_rules():
    pack = custom("check_dice: 1d10, untrained_penalty: 1, skill_cap: 2")
    ada = Playing(pack, check_dice="3d6", untrained_penalty=9, skill_cap=9).give("check Wits and Pilot 5+: nothing")
    assert ada.prompt.odds == pytest.approx(0.5)
    assert ada.roll(1).give("Pilot +5")["skills"] == {"Pilot": 2}


def test_a_key_left_out_follows_the_house_rules():
    assert Playing(custom(), skill_cap=3).give("Pilot +5")["skills"] == {"Pilot": 3}


def test_difficulties_replace_the_usual_words():
    event = "{title: Leap, choices: [{label: Jump, check: {attribute: Wits, difficulty: %s}}]}"
    ada = person("difficulties: {hairy: 16}").play((event % "hairy")[1:-1])
    assert ada.choose("Jump").prompt.odds == pytest.approx(0.25)
    assert "easy" in problems_of(custom("difficulties: {hairy: 16}", events=event % "easy"))


@pytest.mark.parametrize(
    ("check", "odds"),
    [
        ("{attribute: Wits}", 0.5),
        ("{attribute: Wits, skill: Pilot, bonus: 3, difficulty: 1}", 0.7),
        ("{attribute: Strength, bonus: 9, fails_on: 19}", 0.9),
    ],
)
def test_rolling_under_needs_at_most_the_score_and_bonuses_less_the_difficulty(check, odds):
    def attempt():
        choice = f"{{label: Jump, check: {check}, success: {{effects: [credits +1]}}}}"
        return person("roll_under: true").give("Pilot 2").play(f"title: Leap, choices: [{choice}]").choose("Jump")

    most = round(odds * 20)
    assert attempt().prompt.odds == pytest.approx(odds)
    assert (attempt().roll(most)["credits"], attempt().roll(most + 1)["credits"]) == (1, 0)


def test_levels_are_reached_at_their_xp():
    ada = person("levels: [100, 300]")
    assert [rulings.level_earned(ada.state, xp, ada.setting) for xp in (99, 100, 299, 300, 9000)] == [1, 2, 2, 3, 3]


def test_a_game_has_its_own_gear_heading_and_fields():
    ada = person("gear: [Lamp], gear_title: Pockets, fields: [Motto]")
    assert (ada["gear"], ada.sheet.gear_title) == (["Lamp"], "Pockets")
    assert [(field.label, field.required) for field in ada.prompt.fields] == [
        ("Name", True),
        ("Pronouns", False),
        ("Motto", False),
    ]


def test_the_count_of_background_skills_is_a_formula():
    ada = adult("counts: {background_skills: mod(Strength) - 1}")
    assert (ada.step, ada.prompt.max) == ("background_skills", 1)
    assert adult("counts: {background_skills: mod(Luck)}").step == "path"


def test_a_usual_value_that_names_a_missing_attribute_says_which_key_to_write():
    pack = lifepath()
    del pack["game"]["figures"]
    assert "figures" in problems_of(pack)


@pytest.mark.parametrize("key", ["attributes", "scores"])
def test_a_custom_pack_needs_attributes_and_scores(key):
    pack = custom(skills="")
    del pack["game"][key]
    assert key in problems_of(pack)


def test_custom_is_the_scores_the_steps_a_name_and_submit():
    ada = person("scores: {array: [9, 9, 9]}", steps="any skill +1")
    steps = [ada.answer(placed(9, 9, 9)).step, ada.choose("Pilot +1").step, ada.answer({"name": "Ada"}).step]
    assert steps == ["gain", "identity", "submit"]
    assert (ada["figures"], ada["pools"], ada["gear"]) == ({}, {}, [])


def test_custom_is_off_until_turned_on_and_may_have_a_cost():
    assert "custom" not in HouseRules().methods
    assert HouseRules(methods=["custom"], spe_costs={"custom": 2}).spe_costs["custom"] == 2


def test_a_character_keeps_the_game_that_it_began_with():
    ada = person("figures: [{name: Guard, formula: 10}]").publish(custom(NEW_GAME))
    assert (ada["figures"], ada.give("Strength +1").scores) == ({"Guard": 10}, [15, 10, 7])


def test_a_name_that_the_characters_game_lacks_counts_zero_and_does_not_change():
    ada = person().publish(
        custom(NEW_GAME, tables="{name: Gift, rows: [{effects: [Grace +1, Guard +1, credits +5 + Grace + Guard]}]}")
    )
    assert (ada.give("do Gift").scores, ada["figures"], ada["credits"]) == ([14, 10, 7], {}, 5)


def test_an_update_takes_new_scores_holds_the_range_keeps_what_was_added_and_gives_no_gear():
    ada = person("figures: [{name: Guard, formula: 10}]").give("Guard +2").publish(custom(NEW_GAME))
    assert "grace" in refusal(ada.rule, rulings.update, {})
    ada.rule(rulings.update, {"grace": 5})
    assert (ada.scores, ada["figures"], ada["gear"]) == ([12, 10, 7, 5], {"Guard": 22}, [])


def test_an_update_waits_for_the_attributes():
    assert "assigned" in refusal(person(POINTS).publish(custom(NEW_GAME)).rule, rulings.update, {"grace": 5})
