import pytest

from rules.common import rulings
from rules.common.effects.chapters import words_above
from rules.core import engine
from tests.rules.games.playing import Playing, adult, custom, person, problems_of
from tests.rules.table import refusal

FIGURES = "figures: [{name: Armour, formula: Wits}, {name: Hit points, short: HP, formula: 10, pool: true}]"
COLLEGE = "{name: College, requires: Wits 11+, gains: [Pilot +1]}"


@pytest.mark.parametrize(
    ("effect", "strength"), [("Strength -1d6", 9), ("Strength -1d6+2", 11), ("Strength = 1d6", 5), ("Str +1d6*2", 24)]
)
def test_the_dice_of_an_amount_are_a_step_and_its_first_term_has_the_sign(effect, strength):
    ada = person().give(effect)
    assert (ada.step, ada.prompt.dice) == ("roll_amount", ("1d6",))
    assert ada.roll(5)["attributes"]["strength"] == strength


def test_an_amount_with_no_dice_asks_nothing():
    assert person().give("credits +2000 * mod(Strength)")["credits"] == 4000


def test_an_amount_holds_a_condition_only_in_brackets():
    assert refusal(person().give, "credits +Wits >= 10")
    assert person().give("credits +5 * (Wits >= 10)")["credits"] == 5


@pytest.mark.parametrize("effect", ["Pilot +0", "Pilot +mod(Wits)", "Pilot +mod(Luck)"])
def test_a_skill_change_of_zero_or_less_trains_nothing(effect):
    assert person().give(effect)["skills"] == {}


def test_setting_a_figure_adds_the_difference():
    ada = person(FIGURES).give("Armour = 2")
    assert (ada["figures"], ada.give("Wits +1")["figures"]) == ({"Armour": 2}, {"Armour": 3})


def test_damage_and_healing_change_what_was_lost():
    ada = person(FIGURES).give("HP damage 1d6").roll(5)
    left = [
        ada.give(effect).pool("Hit points")
        for effect in ("HP heal 2", "HP damage mod(Luck)", "HP heal mod(Luck)", "HP heal 99")
    ]
    assert left == [(7, 10), (7, 10), (7, 10), (10, 10)]


def test_any_skill_offers_those_that_it_would_change():
    ada = person(
        skills="{name: Pilot, attribute: Wits}, {name: Stealth, attribute: Wits}, {name: Law, attribute: Wits}"
    )
    assert (ada.give("Law 6", "any skill +1").step, ada.offered) == ("gain", ["Pilot +1", "Stealth +1"])
    assert ada.choose("Pilot +1")["skills"] == {"Law": 6, "Pilot": 1}


@pytest.mark.parametrize(
    ("check", "least"), [("Wits 12+", 12), ("Luck or Strength 14+", 12), ("Wits and Pilot 10+", 14), ("6+", 6)]
)
def test_a_check_applies_the_rest_of_the_line_on_a_success(check, least):
    ada = person().give(f"2 times: check {check}: credits +1")
    assert (ada.step, ada.prompt.odds) == ("roll_check", pytest.approx((21 - least) / 20))
    assert (ada.roll(least - 1)["credits"], ada.roll(least)["credits"]) == (0, 1)


@pytest.mark.parametrize(
    ("check", "least"), [("{difficulty: 10, bonus: Luck - 4}", 7), ("{difficulty: 10, bonus: 50, fails_on: 2}", 3)]
)
def test_the_odds_count_a_bonus_and_dice_that_always_fail(check, least):
    event = f"title: Leap, choices: [{{label: Jump, check: {check}, success: {{effects: [credits +1]}}}}]"
    ada = person().play(event).choose("Jump")
    assert ada.prompt.odds == pytest.approx((21 - least) / 20)
    assert (ada.roll(least - 1)["credits"], ada.play(event).choose("Jump").roll(least)["credits"]) == (0, 1)


def test_nothing_lets_the_player_pass():
    assert person().give("Wits -1 or nothing").choose("nothing").scores == [14, 10, 7]


def test_write_asks_for_optional_text_and_the_story_has_its_question():
    ada = person(steps="'write: Why did you leave home?'")
    assert (ada.step, [(field.id, field.required) for field in ada.prompt.fields]) == ("write", [("text", False)])
    assert "The flood." in ada.answer({"text": "The flood."}).texts.values()
    assert "Why did you leave home?" in [episode.headline for episode in ada.story]


def test_write_is_no_option_of_or():
    assert "write" in refusal(person().give, "Wits +1 or write: Why?").lower()


