import pytest

from tests.rules.table import grown, refusal


@pytest.fixture
def student(adult):
    return adult.choose("University").roll(10)


def test_entry_effects_come_before_graduation_and_the_years_after(student):
    assert (student.skills["Science"], student.step, student.age) == (0, "roll_graduation", 18)
    assert (student.roll(10).age, student.step, student.timeline) == (22, "path", [("school", 18, 4)])


@pytest.mark.parametrize(
    ("face", "science", "education", "computers"), [(9, 0, 10, 0), (10, 1, 12, 0), (14, 1, 12, 0), (15, 1, 12, 1)]
)
def test_graduates_gain_and_honours_add_to_it(student, face, science, education, computers):
    student.roll(face)
    gained = (student.skills["Science"], student.scores["Education"], student.skills["Computers"])
    assert gained == (science, education, computers)
    assert student.numbers["schools"] == [{"name": "University", "graduated": face >= 10, "honours": face >= 15}]


def test_a_school_with_no_margin_gives_no_honours(adult):
    assert not adult.choose("Military Academy").roll(20).roll(20).life.schools[0].honours


def test_failing_to_graduate_takes_the_years_and_gives_no_bonus(student):
    assert (student.roll(1).age, student.options["Navy"].attempt.bonus) == (22, 0)


def test_a_graduate_has_a_bonus_on_every_later_application_to_the_careers_named(student):
    assert student.roll(10).options["Military Academy"].attempt.bonus == 0
    assert student.choose("Navy").roll(7).step == "path"
    assert student.choose("Navy").roll(8).step == "assignment"


def test_two_schools_bonuses_add(student):
    student.roll(10).choose("Military Academy").roll(15).roll(10)
    assert student.options["Navy"].attempt.bonus == 2 + 3


def test_schools_take_applications_up_to_23(adult):
    assert "University" in adult.give("age +5").offered
    assert "University" not in adult.choose("University").roll(1).offered
    assert "up to age 23" in refusal(adult.choose, "University")


def test_a_school_is_offered_only_if_its_years_fit():
    late = grown(23).choose("Education")
    assert "University" in late.offered
    assert "Takes 4 years, with only 3 left" in refusal(late.choose("Education").choose, "University")


@pytest.mark.parametrize("face", [1, 20])
def test_a_school_is_attended_once_pass_or_fail(student, face):
    assert "Already attended" in refusal(student.roll(face).choose, "University")


def test_a_school_once_begun_is_played_out_but_its_years_stop_at_the_starting_age(student):
    assert student.give("age +19", "leave career").step == "roll_graduation"
    assert (student.roll(10).age, student.step, student.skills["Science"]) == (38, "submit", 1)
    assert student.timeline == [("event", 18, 19), ("school", 37, 1)]
