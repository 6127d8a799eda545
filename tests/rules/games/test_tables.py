import pytest

from rules.common import rulings
from tests.rules.games.playing import custom, person, problems_of, read
from tests.rules.table import refusal

KIT = """{name: Kit, rows: [
    {name: Rope, cost: 4, effects: ["gear: Rope"]},
    {name: Lamp, cost: 6, effects: ["gear: Lamp"]},
    {name: Tome, cost: 1, requires: Wits 11+, effects: ["gear: Tome"]},
    {name: Ring, hidden: true, effects: ["gear: Ring"]}]}"""


def rolled_table(dice, *rolls):
    rows = ", ".join(f"{{roll: '{roll}', effects: ['note: {roll}']}}" for roll in rolls)
    return f"{{name: Fate, dice: {dice}, rows: [{rows}]}}"


def with_kit(*effects):
    return person(tables=KIT).give(*effects)


def test_a_label_is_the_name_or_else_the_effects_or_else_the_text():
    rows = "Thief, {name: Monk, effects: [Wits +1]}, {text: Work., effects: [Str +1, Pilot +1]}, {text: Rest.}"
    ada = person(tables=f"{{name: Class, rows: [{rows}]}}").give("choose Class")
    assert (ada.step, ada.prompt.table) == ("choose_row", "Class")
    assert ada.labels == ["Thief", "Monk", "Strength +1, Pilot +1", "Rest."]


def test_gains_are_rows_of_one_effect_and_may_repeat():
    ada = person(tables="{name: Service, gains: [Pilot +1, Pilot +1, Wits +1]}").give("choose 2 from Service")
    assert ada.labels == ["Pilot +1", "Pilot +1", "Wits +1"]
    assert ada.answer([option.id for option in ada.prompt.options[:2]])["skills"] == {"Pilot": 2}


@pytest.mark.parametrize(
    ("face", "roll"),
    [(3, "-4 or less"), (4, "-3 to -1"), (6, "-3 to -1"), (7, "0"), (8, "1-4"), (11, "1-4"), (12, "5+")],
)
def test_a_roll_takes_the_row_of_its_total(face, roll):
    ada = person(tables=rolled_table("1d20 - Luck", "-4 or less", "-3 to -1", "0", "1-4", "5+")).give("roll Fate")
    assert (ada.step, ada.prompt.table, ada.prompt.dice) == ("roll_table", "Fate", ("1d20",))
    assert ada.roll(face).notes == [roll]


def test_a_total_past_either_end_takes_the_row_at_that_end():
    assert person(tables=rolled_table("1d6", "3", "4")).give("2 times: roll Fate").roll(1).roll(6).notes == ["3", "4"]


@pytest.mark.parametrize(
    "table",
    [
        rolled_table("1d6", "1-2", "4-6"),
        rolled_table("1d6", "1-3", "3-6"),
        rolled_table("d66", "11-16", "22-66"),
        "{name: Fate, dice: 1d6, rows: [{roll: 1-6}, Thief]}",
    ],
)
def test_a_gap_an_overlap_or_a_row_with_no_roll_is_a_problem(table):
    assert "Fate" in problems_of(custom(tables=table))


def test_d66_skips_what_it_cannot_show():
    assert read(custom(tables=rolled_table("d66", "11-16", "21-66")))


def test_a_table_whose_formula_has_no_dice_asks_nothing():
    assert person(tables=rolled_table("Luck", "1-6", "7+")).give("roll Fate").notes == ["7+"]


def test_without_dice_each_row_not_hidden_has_a_side_whatever_it_requires():
    ada = with_kit("roll Kit")
    assert (ada.prompt.sides, ada.roll(3)["gear"]) == (((3,),), ["Tome"])


def test_a_hidden_row_of_a_table_with_dice_gives_nothing():
    table = "{name: Fate, dice: 1d2, rows: [{roll: 1, name: Rich, hidden: true, effects: [credits +5]}, {roll: 2}]}"
    ada = person(tables=table).give("roll Fate").roll(1)
    assert (ada["credits"], ada.value_of("has Rich")) == (0, 0)


def test_a_row_that_fails_its_requirement_is_shown_with_the_reason_and_refused():
    ada = with_kit("choose Kit")
    assert (ada.labels, ada.offered) == (["Rope", "Lamp", "Tome"], ["Rope", "Lamp"])
    assert "Wits" in refusal(ada.choose, "Tome")


