import pytest

from rules.common import play
from tests.rules.games.playing import Playing, array, problems_of


def counts(saves=0, skills=0, languages=0, abilities=0):
    return f"counts: {{saves: {saves}, skills: {skills}, languages: {languages}, abilities: {abilities}}}"


def hero(game="", **keys):
    """Strength 2, Constitution 1, Dexterity 1, Intelligence 1, Wisdom 0 and Charisma 0, once they are assigned."""
    return Playing(array(game, **keys))


def test_a_step_whose_count_is_zero_is_not_asked():
    ada = hero(abilities="Haymaker", languages="Common, Cant").until("submit")
    assert (ada["skills"], ada["abilities"]) == ({}, [])


@pytest.mark.parametrize("step", ["saves", "skills", "languages", "abilities"])
def test_a_count_is_a_formula(step):
    ada = hero(counts(**{step: "Strength"}), abilities="Haymaker, Dash, Glare", languages="Common, Cant, Sign")
    assert ada.until(step).prompt.max == 2


def test_weaknesses_and_levels_add_to_the_count_of_abilities():
    ada = hero(counts(abilities=1), abilities="Haymaker, Dash, Glare, Leap", weaknesses="Slow")
    assert ada.until("abilities", weaknesses=["Slow"]).prompt.max == 2
    assert ada.pick("Haymaker", "Dash").approved().level(2).step == "abilities"


def test_the_pack_limits_the_weaknesses():
    ada = hero(f"max_weaknesses: 1, {counts(abilities=1)}", abilities="Dash, Glare, Leap", weaknesses="Slow, Loud")
    assert ada.until("weaknesses").prompt.max == 1


def test_steps_come_just_before_submit():
    ada = hero(steps="train Stealth or train Brawn").until("defence_device").answer({"device": "A pin"})
    assert (ada.choose("train Stealth").step, ada["skills"]) == ("submit", {"Stealth": 3})


def test_a_skill_in_a_formula_is_its_modifier():
    ada = hero("training_bonus: 4").until("submit")
    assert (ada.value_of("Stealth"), ada.give("train Stealth").value_of("Stealth")) == (1, 5)


@pytest.mark.parametrize("name", ["Human", "Drifter", "Haymaker", "Slow", "Stealth"])
def test_has_finds_what_was_picked(name):
    ada = hero(counts(skills=1), abilities="Haymaker", weaknesses="Slow")
    assert (
        ada.until("submit", skills=["Stealth"], weaknesses=["Slow"], abilities=["Haymaker"]).value_of(f"has {name}")
        == 1
    )


@pytest.mark.parametrize(
    ("key", "step", "other"),
    [
        ("origins", "origin", "Human"),
        ("backgrounds", "background", "Drifter"),
        ("abilities", "abilities", "Dash"),
        ("weaknesses", "weaknesses", "Slow"),
    ],
)
def test_an_option_that_fails_its_requirement_is_shown_with_the_reason(key, step, other):
    ada = hero(counts(abilities=1), **{key: f"{other}, {{name: Giant, requires: Strength 3+}}"}).until(step)
    assert (ada.offered, "Strength" in ada.option("Giant").unavailable) == ([other], True)


def test_origins_backgrounds_abilities_and_weaknesses_bring_their_bonuses():
    ada = hero(
        origins="{name: Human, bonuses: [Hit points +5]}",
        backgrounds="{name: Drifter, bonuses: [Con +1]}",
        abilities="{name: Dash, bonuses: [Surges +1]}",
        weaknesses="{name: Slow, bonuses: [Focus points -2]}",
    )
    ada.until("submit", weaknesses=["Slow"], abilities=["Dash"])
    assert [ada[pool]["max"] for pool in ("hit_points", "focus_points", "surges")] == [22, 13, 3]


def test_a_bonus_lasts_only_while_the_character_has_its_source():
    ada = hero(abilities="{name: Bulk, bonuses: [Strength +1]}").approved().act("borrow", name="Bulk")
    assert (ada.scores[0], ada.act("rest").scores[0]) == (3, 2)


@pytest.mark.parametrize("bonus", ["Hit points +1d6", "credits +5", "Strength = 3"])
def test_a_bonus_is_a_plain_change(bonus):
    assert "bonuses" in problems_of(array(origins=f"{{name: Human, bonuses: [{bonus}]}}"))


def test_the_background_bonus_is_asked_only_with_a_second():
    first = hero(backgrounds="{name: Drifter, first: Wisdom}").until("background").choose("Drifter")
    second = hero(backgrounds="{name: Drifter, second: [Wisdom, Charisma]}").until("background").choose("Drifter")
    assert (first["attributes"]["wisdom"], first.step == "background_bonus", second.step) == (
        1,
        False,
        "background_bonus",
    )


def test_borrowing_needs_focus_points_and_surges():
    ada = hero("figures: [{name: Surges, formula: 2, pool: true}]", abilities="Dash").approved()
    assert (ada["hit_points"], ada["focus_points"], ada["surges"]) == (None, None, {"current": 2, "max": 2})
    assert "borrow" not in [offer.id for offer in play.offers(ada.state, ada.setting)]


def test_the_array_may_roll_its_scores():
    ada = hero("scores: {dice: 1d4, assign: in order}").until("roll_attributes")
    assert ada.roll(1, 2, 3, 4, 1, 2).scores == [1, 2, 3, 4, 1, 2]
