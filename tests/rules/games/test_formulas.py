import pytest

from tests.rules.games.playing import Playing, adult, custom, lifepath, person, problems_of, read, warnings_of


def figure(formula):
    return f'figures: [{{name: Result, formula: "{formula}"}}]'


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("12 + Strength + Wits", 36),
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("7 / (Wits - 10)", 0),
        ("min(Strength, Wits, Luck)", 7),
        ("max(1, 5 - Luck)", 1),
        ("STRENGTH + wits", 24),
        ("Str", 14),
        ("mod(Strength)", 2),
        ("mod(Luck)", -2),
        ("Pilot", 0),
        ("level", 1),
    ],
)
def test_a_formula_gives_a_whole_number(formula, value):
    assert person(figure(formula))["figures"] == {"Result": value}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("Wits >= 10", 1),
        ("Wits > 10", 0),
        ("Wits <= 10", 1),
        ("Wits < 10", 0),
        ("Wits = 10", 1),
        ("Wits != 10", 0),
        ("Wits 10+", 1),
        ("Wits 11+", 0),
        ("1 or 0 and 0", 1),
        ("not 0 and 0", 0),
        ("not 1 or 1", 1),
        ("not Wits 11+", 1),
        ("5 and -3", 1),
        ("0 or 7", 1),
        ("not 7", 0),
        ("3 * (Wits 10+)", 3),
    ],
)
def test_a_condition_gives_one_or_zero(formula, value):
    assert person(figure(formula))["figures"] == {"Result": value}


def test_names_may_hold_spaces_hyphens_and_apostrophes_and_the_longest_is_read_first():
    game = """figures: [{name: Sea, formula: 1}, {name: Sea-legs, formula: 20}, {name: Sailor's eye, formula: 300},
        {name: Result, formula: sea-legs + sailor's eye - Sea}]"""
    assert person(game)["figures"]["Result"] == 319


def test_taking_luck_from_dice_drops_no_die():
    assert person().give("credits = 2d6 - Luck").roll(6, 5)["credits"] == 4


def test_max_before_a_bracket_is_the_function_whatever_else_has_that_name():
    game = 'figures: [{name: Maximum, short: Max, formula: 9}, {name: Result, formula: "max(1, 2)"}]'
    assert person(game)["figures"]["Result"] == 2


def test_an_attribute_and_its_modifier_are_zero_until_assigned():
    assert person("first: [credits = 5 + Strength + mod(Strength)]")["credits"] == 5


def test_a_skill_is_its_level():
    assert person().give("Pilot 3").value_of("Pilot") == 3


def test_a_pool_is_its_maximum():
    assert person("figures: [{name: Health, formula: 9, pool: true}]").give("Health damage 4").value_of("Health") == 9


def test_level_and_money_are_as_on_the_sheet():
    ada = person(f"money: marks, {figure('marks + credits + level')}").give("marks +50").level(3)
    assert ada["figures"] == {"Result": 103}


def test_an_upbringing_attribute_still_counts_after_approval():
    game = """attributes: [Strength, Wits, Luck, {name: Education, upbringing: true}], start_age: 18,
        upbringing_scores: {dice: 1d20, assign: in order}"""
    ada = Playing(lifepath(game)).roll(16).approved()
    assert ("education" in ada["attributes"], ada.value_of("Education + mod(Education)")) == (False, 19)


def test_the_words_of_a_life_are_zero_before_any_career():
    ada = adult()
    assert [ada.value_of(word) for word in ("age", "terms", "careers", "rank", "terms here")] == [18, 0, 0, 0, 0]


def test_terms_here_count_every_stint_in_the_latest_career():
    ada = adult(careers="Navy, Army").choose("Navy", "Leave", "Army", "Leave", "Navy")
    assert [ada.value_of(word) for word in ("age", "terms", "careers", "terms here")] == [30, 3, 2, 2]


def test_the_present_career_counts_before_its_first_term_is_finished():
    ada = adult(careers="{name: Navy, training: [Pilot +1, Stealth +1]}, Army").choose("Navy")
    assert [ada.value_of(word) for word in ("careers", "terms", "served Navy", "served Army")] == [1, 0, 1, 0]


def test_rank_is_counted_from_zero_and_outlasts_the_career():
    ada = adult(careers="{name: Navy, promotion: 10+, ranks: [Rating, Ensign]}").choose("Navy").roll(10).choose("Leave")
    assert (ada.value_of("rank"), ada.value_of("served Navy")) == (1, 1)


