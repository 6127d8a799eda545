"""Back undoes a choice, and never a roll, a draw or a ruling."""

from random import Random
from unittest import mock

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.models import Term
from characters.wizard import services, starting
from chargen_site.services import change_campaign
from events import dealing, rulings
from rules.bots import random_player as bot
from rules.notation.errors import RuleError
from tests.table import nothing_changes, ok, refusal

NEVER = "Back cannot undo a roll, a drawn event, a secret outcome, a give, a take or a GM's ruling."


def test_back_gives_the_years_back_and_marks_the_journal(adult):
    before = adult.sheet
    adult.choose("Wits", "Strength").back().back()
    assert (adult.step, adult.sheet) == ("path", before)
    assert [each["undone"] for each in adult.journal[-3:]] == [False, True, True]
    assert ok(adult.player.get(f"{adult.route}timeline/"))["results"] == []


def test_back_offers_the_same_rolls_to_assign_again(child):
    asked = child.answer().prompt
    child.answer(dict(zip(asked["slots"], asked["values"], strict=True)))
    assert child.back().prompt == asked


def test_back_keeps_what_was_written(child):
    child.until("background_skills").back()
    assert (child.step, child.seen["texts"]["name"]) == ("identity", "Ada")


def test_there_is_nothing_before_the_first_step(child):
    assert refusal(child.try_back()) == "There is nothing to go back to."


@pytest.mark.parametrize(
    "moment",
    [
        lambda life: life.choose("Navy").roll(1),
        lambda life: life.choose("Wits").give("Wits -1"),
        lambda life: life.play(choices=[{"label": "Run"}]),
        lambda life: life.play(choices=[{"label": "Peek", "secret": True, "text": "Gold."}]).choose("Peek"),
        lambda life: life.serve_a_term().rule("skip"),
        lambda life: life.discard(),
    ],
    ids=["roll", "effects", "event", "secret", "skip", "discard"],
)
def test_back_stops_at(adult, moment):
    moment(adult)
    with nothing_changes():
        assert refusal(adult.try_back()) == NEVER


def test_back_does_not_undo_a_choice_that_drew_an_event(table, adult):
    table.house_rules(gm_moments="auto")
    adult.choose("Drifter", "Wanderer", "Stealth +1", "Stealth +1")
    assert refusal(adult.try_back()) == NEVER


def rolls_of(character):
    return list(character.steps.filter(throw_data__isnull=False).values_list("number", "throw_data", "undone"))


def go_back(player, dossier):
    character, rolls = dossier.character, rolls_of(dossier.character)
    try:
        dossier = services.back(player, character, character.version)
    except RuleError as error:
        if str(error) not in (NEVER, "There is nothing to go back to."):
            raise
    assert rolls_of(character) == rolls
    return dossier


def move_on(table, dossier, random):
    character, gm = dossier.character, table.gm.seat
    if dossier.waits_for_gm:
        card = dealing.card_in_hand(dossier)
        return (
            rulings.play(gm, character, card.event.as_json())
            if card and random.random() < 0.7
            else rulings.skip(gm, character)
        )
    if dossier.numbers["start_age"] and random.random() < 0.1:
        effect = random.choice(["age +1", "leave career", "promotion", "Wits -2", "Pilot +1 or Stealth +1"])
        return rulings.give(gm, character, [effect])
    return services.take_step(table.ann.seat, character, character.version, bot.answer(dossier.prompt, random))


@settings(max_examples=8, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 2**32), moments=st.sampled_from(["terms", "pause", "auto", "none"]))
def test_a_random_life_ends_at_its_starting_age_with_every_roll_standing(table, seed, moments):
    random = Random(seed)
    with transaction.atomic(), mock.patch("secrets.randbelow", random.randrange):
        change_campaign(table.gm.seat, house_rules={"gm_moments": moments})
        dossier = starting.start(table.ann.seat, "lifepath")
        while dossier.character.status == "draft":
            assert dossier.character.version < 500, "This life goes nowhere."
            dossier = go_back(table.ann.seat, dossier) if random.random() < 0.25 else move_on(table, dossier, random)
        sheet = rulings.approve(table.gm.seat, dossier.character).numbers
        lived = [
            year for term in Term.objects.filter(step__undone=False) for year in range(term.age, term.age + term.years)
        ]
        assert sheet["age"] == sheet["start_age"]
        assert lived == list(range(18, sheet["start_age"]))
        transaction.set_rollback(True)
