import pytest

from rules.notation.dice import parse
from rules.notation.rolls import Dice
from tests.rules.table import Table, refusal, showing


def rolled(notation, *faces):
    (roll,) = Dice(showing(), typed=faces).roll(parse(notation))
    return roll


@pytest.mark.parametrize(
    ("notation", "sides", "faces", "total"),
    [
        ("3d6", [6, 6, 6], [1, 2, 6], 9),
        ("d20", [20], [17], 17),
        ("d%", [100], [100], 100),
        ("3d6+20", [6, 6, 6], [1, 1, 1], 23),
        ("1d20-1d4", [20, 4], [2, 4], -2),
        ("1d6+-1", [6], [4], 3),
        ("2+1d6+3", [6], [4], 9),
        ("2D", [6, 6], [6, 5], 11),
        ("2D+1", [6, 6], [6, 5], 12),
        ("d66", [6, 6], [3, 5], 35),
        ("2d66", [6, 6, 6, 6], [1, 2, 6, 1], 73),
        (" 3 D 6 + 2 ", [6, 6, 6], [1, 2, 3], 8),
        ("1d6−1", [6], [4], 3),
        ("1d6–1", [6], [4], 3),
        ("4d6-L+2", [6, 6, 6, 6], [1, 2, 3, 4], 11),
    ],
)
def test_sums_of_dice_and_numbers(notation, sides, faces, total):
    assert (parse(notation).die_sides, rolled(notation, *faces).total) == (sides, total)


@pytest.mark.parametrize(
    "notation",
    ["4d6H3", "4d6kh3", "4d6k3", "4d6dl1", "4d6dl", "4d6d1", "4d6pl1", "4d6-L", "4d6−l", "4d6 drop lowest", "4D6KH3"],
)
def test_ways_to_lose_the_lowest_die(notation):
    roll = rolled(notation, 5, 1, 6, 3)
    assert (roll.total, roll.reading) == (14, "the highest three of four 6-sided dice")


@pytest.mark.parametrize("notation", ["4d6L3", "4d6kl3", "4d6dh1", "4d6dh", "4d6ph1", "4d6-H", "4d6 drop highest"])
def test_ways_to_lose_the_highest_die(notation):
    roll = rolled(notation, 5, 1, 6, 3)
    assert (roll.total, roll.reading) == (9, "the lowest three of four 6-sided dice")


@pytest.mark.parametrize(
    ("notation", "total"), [("2d20kh", 15), ("2d20k", 15), ("2d20L1", 4), ("2d20kl1", 4), ("2d20kl", 4)]
)
def test_advantage_and_disadvantage(notation, total):
    assert rolled(notation, 4, 15).total == total


@pytest.mark.parametrize(("notation", "total"), [("4d6dl2", 11), ("4d6dh2", 4), ("4d6 drop lowest 2", 11)])
def test_more_than_one_die_may_be_dropped(notation, total):
    assert rolled(notation, 5, 1, 6, 3).total == total


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("4d6H", "“h” is not understood: some sites keep"),
        ("4d6L", "“l” is not understood: some sites keep"),
        ("4d6L+1", "some sites keep"),
        ("", "no dice"),
        ("7", "no dice"),
        ("0d6", "“0d6” rolls no dice"),
        ("3d0", "“3d0” is not possible"),
        ("d", "neither how many dice nor how many sides"),
        ("4d6H5", "keeps more dice than it rolls"),
        ("4d6k0", "keeps no dice"),
        ("4d6dl4", "keeps no dice"),
        ("d66k1", "needs both of its dice"),
        ("3d6!!", "“!” is not understood"),
        ("3d6^2", "“^2” is not understood"),
        ("3d6+", "“+” is not understood"),
        ("3d6 fire", "“fire” is not understood"),
        ("{3d6}", "“{3d6}” is not understood"),
        ("1.5d6", "“.5d6” is not understood"),
        ("4d6k3k2", "“k2” is not understood"),
        ("2d6 3", "“6 3” is not understood"),
        ("1d6+1000000001", "at most 1,000,000,000"),
    ],
)
def test_anything_else_is_refused_with_the_part_at_fault(notation, reason):
    assert reason in refusal(parse, notation)


@pytest.mark.parametrize(
    ("most", "too_much", "limit"),
    [
        ("100d6", "101d6", "100 dice"),
        ("50d6+50d4", "50d6+51d4", "100 dice"),
        ("50d66", "51d66", "100 dice"),
        ("d1000", "d1001", "1,000 sides"),
        ("1d10" + "+1" * 98, "1d100" + "+1" * 98, "200 characters"),
    ],
)
def test_each_limit_may_be_reached_but_not_passed(most, too_much, limit):
    assert parse(most).text == most
    assert limit in refusal(parse, too_much)


def test_a_roll_shows_its_reading_and_every_face():
    roll = rolled("4d6H3-1d4+2", 2, 6, 2, 5, 3)
    assert roll.reading == "the highest three of four 6-sided dice, minus one 4-sided die, plus 2"
    assert [die.face for die in roll.dice] == [2, 6, 2, 5, 3]
    assert (roll.in_words, roll.total) == ("2, 6, 5, 3; dropped 2", 12)


def test_the_server_can_roll_the_lowest_and_the_highest_face():
    (low,), (high,) = (Dice(chance).roll(parse("d20+d6")) for chance in (lambda sides: 0, lambda sides: sides - 1))
    assert (low.total, high.total, high.typed) == (2, 26, False)


def test_faces_cannot_be_typed_where_the_server_rolls(adult):
    assert "the server rolls" in refusal(adult.choose("Navy").type_faces, 20)


def test_faces_rolled_at_the_table_are_marked_as_typed(adult):
    adult.house_rule(dice="table").choose("Navy").type_faces(20)
    assert (adult.step, adult.turn.throws[0].roll.typed) == ("assignment", True)


def test_with_table_dice_the_server_may_still_be_asked(adult):
    adult.house_rule(dice="table").choose("Navy").type_faces()
    assert adult.turn.throws[0].roll.typed is False


@pytest.mark.parametrize(
    ("faces", "reason"),
    [
        ([1, 2], "needs 3 faces, not 2"),
        ([1, 2, 3, 4], "needs 3 faces, not 4"),
        ([1, 2, 7], "cannot show “7”"),
        ([0, 2, 3], "cannot show “0”"),
    ],
)
def test_typed_faces_are_checked_for_count_and_range(faces, reason):
    assert reason in refusal(Table(dice="table").until("roll_start_age").type_faces, *faces)


def test_faces_typed_for_a_choice_are_refused(adult):
    adult.house_rule(dice="table")
    assert "not a roll" in refusal(adult.answer, "Navy", Dice(showing(), typed=[20]))
