"""Who is new, what a claim costs, a protégé's share, and the house rules that go with them."""

from dataclasses import replace
from datetime import date

import pytest

from rules.economy import Claimant, Experience, Sharing, a_year_after
from rules.house_rules import HouseRules
from rules.schema import problems
from tests.rules.table import refusal

DAY = date(2024, 3, 1)
NOVICE = Claimant(Experience(1, DAY), DAY, level=2, claims=2, luck=4)


@pytest.mark.parametrize(
    ("day", "after"),
    [
        ("2023-03-01", "2024-03-01"),
        ("2024-02-29", "2025-03-01"),
        ("2023-02-28", "2024-02-28"),
        ("9999-01-01", "9999-12-31"),
    ],
)
def test_a_year_runs_to_the_same_date(day, after):
    assert a_year_after(date.fromisoformat(day)).isoformat() == after


@pytest.mark.parametrize(
    ("levels", "since", "is_new"),
    [(10, date(2023, 3, 1), False), (9, date(2000, 1, 1), True), (10, date(2023, 3, 2), True), (99, None, True)],
)
def test_a_player_is_new_until_both_hold(levels, since, is_new):
    assert Experience(levels, since).is_new(DAY) is is_new


def test_a_larger_roll_takes_what_is_left():
    assert [NOVICE.luck_spent(face) for face in range(1, 7)] == [1, 2, 3, 4, 4, 4]


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"level": 3}, "below level 3, and this one is level 3"),
        ({"claims": 3}, "3 fraction points in a game, and this one has 3"),
        ({"luck": 0}, "at least 1 free luck"),
        ({"experience": Experience(10, date(2023, 3, 1))}, "10 levels, and a year of play since 2023-03-01"),
    ],
)
def test_a_refused_claim_names_the_rule_and_the_numbers(change, sentence):
    assert sentence in refusal(replace(NOVICE, **change).luck_spent, 1)


@pytest.mark.parametrize(
    ("mentor_xp", "bonus_at", "share", "bonus"),
    [
        (40, "mentor", 0, 0),
        (103, "mentor", 1, 0),
        (199, "mentor", 49, 0),
        (200, "mentor", 50, 100),
        (900, "mentor", 400, 100),
        (299, "share", 99, 0),
        (300, "share", 100, 100),
    ],
)
def test_the_share_and_the_bonus_for_a_target_of_100(mentor_xp, bonus_at, share, bonus):
    sharing = Sharing(mentor_xp, 100, bonus_at)
    assert (sharing.share, sharing.bonus, sharing.xp) == (share, bonus, share + bonus)


@pytest.mark.parametrize(
    ("rule", "good", "bad"),
    [
        ("statistics", [list("ABC"), list("ABCDEFGHIJKL")], [list("AB"), list("ABCDEFGHIJKLM"), list("ABa"), "ABC"]),
        ("statistics", [["Sixth Sense", "Élan", "Wit"]], [["A", "B", name] for name in ("Stop", "Age", "Credits", "")]),
        ("full_dice", ["1d30", "2d6+6"], ["6d6", "1d6-1", "banana"]),
        ("extras_from", ["earned"], ["spent"]),
        ("reroll_stands_below", [5, 6], [4, 7]),
        ("starting_spe", [0, 100], [-1, 101, 1.5]),
        ("spe_costs", [{"array": 0}, {"full": 2}], [{"basic": 1}, {"full": 0}, {"array": -1}, [1]]),
        ("luck_per_game", [0, 100], [-1, 101]),
        ("protege_bonus_at", ["share"], ["never"]),
        ("fractions_per_spe", [1, 100, None], [0, 101]),
    ],
)
def test_the_range_of_each_house_rule(rule, good, bad):
    for value in good:
        problems.read(HouseRules, {rule: value})
    for value in bad:
        assert rule in refusal(problems.read, HouseRules, {rule: value})


def test_full_costs_1_when_left_out_and_nothing_costs_without_points():
    rules = HouseRules(spe_costs={"array": 2})
    assert [rules.cost_of(name) for name in rules.allowed_methods] == [0, 2, 0, 1]
    rules = HouseRules(spe_costs={"array": 2}, points=False)
    assert {name: rules.cost_of(name) for name in rules.allowed_methods} == {"lifepath": 0, "array": 0}
    assert "needs another method" in refusal(problems.read, HouseRules, {"points": False, "methods": ["basic", "full"]})
