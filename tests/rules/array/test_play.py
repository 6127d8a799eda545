import pytest

from rules.common import rulings
from tests.rules.array.table import Table
from tests.rules.table import refusal

# For an attribute, the most hit or focus points at levels 1, 4, 5 and 10.
MAXIMA = {
    -5: (10, 13, 14, 19),
    -4: (11, 14, 15, 20),
    -1: (14, 26, 30, 50),
    0: (15, 30, 35, 60),
    3: (18, 42, 50, 90),
    10: (25, 70, 85, 160),
}


@pytest.mark.parametrize("score", MAXIMA)
@pytest.mark.parametrize(("attribute", "pool"), [("Con", "hit_points"), ("Wis", "focus_points")])
def test_maxima_by_level_and_attribute(cog, attribute, pool, score):
    cog.give(f"{attribute} {score - 1:+}")
    assert [cog.level(level).pool(pool) for level in (1, 4, 5, 10)] == [(most, most) for most in MAXIMA[score]]


def test_surges_by_level(cog):
    assert [cog.level(level).pool("surges") for level in (1, 4, 5, 10)] == [(2, 2), (2, 2), (3, 3), (4, 4)]


@pytest.mark.parametrize(("level", "raised", "sunk"), [(1, 11, 6), (4, 32, 15), (5, 39, 18), (10, 74, 33)])
def test_what_was_lost_stays_lost_as_an_attribute_changes(cog, level, raised, sunk):
    cog.act("damage", 6).act("spend_focus", 6).level(level).give("Con +1", "Wis +1")
    assert cog.pool("hit_points") == cog.pool("focus_points") == (raised, raised + 6)
    cog.give("Con -4", "Wis -4")
    assert cog.pool("hit_points") == cog.pool("focus_points") == (sunk + 1, sunk + 7)


def test_a_pool_stays_within_zero_and_its_maximum(cog):
    assert cog.act("damage", 99).said == ["Damage 99: hit points 16 → 0, gravely wounded"]
    assert (cog.give("Con -3").pool("hit_points"), cog.numbers["conditions"]) == ((0, 13), ["wounded"])
    assert (cog.act("heal", 1).pool("hit_points"), cog.numbers["conditions"]) == ((1, 13), [])
    assert cog.act("heal", 99).pool("hit_points") == (13, 13)
    assert cog.act("spend_focus", 17).numbers["conditions"] == ["fatigued"]
    assert cog.act("restore_focus", 5).pool("focus_points") == (5, 16)


def test_attributes_stay_within_bounds(cog):
    assert cog.give("Str -9", "Str +1", "Int +20", "Int +1").said[1:] == [
        "Strength 0 → -5",
        "Strength -5 → -4",
        "Intelligence 3 → 10",
        "Intelligence stays at 10: no change",
    ]


def test_a_surge_that_is_not_there_is_refused_and_a_rest_restores_none(cog):
    assert refusal(cog.act("spend_surge").act, "spend_surge", 2) == "Your character has 1 surge left."
    assert cog.act("damage", 3).act("rest").pool("hit_points") == (16, 16)
    assert cog.pool("surges") == (1, 2)
    assert cog.act("restore_surge", 5).pool("surges") == (2, 2)


def test_borrowing_costs_surges_and_then_half_the_focus_until_a_rest(cog):
    cog.give("Wis +1").act("borrow", name="mind whisper").act("borrow", name="Hot Temper")
    assert (cog.pool("surges"), cog.pool("focus_points")) == ((0, 2), (17, 17))
    assert ("Undersong" in cog.numbers["languages"], cog.numbers["weaknesses"], cog.step) == (
        True,
        ["Hot Temper"],
        None,
    )
    assert cog.act("borrow", name="Light Feet").pool("focus_points") == (9, 17)
    assert "costs 8 focus points" in refusal(lambda: cog.act("spend_focus", 2).act("borrow", name="Steady Aim"))
    assert (cog.act("rest").numbers["borrowed"], "Undersong" in cog.numbers["languages"]) == ([], False)


def test_only_one_item_is_swapped_for_another(cog):
    assert "not one of the options" in refusal(cog.act, "swap", name="Long Rifle", instead_of="Haymaker")
    assert "not one of the options" in refusal(cog.act, "swap", name="Light Feet", instead_of="Hop Harness")
    cog.act("swap", name="Long Rifle", instead_of="Hop Harness")
    assert cog.numbers["abilities"] == ["Sealed Body", "Haymaker", "Overdrive", "Long Rifle"]


def test_each_new_level_brings_an_ability_and_blocks_no_action(cog):
    cog.level(3).act("damage", 1)
    assert (cog.step, cog.prompt.min, cog.prompt.max) == ("abilities", 2, 2)
    assert "You have it already" in refusal(cog.answer, ["Haymaker", "Light Feet"])
    assert (len(cog.answer(["Steady Aim", "Light Feet"]).numbers["abilities"]), cog.step) == (6, None)
    assert (cog.level(1).level(3).step, cog.level(4).step, cog.level(3).step) == (None, "abilities", None)


def test_a_level_set_before_approval_is_not_lost(draft):
    assert (draft.level(2).prompt.max, draft.level(1).step) == (4, "submit")
    assert draft.answer().level(2).rule(rulings.approve).prompt.max == 1


@pytest.mark.parametrize(
    ("name", "sum_"),
    [
        ("Cipher", "12 + 6 = 18"),
        ("Physics", "12 − 1 = 11"),
        ("Dexterity save", "12 + 5 = 17"),
        ("Wisdom save", "12 + 1 = 13"),
    ],
)
def test_a_skill_or_save_is_rolled_from_the_sheet(name, sum_):
    cog = Table(training_bonus=3).approved().act("roll", name=name, face=12)
    assert (cog.said, cog.turn.final) == ([f"{name}: {sum_}"], True)


@pytest.mark.parametrize(
    ("action", "order", "sentence"),
    [
        ("damage", {}, "Give an amount"),
        ("heal", {"amount": -1}, "Give an amount"),
        ("borrow", {}, "Which ability or weakness?"),
        ("borrow", {"name": "Haymaker"}, "You have it already."),
        ("borrow", {"name": "Lite Feet"}, "Did you mean “Light Feet”?"),
        ("fly", {}, "Choose damage, heal"),
    ],
)
def test_a_bad_order_is_refused(cog, action, order, sentence):
    assert sentence in refusal(cog.act, action, **order)


def test_only_an_approved_character_acts(draft):
    assert refusal(draft.act, "damage", 1) == "Only an approved character is in play."