def test_a_taken_row_is_offered_again_unless_it_says_otherwise():
    ada = person(tables="{name: Class, rows: [Thief, Cook, {name: Monk, requires: not has Monk}]}")
    assert ada.give("3 times: choose Class").choose("Thief", "Monk").offered == ["Thief", "Cook"]


@pytest.mark.parametrize("verb", ["roll", "choose", "choose 1 from", "do", "shop"])
def test_a_table_whose_requirement_fails_is_passed_over_with_a_line(verb):
    ada = person(tables="{name: College, requires: Wits 11+, gains: [Pilot +1]}").give(f"{verb} College")
    assert (ada.step, ada["skills"]) == ("identity", {})
    assert "College" in ada.journal


def test_the_sheet_lists_each_label_once_and_only_with_on_sheet():
    ada = person(tables=f"{{name: Class, on_sheet: true, rows: [Thief, Monk]}}, {KIT}").give(
        "do Class", "do Class", "do Kit"
    )
    assert ada["traits"] == {"Class": ["Thief", "Monk"]}


def test_a_secret_table_shows_only_the_row_that_is_got():
    ada = person(tables="{name: Fate, secret: true, rows: [Crown, Gallows]}").give("roll Fate")
    assert "Gallows" not in str(ada.prompt)
    assert ("Crown" in ada.roll(1).journal, "Gallows" in ada.journal) == (True, False)


def test_the_levels_of_the_latest_row_win():
    ada = person(
        "levels: [100]", tables="{name: Class, rows: [{name: Thief, levels: [10, 20]}, {name: Monk, levels: [50]}]}"
    )
    assert rulings.level_earned(ada.give("choose Class").choose("Thief").state, 50, ada.setting) == 3
    assert rulings.level_earned(ada.give("choose Class").choose("Monk").state, 50, ada.setting) == 2


@pytest.mark.parametrize("effect", ["choose College", "choose 0 from Kit", "choose mod(Luck) from Kit"])
def test_a_choice_of_nothing_is_not_asked(effect):
    assert (
        person(tables=f"{{name: College, rows: [{{name: Law, requires: Wits 11+}}]}}, {KIT}").give(effect).step
        == "identity"
    )


def test_picked_rows_differ_and_apply_in_the_tables_order():
    ada = with_kit("choose 4 + mod(Luck) from Kit")
    assert ada.step == "pick_rows"
    assert refusal(ada.pick, "Rope", "Rope")
    assert refusal(ada.pick, "Rope")
    assert ada.pick("Lamp", "Rope")["gear"] == ["Rope", "Lamp"]


def test_a_pick_asks_for_no_more_than_are_available():
    prompt = with_kit("choose 9 from Kit").prompt
    assert (prompt.min, prompt.max) == (2, 2)


def test_do_applies_every_available_row_unasked():
    assert with_kit("do Kit")["gear"] == ["Rope", "Lamp"]


def test_a_shop_sells_what_the_money_covers_in_all():
    ada = with_kit("credits +9", "shop Kit")
    assert (ada.step, ada.option("Lamp").cost) == ("shop", 6)
    assert refusal(ada.pick, "Rope", "Lamp")
    assert refusal(ada.pick, "Tome")
    assert (ada.pick("Lamp")["gear"], ada["credits"]) == (["Lamp"], 3)


def test_a_shop_may_be_left_empty_handed():
    assert with_kit("credits +9", "shop Kit").pick()["credits"] == 9


def test_a_table_is_read_from_the_current_pack_when_reached():
    ada = with_kit("Wits +1 or Luck +1", "do Kit").publish(custom(tables="{name: Kit, gains: ['gear: Axe']}"))
    assert ada.choose("Luck +1")["gear"] == ["Axe"]


def test_a_table_may_name_itself_to_twenty_deep():
    assert person(tables="{name: Well, rows: [{effects: [credits +1, do Well]}]}").give("do Well")["credits"] == 20


def test_the_gm_may_drop_effects_that_go_on_and_on():
    ada = with_kit("100 times: roll Kit").roll(1).rule(rulings.drop_effects)
    assert (ada.step, ada["gear"]) == ("identity", ["Rope"])
