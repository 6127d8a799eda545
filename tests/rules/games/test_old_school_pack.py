import pytest

from tests.rules.games.playing import Playing, old_school, problems_of

THREE = "attributes: [Might, Wits, Luck]"
CLASSES = """{name: Class, on_sheet: true,
    rows: [Thief, {name: Mage, requires: Wits 13+}, {name: Fighter, effects: [HP +1d8]}]}"""


def rolled(pack, method, **rules):
    """With 12 in each of three statistics."""
    ada = Playing(pack, method, **rules)
    ada.roll(*[4] * sum(map(len, ada.prompt.sides)))
    return ada.answer([] if method == "basic" else dict.fromkeys(ada.prompt.slots, 12))


@pytest.mark.parametrize("method", ["basic", "full"])
def test_both_methods_play_the_packs_steps_before_identity(method):
    game = f"{THREE}, figures: [{{name: Hit points, short: HP, formula: mod(Might), pool: true}}], gear: [Torch]"
    ada = rolled(old_school(game, steps="choose Class", tables=CLASSES), method)
    assert ada.offered == ["Thief", "Fighter"]
    assert ada.choose("Fighter").roll(6).step == "identity"
    assert (ada.pool("Hit points"), ada["traits"], ada["gear"]) == ((7, 7), {"Class": ["Fighter"]}, ["Torch"])


@pytest.mark.parametrize("method", ["basic", "full"])
def test_the_packs_attributes_and_modifier_win_over_the_house_rules(method):
    ada = rolled(old_school(f"{THREE}, modifier: score / 4"), method, statistics=["Body", "Mind", "Soul", "Face"])
    assert ada["modifiers"] == {"might": 3, "wits": 3, "luck": 3}


def test_without_attributes_the_house_rules_name_the_statistics():
    assert list(rolled(old_school(), "basic", statistics=["Body", "Mind", "Soul"])["attributes"]) == [
        "body",
        "mind",
        "soul",
    ]


@pytest.mark.parametrize(("key", "value"), [("scores", "{dice: 3d6}"), ("range", "[3, 18]")])
def test_the_pack_may_not_have_scores_or_a_range(key, value):
    assert key in problems_of(old_school(f"{key}: {value}"))


def test_a_new_level_runs_the_packs_hook():
    assert rolled(old_school(f"{THREE}, each_level: [Might +1]"), "basic").approved().level(2).scores == [13, 12, 12]
