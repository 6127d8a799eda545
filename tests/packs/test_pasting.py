"""Lists, tables and careers, pasted as people have them."""

from random import Random

import pytest

from packs.editor.open_pack import OpenPack
from packs.editor.pastes import Paste
from rules.notation.errors import RuleError
from tests.packs.pastes import CAREERS, EVERY
from tests.table import nothing_changes, ok, refusal, small_pack, words

POST = CAREERS["a forum post"][0].replace("Trade", "Mule talk")
SAVINGS = {
    "as typed": str,
    "with Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "with a mark in front and spaces behind": lambda text: "\ufeff" + text.replace("\n", " \n") + "\n\n",
}


@pytest.fixture
def pack(whole_table):
    return OpenPack.of(whole_table.gm.seat, "lifepath")


@pytest.fixture
def whole_table(table):
    ok(table.gm.post(f"{table.route}packs/lifepath/imports/", {"text": SKILLS, "merge": True}))
    return table


SKILLS = "skills: [Driving, Survival, Leadership, Streetwise, Trade, Deception, Melee, Firearms, Pilot, Tactics, Law]"


@pytest.mark.parametrize("saving", SAVINGS)
def test_each_paste_is_read_rightly_and_what_is_left_over_is_named(pack, saving):
    read = {name: Paste(pack, path, SAVINGS[saving](text)).reading for name, (path, text, _, _) in EVERY.items()}
    found = {name: (each.entries, sorted({left.line for left in each.left_over})) for name, each in read.items()}
    assert found == {name: (entries, left_over) for name, (_, _, entries, left_over) in EVERY.items()}


def test_a_mangled_paste_is_read_or_refused_in_a_sentence(pack):
    random, outcomes = Random(7), set()
    for path, text, _, _ in EVERY.values():
        for _ in range(12):
            pieces = text.split(cut := random.choice(["\n", " ", "\t", "|", "]"]))
            for _ in range(3):
                at = random.randrange(len(pieces))
                pieces[at] = random.choice(["", "1", "**", "-", "|", ":", random.choice(pieces)])
            mangled = cut.join(pieces)
            try:
                reading = Paste(pack, random.choice([path, path, "careers", "tables"]), mangled).reading
            except RuleError:
                continue
            outcomes.add(bool(reading.entries))
            assert all(1 <= each.line <= len(mangled.splitlines()) for each in reading.left_over), mangled
    assert outcomes == {True, False}


def test_a_preview_changes_nothing_and_offers_the_unknown_skills(whole_table, editor):
    with nothing_changes():
        seen = editor.edit("paste", "careers", text=POST, preview=True)
        assert "ask for unknown skills to be added" in refusal(editor.try_edit("paste", "careers", text=POST))
    assert (seen["unknown_skills"], [each["line"] for each in seen["left_over"]]) == (["Mule talk"], [1, 18])
    editor.edit("paste", "careers", text=POST, add_skills=True)
    assert (editor.names("careers")[-1], editor.names("skills")[-1]) == ("Carter", "Mule talk")


def test_the_page_adds_only_what_its_preview_showed(whole_table, editor):
    url = editor.url("pack-paste", "careers")
    form = {"revision": editor.revision, "text": POST, "add_skills": "on"}
    shown = editor.gm.send(url, form)
    assert "Line 18 Comments welcome! It stands outside the list." in words(shown)
    form["confirm"] = shown.context["fingerprint"]
    with nothing_changes():
        assert "has changed since that preview" in words(editor.gm.send(url, form | {"text": f"{POST}\nBye"}), 409)
    assert editor.gm.send(url, form).status_code == 302
    assert editor.names("careers")[-1] == "Carter"


def test_a_preview_says_how_tables_were_read_in_the_games_own_words(table, editor):
    table.publish(small_pack() | {"game": {"money": "pips"}})
    text = "Pips\tPurse\n1-9\tGain 1d6 pips\n10+\tEmpty\n\nd2\tSign\tTemper\n1\tOwl\tShy\n2\tFox\tSly"
    text += "\n\nStall\nChalk 1p\nTwine 40 pips"
    page = words(editor.gm.send(editor.url("pack-paste", "tables"), {"revision": editor.revision, "text": text}))
    assert "“Purse” is not rolled. Its row is looked up by pips." in page
    assert "“Sign” and “Temper” are read as a table each." in page
    assert "Effects pips +1d6" in page
    assert "Purse Dice pips" in page
    assert "Twine Effects gear: Twine Cost 40" in page
    assert "Name | Text" not in words(editor.gm.visit(editor.url("pack-list", "tables")))


def test_a_row_missing_from_a_table_of_two_numbers_is_named(pack):
    text = "Wits\tAgility\tTrade\n1\t1\tCooper\n2\t1\tCarter\n2\t2\tClerk"
    assert "Nothing is given for 12-20" in Paste(pack, "tables", text).problems[0]


def test_a_paste_past_the_limit_is_refused(editor):
    with nothing_changes():
        assert "the limit is" in refusal(editor.try_edit("paste", "skills", text="a\n" * 10_001))
