from dataclasses import replace

import pytest

from rules.sheet import sentences
from rules.sheet.story import life_story
from tests.rules.table import SMALL_PACK, navy


def test_a_life_is_told_entry_by_entry(adult):
    adult.choose("University").roll(1).choose("University").roll(20).roll(15).choose("Strength").enlist().serve()
    assert [(each.kind, each.age, each.headline) for each in life_story(adult.lines)] == [
        ("origin", None, "Grew up"),
        ("failed", 18, "Turned down: University"),
        ("school", 19, "University"),
        ("focus", 23, "2 years spent on Strength"),
        ("career", 25, "Navy: Flight"),
    ]


def test_a_term_tells_its_checks_its_mishap_and_its_gains(adult):
    term = life_story(adult.enlist().train().roll(2).roll(1).lines)[-1]
    assert term.checks == ["Risk: 2 + 0 = 2 against 5, mishap"]
    assert term.prose == ["A hatch blows out beside you."]
    assert term.changes == ["Vacc Suit 1", "Pilot 1", "Pilot 1 → 2", "Strength 10 → 9"]


def test_each_term_is_an_entry_of_its_own(adult):
    *_, first, second = life_story(adult.choose("Drifter", "Wanderer").train().choose("stay").train().lines)
    assert (first.age, first.changes) == (18, ["Streetwise 1", "Streetwise 1 → 2"])
    assert (second.age, second.changes) == (22, ["Streetwise 2 → 3", "Streetwise 3 → 4"])


def test_an_event_tells_the_narration_the_choice_and_the_outcome(adult):
    event = life_story(adult.play(**navy(SMALL_PACK)["events"][0]).choose("Go in after them").roll(1).lines)[-1]
    assert event.prose == [
        "A freighter is burning, far off your course.",
        "You choose to go in after them.",
        "The hull gives way.",
    ]
    assert event.changes == ["Strength 10 → 9"]


def test_a_term_that_the_gm_interrupts_keeps_its_own_gains(adult):
    *_, term, ruling = life_story(adult.enlist().give("Wits +1").choose("Pilot +1").lines)
    assert (term.changes, ruling.changes) == (["Vacc Suit 1", "Pilot 1"], ["Wits 10 → 11"])


def test_the_years_read_as_prose(adult):
    adult.choose("University").roll(1).choose("University").roll(1).choose("Navy").roll(1)
    adult.choose("University").roll(20).roll(15).choose("Drifter", "Wanderer").train().choose("stay").train()
    assert [paragraph for each in life_story(adult.lines)[1:] for paragraph in each.paragraphs] == [
        "You set your heart on the University life. The answer is no.",
        "You try for the University life once more, and the answer is the same.",
        "Next you think of the Navy life, and are turned away too.",
        f"{sentences.AT_LAST} You take your place at University. You graduate with honours.",
        "You take up the Drifter life, and your first assignment is Wanderer.",
        "You keep at it for a second term.",
    ]


def lived_with_a_promotion(adult):
    return adult.choose("Strength", "Education").enlist().serve(promotion=20).lines


def told(lines):
    return [paragraph for episode in life_story(lines)[1:] for paragraph in episode.paragraphs]


STORY = [
    "You set two years aside to work on your Strength.",
    "You set one year aside to work on your Education.",
    "You take up the Navy life, and your first assignment is Flight. In time you rise to Ensign.",
]


def test_the_story_does_not_depend_on_the_journals_wording(adult):
    assert told([replace(line, text="…") for line in lived_with_a_promotion(adult)]) == STORY


def test_lines_that_were_stored_without_their_facts_tell_the_same_story(adult):
    assert told([replace(line, about="", years=0) for line in lived_with_a_promotion(adult)]) == STORY


@pytest.mark.parametrize("as_released", [False, True])
def test_someone_who_is_put_out_and_applies_again_goes_back_and_does_not_stay_on(adult, as_released):
    lines = adult.enlist().train().roll(2).roll(1).enlist().lines
    lines = [replace(line, about="") for line in lines] if as_released else lines
    assert told(lines)[-1] == "You go back to the Navy life for a second term."


@pytest.mark.parametrize(
    ("label", "sentence"),
    [
        ("Take the broom.", "You choose to take the broom."),
        ("Tell Dr. Vale everything", "You choose to tell Dr. Vale everything."),
        ("The left door", "You choose “The left door”."),
        ("Yes", "You choose “Yes”."),
        ("Why not?", "You choose “Why not?”."),
        ("I would rather not", "You choose “I would rather not”."),
    ],
)
def test_a_label_never_stands_as_a_sentence(label, sentence):
    assert sentences.choosing(label) == sentence


def test_leaving_a_career_is_told_unless_a_mishap_has_told_it(adult):
    adult.choose("Drifter", "Wanderer").train().choose("leave", "Strength")
    assert life_story(adult.lines)[-1].opening.startswith("You have had enough of the Drifter life. You set ")
