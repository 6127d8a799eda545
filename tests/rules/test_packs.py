import pytest
import yaml

from tests.rules.table import LIFEPATH, navy, read_pack, refusal

FLIGHT = "careers.0.assignments.0"
GONE = object()


def edited(pack, path, value):
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    holder = pack
    for key in parents:
        holder = holder[key]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return pack


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("careers", [], "careers: This needs at least 1, and has 0."),
        ("careers", GONE, "careers: This is required."),
        (
            f"{FLIGHT}.training",
            [],
            "careers › Navy › assignments › Flight › training: This needs at least 1, and has 0.",
        ),
        (
            f"{FLIGHT}.training.1",
            "Gunery +1",
            "careers › Navy › assignments › Flight › training › no. 2: "
            "“Gunery” is not a skill or an attribute. Did you mean “Gunnery”?",
        ),
        (
            "careers.0.application.attribute",
            "Witz",
            "careers › Navy › application › attribute › no. 1: “Witz” is not an attribute. Did you mean “Wits”?",
        ),
        ("careers.0.mishap", [], "careers › Navy › mishap: “mishap” is not known here. Did you mean “mishaps”?"),
        (
            "careers.0.mishaps",
            GONE,
            "careers › Navy: Flight has a risk check, so the career needs at least one mishap that is not hidden.",
        ),
        ("careers.1.name", "NAVY", "careers › NAVY: “NAVY” is here twice. Rename or remove one."),
        ("schools.0.years", "four", "schools › University › years: This should be a whole number."),
        ("events.0.title", GONE, "events › no. 1 › title: This is required."),
    ],
)
def test_a_problem_is_told_with_its_place_by_name(pack, path, value, message):
    assert refusal(read_pack, edited(pack, path, value)) == message


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("format", 2, "at most 1"),
        ("method", "array", "'lifepath'"),
        ("careers.0.training", ["Wits +1"], "leaves its training to them"),
        ("careers.0.application.skill", "Pilto", "Did you mean “Pilot”?"),
        ("careers.0.application.difficulty", "rutine", "Did you mean “routine”?"),
        ("careers.0.application.difficulty", "hard", "easy, routine, risky"),
        ("careers.0.events.0.choices.0.check", GONE, "needs a check to decide it"),
        ("careers.0.events.0.choices.1.label", "go in after them", "is here twice"),
        ("careers.1.name", "University", "their names must differ"),
        ("careers.1.name", "Wits", "their names must differ"),
        ("careers.1.name", "D" * 101, "the limit is 100"),
        ("careers.1.formerly", "Navy", "is here twice"),
        ("schools.0.application_bonus", {"Navvy": 2}, "not a career. Did you mean “Navy”?"),
        ("schools.0.honours_margin", GONE, "Honours need an honours_margin"),
        ("events.0.when", "often", "'accepted', 'refused' or 'term'"),
        ("events.0.text", "a\0b", "cannot be stored"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(pack, path, value, reason):
    assert reason in refusal(read_pack, edited(pack, path, value))


@pytest.mark.parametrize("name", ["Strength", "Empathy", "credits", "Age", "C++"])
@pytest.mark.parametrize("key", ["name", "formerly"])
def test_a_skill_cannot_take_a_name_that_effects_would_misread(pack, key, name):
    pack["skills"].append({"name": "Lifting", key: name})
    assert "Choose another name" in refusal(read_pack, pack)


@pytest.mark.parametrize("data", [None, [], 7, "a pack", {}])
def test_something_that_is_no_pack_is_refused(data):
    assert refusal(read_pack, data) in ("This should be a set of keys with values.", "careers: This is required.")


def test_problems_are_told_together_up_to_fifty(pack):
    navy(pack)["entry"] = ["Juggling +1"] * 53
    lines = refusal(read_pack, pack).splitlines()
    assert (len(lines), lines[-1]) == (51, "And 3 more problems.")


def test_a_pack_is_read_as_people_write_yaml(pack):
    navy(pack).update(
        yaml.safe_load("""
            entry:
              - gear: Sea chest
              - +1 str
            Formerly: 1984
            mishaps: You are cashiered.
            text:
        """)
    )
    career = read_pack(pack).careers[0]
    assert (career.entry, career.formerly, career.text) == (("gear: Sea chest", "Strength +1"), ("1984",), "")
    assert career.mishaps[0].text == "You are cashiered."


def test_a_pack_may_use_the_campaigns_word_for_money(pack):
    navy(pack)["entry"] = "marks +5"
    assert read_pack(pack, money="marks").careers[0].entry == ("credits +5",)


def test_a_stored_pack_reads_back_the_same(pack):
    saved = read_pack(pack)
    assert LIFEPATH.pack_type.model_validate_json(saved.model_dump_json()) == saved
    assert read_pack(saved.model_dump(mode="json")) == saved