def test_a_term_with_a_mishap_is_a_term():
    assert (
        adult("mishaps: [{text: Ouch.}]", "{name: Navy, risk: 10+}").choose("Navy").roll(1).roll(1).value_of("terms")
        == 1
    )


def test_a_school_is_no_term():
    ada = adult(schools="{name: College, application: 2+, graduation: 2+}").choose("College").roll(20).roll(20)
    assert (ada["age"], ada.value_of("terms")) == (22, 0)


@pytest.mark.parametrize(
    ("effect", "name"),
    [
        ("Pilot 0", "Pilot"),
        ("gear: Old rope", "old rope"),
        ("ally: Voss", "Voss"),
        ("contact: Voss", "Voss"),
        ("rival: Voss", "Voss"),
        ("enemy: Voss", "Voss"),
        ("do Class", "Thief"),
    ],
)
def test_has_finds_what_the_character_has(effect, name):
    ada = person(tables="{name: Class, rows: [Thief]}")
    assert (ada.value_of(f"has {name}"), ada.give(effect).value_of(f"has {name}")) == (0, 1)


def test_has_finds_an_event_that_was_played_but_no_note():
    ada = person().play("title: The flood").give("note: Voss")
    assert (ada.value_of("has The flood"), ada.value_of("has Voss")) == (1, 0)


def test_an_unknown_name_after_has_runs_to_the_next_and_or_bracket_or_colon():
    ada = person("gear: [Old rope]").give(
        "if has Old rope and Wits 10+: note: and",
        "if has New rope or Wits 10+: note: or",
        "if (has Old rope): note: bracket",
        "if has Old rope: note: colon",
    )
    assert ada.notes == ["and", "or", "bracket", "colon"]


@pytest.mark.parametrize(
    "pack",
    [
        custom(figure("1d6")),
        custom(steps="'if 1d6 > 3: nothing'"),
        custom(tables="{name: Kit, requires: 1d6 > 3, rows: [Rope]}"),
    ],
)
def test_dice_may_not_stand_in_other_formulas(pack):
    assert "dice" in problems_of(pack).lower()


def test_an_unknown_name_is_a_problem_with_a_suggestion():
    assert "Strength" in problems_of(custom(figure("Strenght + 1")))


def test_figures_in_a_circle_are_a_problem():
    problem = problems_of(custom("figures: [{name: Hen, formula: Egg}, {name: Egg, formula: Hen}]"))
    assert "Hen" in problem
    assert "Egg" in problem


@pytest.mark.parametrize(
    ("pack", "name"),
    [
        (custom("figures: [{name: Luck}]"), "Luck"),
        (custom("figures: [{name: Pilot}]"), "Pilot"),
        (custom(skills="{name: Luck, attribute: Wits}"), "Luck"),
    ],
)
def test_one_name_for_two_things_is_a_problem(pack, name):
    assert name in problems_of(pack)


@pytest.mark.parametrize(
    ("game", "word"),
    [
        (figure("has Moonstone"), "Moonstone"),
        (figure("Strength or Wits 10+"), "Strength"),
        ("figures: [{name: Level}]", "level"),
    ],
)
def test_what_is_probably_not_meant_is_warned_of(game, word):
    assert word.lower() in " ".join(warnings_of(custom(game))).lower()


def test_a_clear_formula_brings_no_warning():
    assert warnings_of(custom(figure("has Pilot and Wits 10+"))) == []


def test_a_name_like_a_word_of_formulas_wins():
    assert person("figures: [{name: Level, formula: 7}, {name: Result, formula: level}]")["figures"]["Result"] == 7


def test_a_formula_has_at_most_500_characters():
    assert read(custom(figure("11" + "+1" * 249)))
    assert "500" in problems_of(custom(figure("111" + "+1" * 249)))


@pytest.mark.parametrize("sign", [1, -1])
def test_results_stay_within_a_thousand_million(sign):
    assert person(figure(f"{sign} * 999999 * 999999"))["figures"] == {"Result": sign * 1_000_000_000}


def test_the_sheet_shows_a_figure_with_its_numbers_filled_in():
    (entry,) = person(figure("12 + Strength")).sheet.vitals
    assert [part.number for part in entry.parts] == [12, 14]
    assert "Strength" in entry.parts[1].name


def test_has_in_a_sum_is_told_to_take_brackets():
    assert "To count “has Pilot” in a sum, put it in brackets." in problems_of(custom(figure("10 + has Pilot")))
