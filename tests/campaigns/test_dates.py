from datetime import date

import pytest

from campaigns import dates
from rules.notation.errors import RuleError


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("2024-03-04", "dmy"),
        ("2024.3.4 19:30", "mdy"),
        ("04/03/2024", "dmy"),
        ("4. 3. 24", "dmy"),
        ("3-4-24", "mdy"),
        ("4 March 2024", "mdy"),
        ("Mar 4, 2024", "dmy"),
    ],
)
def test_the_fourth_of_march(typed, order):
    assert dates.read(typed, order) == date(2024, 3, 4)


@pytest.mark.parametrize(
    ("typed", "order"), [("2024-13-05", "dmy"), ("25/03/2024", "mdy"), ("03/25/2024", "dmy"), ("March 2024", "dmy")]
)
def test_the_parser_is_not_let_guess(typed, order):
    with pytest.raises(RuleError, match="is not a date"):
        dates.read(typed, order)