def test_a_condition_is_judged_when_it_is_reached():
    assert person().give("if Wits 11+: note: early", "Wits +1", "if Wits 11+: note: late").notes == ["late"]


@pytest.mark.parametrize(
    ("effect", "money"),
    [
        ("credits times: credits +1", 6),
        ("500 times: credits +1", 103),
        ("mod(Luck) times: credits +1", 3),
        ("4 times: if credits < 5: credits +1", 5),
        ("if Wits 11+: credits +1 or credits +2", 3),
    ],
)
def test_times_counts_once_and_to_a_hundred_and_prefixes_take_the_whole_line(effect, money):
    ada = person().give("credits = 3", effect)
    assert (ada["credits"], ada.step) == (money, "identity")


def test_options_have_names_in_full_and_amounts_as_typed_in_the_order_written():
    ada = person(FIGURES, tables=COLLEGE).give("str +1 or HP +1d8 or roll college or armour = 2")
    assert ada.labels == ["Strength +1", "Hit points +1d8", "roll College", "Armour = 2"]
    assert "roll College" not in ada.offered


def test_an_effect_with_no_available_option_is_passed_over():
    assert person(tables=COLLEGE).give("roll College or choose College").step == "identity"


def test_joining_a_hidden_career_is_unavailable():
    assert adult(careers="Navy, {name: Spy, hidden: true}").give("join Spy or join Navy or nothing").offered == [
        "join Navy",
        "nothing",
    ]


def test_training_is_offered_as_options_are():
    ada = adult(careers="{name: Navy, training: [roll College, Str +1d4, Pilot +1]}", tables=COLLEGE).choose("Navy")
    assert (ada.step, ada.offered) == ("training", ["Strength +1d4", "Pilot +1"])
    assert (ada.choose("Strength +1d4").roll(3).scores, ada.step) == ([17, 10, 7], "training")


def test_what_an_effect_sets_off_comes_before_the_next():
    assert person(tables="{name: Kit, gains: ['note: first']}").give("roll Kit", "note: second").roll(1).notes == [
        "first",
        "second",
    ]


def test_more_than_a_thousand_effects_unasked_are_refused_by_name():
    assert "credits +1" in refusal(person().give, "100 times: 100 times: credits +1")


def test_the_dead_are_asked_nothing_more():
    ada = person(steps="Wits +1 or die, credits +5").choose("die")
    assert (ada.state.status, ada.step, ada["credits"]) == ("dead", None, 0)


def test_the_gm_may_rule_a_death():
    assert person().approved().rule(rulings.die).state.status == "dead"


def test_an_unquoted_line_with_one_colon_is_that_line():
    ada = person(steps="{gear: Rope}, {title: Kit, effects: [{if Wits 10+: credits +1}]}")
    assert (ada["gear"], ada["credits"]) == (["Rope"], 1)


def test_a_formula_split_by_a_comma_gets_the_advice_to_quote_it():
    assert "quot" in problems_of(custom("figures: [{name: Guard, formula: max(1, Wits)}]"))


def test_first_runs_before_the_scores_but_an_effect_on_an_attribute_waits_for_the_swaps():
    ada = Playing(custom("first: [Strength +2, credits +5], scores: {dice: 1d20, assign: in order, swaps: 1}"))
    assert (ada.step, ada["credits"]) == ("roll_attributes", 5)
    assert ada.roll(3, 9, 15).answer([["strength", "luck"]]).scores == [17, 9, 3]


def test_each_level_runs_once_for_each_new_level_with_the_level_final():
    ada = person("each_level: [credits +level]")
    assert [ada.level(level)["credits"] for level in (3, 1, 3, 4)] == [6, 6, 6, 10]


def test_each_row_taken_runs_its_each_level_once_in_the_order_taken():
    rows = "{name: Thief, each_level: ['note: thief']}, {name: Monk, each_level: ['note: monk']}"
    ada = person("each_level: ['note: game']", tables=f"{{name: Class, rows: [{rows}]}}").give("3 times: choose Class")
    assert ada.choose("Monk", "Thief", "Monk").level(2).notes == ["game", "monk", "thief"]


def test_an_entry_of_steps_is_a_chapter_with_the_gms_words():
    ada = person(steps="{title: Trade, text: 'What did you do?', effects: [any skill +1]}")
    assert (engine.chapter(ada.state), words_above(ada.state)) == ("Trade", "What did you do?")


def test_a_long_chain_of_fewer_than_a_thousand_effects_is_carried_out():
    assert person().give("10 times: 90 times: credits +1")["credits"] == 900
