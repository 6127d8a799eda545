import pytest

from rules.house_rules import HouseRules
from rules.schema import problems
from tests.rules.table import refusal


def read(**rules):
    return problems.read(HouseRules, rules)


def test_the_defaults():
    rules = HouseRules()
    assert (rules.dice, rules.gm_moments, rules.health_from, rules.money) == ("server", "terms", "scores", "credits")
    assert (rules.check_dice, rules.untrained_penalty, rules.skill_cap, rules.term_years) == ("1d20", 4, 6, 4)


@pytest.mark.parametrize(
    ("name", "least", "most"), [("untrained_penalty", 0, 10), ("skill_cap", 1, 20), ("term_years", 2, 8)]
)
def test_numbers_keep_to_their_range(name, least, most):
    assert [getattr(read(**{name: value}), name) for value in (least, str(most))] == [least, most]
    assert refusal(read, **{name: least - 1}) == f"{name}: This should be at least {least}."
    assert refusal(read, **{name: most + 1}) == f"{name}: This should be at most {most}."


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"methods": []}, "needs at least 1"),
        ({"dice": "loaded"}, "'server' or 'table'"),
        ({"check_dice": "4d6H"}, "is not understood"),
        ({"term_years": True}, "whole number"),
        ({"term_years": 2.5}, "whole number"),
        ({"money": " "}, "cannot be empty"),
        ({"money": "age"}, "could not be used in an effect"),
        ({"money": "C++"}, "could not be used in an effect"),
        ({"skill_capp": 3}, "Did you mean “skill_cap”?"),
    ],
)
def test_a_rule_that_cannot_be_played_is_refused(rules, reason):
    assert reason in refusal(read, **rules)


def test_a_change_applies_from_the_next_step(adult):
    assert adult.choose("Navy").house_rule(check_dice="3d6").prompt.dice == ("3d6",)


def test_a_change_never_alters_what_was_rolled_or_gained(adult):
    before = adult.enlist().serve(20).life
    assert adult.house_rule(skill_cap=1, term_years=2, check_dice="1d4", money="marks").life == before
