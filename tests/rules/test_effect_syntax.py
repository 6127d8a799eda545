import pytest

from rules.notation.vocabulary import Vocabulary
from tests.rules.table import refusal

WORDS = Vocabulary(
    attributes=["Strength", "Wits", "Charisma", "Social Standing"],
    skills=["Pilot", "Gunnery", "Streetwise", "Zero-G", "Épée", "Fight or Flight", "Area 51"],
    money="marks",
    lifepath=True,
)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Pilot +1", "Pilot +1"),
        ("  pILOT+ 12 ", "Pilot +12"),
        ("Pilot −1", "Pilot -1"),
        ("Pilot –1", "Pilot -1"),
        ("Streetwise 1", "Streetwise 1"),
        ("street wise LEVEL 1", "Streetwise 1"),
        ("+1 Str", "Strength +1"),
        ("-2 soc", "Social Standing -2"),
        ("epee +1", "Épée +1"),
        ("Pílot +1", "Pilot +1"),
        ("zero g -1", "Zero-G -1"),
        ("Zero-G 1", "Zero-G 1"),
        ("area 51 2", "Area 51 2"),
        ("pilot +1 OR gunnery +1", "Pilot +1 or Gunnery +1"),
        ("+1 Str or +1 Wit or promotion", "Strength +1 or Wits +1 or promotion"),
        ("fight or flight +1 or pilot 2", "Fight or Flight +1 or Pilot 2"),
        ("Pilot +1 or ally: Bo", "Pilot +1 or ally: Bo"),
        ("Age +1", "age +1"),
        ("Promotion", "promotion"),
        ("Leave  Career", "leave career"),
        ("GEAR :Vacc suit", "gear: Vacc suit"),
        ("credits +1,500", "credits +1500"),
        ("Marks -5", "credits -5"),
        ("Note: Pilot +1 or die: her motto", "note: Pilot +1 or die: her motto"),
    ],
)
def test_an_effect_is_stored_in_one_spelling(typed, stored):
    assert WORDS.effect(typed) == stored
    assert WORDS.effect(stored) == stored


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Pilto +1", "Pilot"),
        ("Strenght +1", "Strength"),
        ("Pilot +1 or Gunery +1", "Gunnery"),
        ("promoted", "promotion"),
        ("leave carer", "leave career"),
        ("aly: Bo", "ally"),
        ("Strength 12", "Strength +12"),
    ],
)
def test_a_near_miss_is_refused_with_a_suggestion(typed, meant):
    assert f"Did you mean “{meant}”?" in refusal(WORDS.effect, typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "is not an effect"),
        ("Pilot", "is not an effect"),
        ("Pilot +1 or", "is not an effect"),
        ("Pilot +1 and Gunnery +1", "is not an effect"),
        ("Pilot +1.5", "is not an effect"),
        ("Pilot +1d6 +", "is not an effect"),
        ("Juggling +1", "“Juggling” is not a skill or an attribute"),
        ("ally:", "Say what or who"),
        ("age -1", "cannot be taken back"),
        ("credits +1000000001", "at most 1,000,000,000"),
        ("note: a\0b", "cannot be stored"),
    ],
)
def test_what_is_not_an_effect_is_refused(typed, reason):
    assert reason in refusal(WORDS.effect, typed)


@pytest.mark.parametrize("typed", ["Pilot +1", "Pilot 1", "age +1", "promotion", "leave career", "Wits +1 or age +1"])
def test_some_effects_belong_to_the_lifepath(typed):
    elsewhere = Vocabulary(attributes=["Wits"], skills=["Pilot"])
    assert "belongs to the lifepath" in refusal(elsewhere.effect, typed)


def test_three_letters_will_not_do_when_two_attributes_share_them():
    words = Vocabulary(attributes=["Intellect", "Intuition"])
    assert "not a skill or an attribute" in refusal(words.effect, "Int +1")
