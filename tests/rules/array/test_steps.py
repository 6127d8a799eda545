import pytest

from rules.core import engine
from tests.rules.array.table import ARRAY, COG, SKILLS, SLOTS, Table, array
from tests.rules.table import refusal

BACKGROUNDS = """
Agriculturalist Wis Con Str; Cleric Wis Cha Con; Creative Cha Wis Dex; Criminal Wis Cha Int; Domestic Wis Con Cha;
Emissary Cha Wis Int; Enforcer Str Dex Con; Hunter Wis Con Dex; Investigator Wis Int Cha; Laborer Con Str Wis;
Mechanic Int Dex Wis; Medic Wis Int Wis; Mentalist Wis Int Cha; Navigator Wis Con Int; Operative Dex Wis Cha;
Pilot Dex Cha Wis; Scientist Int Wis Con; Scholar Wis Int Dex; Tycoon Cha Wis Int
"""
FULL = {slot[:3].title(): slot for slot in SLOTS}
BONUSES = [
    (name, FULL[first], FULL[second])
    for name, first, *seconds in map(str.split, BACKGROUNDS.split(";"))
    for second in seconds
]


def test_the_steps_come_in_the_order_of_the_rules(blank):
    for step, answer in COG.items():
        assert blank.step == step
        blank.answer(answer)
    assert blank.hero.status == "submitted"


def test_the_starter_offers_exactly_the_38_bonuses(blank):
    offered = [
        (each.name, each.first.lower(), s.lower()) for each in blank.setting.pack.backgrounds for s in each.second
    ]
    assert (len(BONUSES), sorted(offered)) == (38, sorted(BONUSES))


@pytest.mark.parametrize(("background", "first", "second"), BONUSES)
def test_a_background_adds_its_two_points(blank, background, first, second):
    blank.until("complications", background=background, background_bonus=second.title())
    expected = dict(COG["assign_attributes"])
    expected[first] += 1
    expected[second] += 1
    assert blank.numbers["attributes"] == blank.numbers["modifiers"] == expected


def test_the_occupation_goes_with_the_bonus(blank):
    blank.until("background_bonus")
    assert "Salvager" in [each.name for each in blank.prompt.fields[0].suggestions]
    assert refusal(blank.answer, {"option": "Charisma"}) == "“Charisma” is not one of the options."
    blank.answer({"option": "Wisdom", "occupation": "Kettle mender"})
    assert ARRAY.sheet(blank.hero, blank.setting, blank.texts, ()).calling == "Android · Kettle mender"


@pytest.mark.parametrize(
    ("step", "answer", "sentence"),
    [
        ("personality", {"personality": "Hums"}, "Role is required."),
        ("assign_attributes", array(2, 2, 1, 1, 0, 0), "Use each of 2, 1, 1, 1, 0 and 0 once."),
        ("complications", [], "Pick at least 1 complication; you have 0."),
        ("complications", "Wanted", "Answer with a list of the options' ids."),
        ("complications", [["Wanted"]], "“['Wanted']” is not one of the options."),
        ("saves", ["Wisdom"], "Pick 3 saves; you have 1."),
        ("skills", SKILLS[:7], "Pick 8 skills (5 + 3 for Intelligence); you have 7."),
        ("skills", [*SKILLS[:7], "Melee"], "“Melee” is picked twice."),
        ("languages", ["Oshuli"], "Everyone has Common, so it must be among your picks."),
        ("languages", ["Common", "Slowship"], "“Slowship” cannot be picked. Ask the GM to unlock it."),
        ("languages", ["Common", "Relay Code"], "“Relay Code” cannot be picked. You speak it already, from Android."),
        ("abilities", ["Sealed Body"], "“Sealed Body” cannot be picked. You have it already, from Android."),
        ("defence_device", {}, "Defence device is required."),
    ],
)
def test_an_illegal_answer_is_refused_with_its_reason(blank, step, answer, sentence):
    assert refusal(blank.until(step).answer, answer) == sentence


@pytest.mark.parametrize(
    ("intelligence", "skills", "most"),
    [(0, SKILLS, 4), (0, [*SKILLS[:4], *SKILLS[5:], "Brawn"], 3), (-4, SKILLS[:4], 1), (-8, [], 1)],
)
def test_languages_follow_the_better_of_cipher_and_civilization(blank, intelligence, skills, most):
    blank.until("skills").give(f"Int {intelligence:+}").answer(skills)
    assert (blank.prompt.min, blank.prompt.max) == (1, most)


def test_each_weakness_buys_an_ability_up_to_the_house_rule():
    table = Table(max_weaknesses=2).until("weaknesses")
    assert "up to 2 weaknesses" in refusal(table.answer, ["Hot Temper", "Space Sick", "Daily Dose"])
    table.answer(["Hot Temper", "Space Sick"])
    assert (table.prompt.min, table.prompt.max) == (5, 5)
    assert table.house_rule(max_weaknesses=0).step == "abilities"


def test_what_an_origin_or_ability_brings_is_free(blank):
    blank.until("submit", abilities=["Haymaker", "Overdrive", "Lantern Reader"])
    assert blank.numbers["languages"] == [*COG["languages"], "Lantern Script", "Relay Code"]
    assert blank.numbers["abilities"] == ["Sealed Body", "Haymaker", "Overdrive", "Lantern Reader"]
    assert ARRAY.gear(blank.hero, blank.texts)[:2] == ("Blur Pin", "Communicator")


@pytest.mark.parametrize(
    ("step", "option", "changes"),
    [
        ("origin", "Android", "Brings Sealed Body · Speaks Relay Code"),
        ("background", "Laborer", "Constitution +1 → +2 · Hit points 16 → 17"),
        ("background", "Mechanic", "Intelligence +2 → +3 · Skills 7 → 8"),
        ("background_bonus", "Wisdom", "Wisdom +1 → +2 · Focus points 16 → 17"),
        ("saves", "Dexterity", "Save +2 → +4"),
        ("skills", "Cipher", "Rolls at +5 · Languages 3 → 4"),
        ("weaknesses", "Hot Temper", "Abilities 3 → 4"),
        ("abilities", "Mind Whisper", "Speaks Undersong"),
    ],
)
def test_an_option_says_what_it_would_change(blank, step, option, changes):
    assert blank.until(step).options[option].changes == changes


def test_a_half_made_pick_can_be_foreseen(blank):
    blank.until("skills")
    assert engine.foresee(blank.hero, ["Cipher"], blank.setting).skills == {"Cipher": "Intelligence"}
    assert engine.foresee(blank.hero, ["Juggling"], blank.setting) == blank.hero


@pytest.mark.parametrize(("skill", "bonus"), [(None, 3), ("Cipher", 5), ("Physics", -1)])
def test_a_check_adds_the_best_attribute_and_training(draft, skill, bonus):
    check = {"attribute": ["Wis", "Int"], "skill": skill, "difficulty": 10}
    assert draft.play(choices=[{"label": "Try", "check": check}]).options["Try"].attempt.bonus == bonus


@pytest.mark.parametrize("effect", ["Cipher +1", "Cipher 2", "age +1", "promotion"])
def test_the_lifepaths_effects_are_refused(draft, effect):
    assert "belongs to the lifepath" in refusal(draft.give, effect)
