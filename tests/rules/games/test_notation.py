import pytest

from rules.notation.dice import parse, parse_several
from rules.notation.doubts import FromAPage, Pasted
from rules.notation.rolls import Dice
from tests.rules.games.playing import custom, person, warnings_of
from tests.rules.table import refusal, showing


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("4d6 keep highest 3", [1, 2, 3, 4], 9),
        ("5d6 keep lowest 2", [6, 2, 3, 4, 5], 5),
        ("1d20+5 adv", [3, 12], 17),
        ("d20 dis", [3, 12], 3),
        ("3d6*10", [1, 2, 3], 60),
        ("3d6x10", [1, 2, 3], 60),
        ("3d6×10", [1, 2, 3], 60),
        ("(2d6+6)*5", [1, 2], 45),
        ("1d20--2", [7], 9),
        ("4d6r1kh3", [1, 2, 3, 4, 6], 13),
        ("4d6ro1", [1, 2, 3, 4, 1], 10),
        ("3d6rr1", [1, 2, 3, 1, 1, 5], 10),
        ("1d6!", [6, 6, 2], 14),
        ("/r 1d20", [7], 7),
        ("/roll 1d20", [7], 7),
        ("!r 1d20", [7], 7),
        ("[[1d20]]", [7], 7),
        ("1d20 # stealth", [7], 7),
        ("1d8[fire]", [7], 7),
    ],
)
def test_a_roll_is_read_as_players_write_it_and_shows_every_face(notation, faces, total):
    (roll,) = Dice(showing(), typed=faces).roll(parse(notation))
    assert (roll.total, [die.face for die in roll.dice]) == (total, faces)


def test_a_die_explodes_at_most_twenty_times():
    (roll,) = Dice(lambda sides: sides - 1).roll(parse("1d6!"))
    assert roll.total == 6 * 21


def test_faces_rolled_again_follow_their_own_pools_first_faces():
    (roll,) = Dice(showing(1, 2, 5, 3)).roll(parse("2d6r1+1d4"))
    assert [(die.sides, die.face) for die in roll.dice] == [(6, 1), (6, 2), (6, 5), (4, 3)]


def test_several_rolls_are_never_one_sum():
    times, notation = parse_several("6#3d6")
    assert (times, notation.die_sides) == (6, [6, 6, 6])
    assert refusal(parse, "6#3d6")


@pytest.mark.parametrize(
    "notation", ["4d6H", "4d6L", "5", "3d0", "2d6kh3", "101d6", "1d1001", "1d6 banana", "1d6" + "+1" * 99]
)
def test_anything_else_is_refused(notation):
    assert refusal(parse, notation)


def test_in_a_file_a_dash_lowers_the_skill_with_a_warning():
    assert "Pilot-1" in " ".join(warnings_of(custom(steps="Pilot-1")))
    assert person(steps="Pilot 3, Pilot-1")["skills"] == {"Pilot": 2}


def test_a_page_asks_what_a_dash_means():
    assert "Pilot 1" in refusal(person().give, FromAPage("Pilot-1"))


def test_in_pasted_text_a_dash_gives_the_level():
    assert person().give(Pasted("Pilot-1"))["skills"] == {"Pilot": 1}


@pytest.mark.parametrize("typed", [str, FromAPage, Pasted])
def test_a_dash_and_zero_is_level_zero_everywhere(typed):
    assert person().give(typed("Pilot-0"))["skills"] == {"Pilot": 0}


@pytest.mark.parametrize("effect", ["Pilot-0", "Pilot -1", "Wits-1", "gear: Rope, long"])
def test_a_clear_effect_brings_no_warning(effect):
    assert warnings_of(custom(steps=f"'{effect}'")) == []


def test_text_that_ends_like_another_effect_is_warned_of_and_asked_about():
    line = "gear: Rope, credits +500"
    assert "credits +500" in " ".join(warnings_of(custom(steps=f"'{line}'")))
    assert "credits +500" in refusal(person().give, FromAPage(line))
    assert person().give(line)["gear"] == ["Rope, credits +500"]


def test_a_gears_name_ends_only_at_an_or_before_a_whole_effect():
    assert person().give("gear: Rope or chain or credits +500").labels == ["gear: Rope or chain", "credits +500"]
