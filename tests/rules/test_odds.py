from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.notation.dice import parse
from rules.notation.odds import at_least, distribution
from rules.notation.rolls import read_faces
from rules.notation.words import percent


@pytest.mark.parametrize(
    "typed",
    ["d20", "d%", "3d6+20", "1d20-1d4", "2D+1", "d66", "d8-d66", "4d6H3", "4d6dh1", "2d20kl", "d6-3d4k2", "2d1"],
)
def test_the_odds_are_those_of_trying_every_throw(typed):
    notation = parse(typed)
    throws = list(product(*(range(1, sides + 1) for sides in notation.die_sides)))
    totals = Counter(read_faces([notation], faces, typed=True)[0].total for faces in throws)
    assert distribution(notation) == {total: Fraction(ways, len(throws)) for total, ways in totals.items()}


def test_a_d66_has_36_results():
    assert set(distribution(parse("d66"))) == {10 * tens + units for tens in range(1, 7) for units in range(1, 7)}


@pytest.mark.parametrize(("needed", "chance"), [(-3, 1), (1, 1), (11, 0.5), (20, 0.05), (21, 0)])
def test_the_chance_of_at_least_a_number(needed, chance):
    assert at_least(parse("d20"), needed) == chance


@pytest.mark.parametrize(
    "typed", ["100d1000", "2d1000", "19d66", "2d1000k1", "100d11k99", "50d21kl49", "10d100k9", "50d9k49+50d9k49"]
)
def test_odds_that_would_keep_a_page_waiting_are_not_given(typed):
    assert at_least(parse(typed), 10) is None


@pytest.mark.parametrize("typed", ["d1000", "2d100kh", "10d10k5", "20d6"])
def test_large_but_likely_dice_have_odds(typed):
    assert sum(distribution(parse(typed)).values()) == 1


def test_a_check_with_no_odds_can_still_be_rolled(adult):
    adult.house_rule(check_dice="2d1000")
    assert adult.options["Navy"].odds is None
    assert adult.choose("Navy").roll(5, 5).offered == ["Flight", "Engines", "Deck"]


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.55, "55%"), (0.999, ">99%"), (1, "100%")])
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert percent(chance) == shown
