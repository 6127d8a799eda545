"""The rules reference and the dice roller."""

import html
import re

import pytest

from campaigns.reference.histogram import histogram
from rules.core.steps import Step
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.dice import parse
from rules.reference import book
from rules.snapshots import SHARED_STEPS
from tests.table import nothing_changes, ok, refusal, words

OTHER_VALUES = {
    "dice": "table",
    "gm_moments": "pause",
    "check_dice": "2d10",
    "untrained_penalty": 7,
    "skill_cap": 9,
    "health_from": "modifiers",
    "term_years": 5,
    "upkeep": "gm",
    "max_connections": 5,
    "connection_gain": ["Pilot +1"],
    "training_bonus": 3,
    "max_weaknesses": 1,
    "statistics": ["Might", "Grace", "Cunning"],
    "full_dice": "2d6+6",
    "extras_from": "earned",
    "reroll_stands_below": 6,
    "starting_spe": 11,
    "spe_costs": {"full": 4},
    "luck_per_game": 12,
    "luck_refills": False,
    "protege_bonus_at": "share",
    "fractions_per_spe": 8,
}


def every_rule(rules):
    return [rule for part in book.parts(rules) for topic in part.topics for rule in topic.rules]


@pytest.mark.parametrize("name", sorted(HouseRules.model_fields.keys() - {"methods", "points", "money"}))
def test_a_house_rule_is_filled_in_and_marked_wherever_it_counts(name):
    changed = HouseRules(**{name: OTHER_VALUES[name]})
    reworded = [new for old, new in zip(every_rule(HouseRules()), every_rule(changed), strict=True) if old != new]
    assert reworded
    assert reworded == [rule for rule in every_rule(changed) if rule.is_changed(changed)]


@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
def test_every_step_that_can_be_asked_has_its_topic(method):
    asked = [step for step in (*method.steps, *SHARED_STEPS) if step.prompt is not Step.prompt]
    # Only the lifepath has GM moments.
    unexplained = {step.name for step in asked if not book.place_of(method, step.name)[1]} - {"gm_moment"}
    assert unexplained == set()
    assert book.place_of(METHODS["lifepath"], "gm_moment") == ("lifepath", "moments")


def test_a_step_links_to_its_rules_and_they_lead_back(table, adult):
    table.house_rules(term_years=6)
    link = re.search(r'href="([^"]+)">Rules for this step', table.ann.visit(adult.url("wizard")).content.decode())[1]
    address, topic = html.unescape(link).split("#")
    page = table.ann.browser.get(address)
    assert f'id="{topic}"' in page.content.decode()
    assert f'href="{adult.url("wizard")}">Back to your step' in page.content.decode()
    assert "A term lasts 6 years, or what is left before the starting age. Ruling House rule" in words(page)


def test_the_reference_has_only_what_the_campaign_plays(table):
    table.house_rules(methods=["array", "basic"], points=False, money="<b>marks")
    parts = ok(table.ann.get(f"{table.route}reference/"))["results"]
    assert [each["id"] for each in parts] == ["array", "common"]
    assert "gear: Rope, <b>marks +500" in words(table.ann.visit(table.url("reference", "common")))
    assert "no such part" in words(table.ann.visit(table.url("reference", "points")), 404)
    assert "Filling the years" in words(table.ann.visit(table.url("reference", "lifepath"), character="x"))


def test_the_odds_of_two_dice_as_bars():
    plot = histogram(parse("2d6"))
    seven = plot.bars[5]
    assert (plot.average, seven.total, seven.height) == (7, 7, 100)
    assert (seven.chance, seven.at_least, seven.left) == pytest.approx((6 / 36, 21 / 36, 500 / 11))


def test_totals_that_cannot_come_up_leave_a_gap():
    bars = {bar.total: bar for bar in histogram(parse("d66")).bars}
    assert (17 in bars, bars[21].left) == (False, pytest.approx(100 * 10 / 56))


def test_the_roller_plots_and_rolls_and_records_nothing(table):
    with nothing_changes():
        page = words(table.ann.visit(table.url("roller"), roll="3d6", target=11))
        rolled = table.ann.visit(table.url("roller"), roll="2d1+5", throw="", htmx=True)
        costly = words(table.ann.visit(table.url("roller"), roll="100d100H50", throw=""))
    assert "Lowest 3 Average 10.5 Highest 18 11 or more 50%" in page
    assert 'aria-label="Rolled 1, 1"' in rolled.content.decode()
    assert "too many outcomes to plot" in costly
    assert "some sites keep that die" in words(table.ann.visit(table.url("roller"), roll="4d6H"), 400)


def test_a_program_can_roll_too(table):
    assert ok(table.ann.post("dice/", {"roll": "3d1-1"})) == {
        "reading": "three 1-sided dice, minus 1",
        "faces": [1, 1, 1],
        "total": 2,
    }
    assert "not understood" in refusal(table.ann.post("dice/", {"roll": "banana"}))
