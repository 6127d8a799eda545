"""A death, and all that follows from it."""

import pytest

from tests.array.table import start
from tests.table import nothing_changes, ok, refusal, words


def rewind_the_death(life):
    return life.rule("rewind", number=life.journal[-1]["number"])


@pytest.mark.parametrize("ruling", [{"ruling": "die", "note": "Lost"}, {"ruling": "effects", "effects": ["die"]}])
def test_the_sheet_and_story_stay_and_the_gm_can_rewind(table, ada, ruling):
    before = ada.act("earn", amount=5).sheet
    page = words(table.ben.visit(ada.rule(**ruling).url("sheet")))
    assert (ada.status, ada.sheet["credits"], "Life story" in page, "Dead" in page) == ("dead", 5, True, True)
    assert ruling.get("note", "") in page
    assert ok(table.ann.get(f"{ada.route}actions/"))["results"] == []
    assert "Ada is dead" in refusal(ada.try_act("pay", amount=1))
    assert (rewind_the_death(ada).status, ada.sheet) == ("approved", before)


def test_the_dead_gain_nothing_from_the_gm(table):
    cog = start(table, table.ann).until("review").rule("approve").rule("die")
    rulings = {"level": {"level": 2}, "train": {"name": "Alchemy"}, "grant_ability": {"name": "Light Feet"}}
    with nothing_changes():
        for ruling, details in rulings.items():
            assert "is dead" in refusal(cog.try_ruling(ruling, **details)), ruling


def test_requests_lapse_and_no_more_are_made(books, odo):
    books.ask(odo, amount=1, text="A horse")
    odo.rule("die")
    assert (books.pending(), books.player("Ben")["spe_reserved"]) == ([], 0)
    assert "dead" in refusal(books.try_ask(odo, amount=1, text="A hearse"))


def test_the_dead_come_to_no_later_game_and_stay_at_their_last(table, books, ada, odo):
    last = books.game(odo)
    odo.rule("die")
    assert "Odo is dead" in refusal(
        table.gm.post(f"{table.route}games/", {"date": "2024-04-01", "characters": [odo.id]})
    )
    corrected = ok(table.gm.patch(f"games/{last['id']}/", {"characters": [odo.id, ada.id]}))
    assert sorted(corrected["characters"]) == [ada.id, odo.id]


def test_a_drafts_death_gives_back_the_free_roll_but_no_spe(books):
    books.start("basic").rule("die")
    full = books.start("full")
    books.decide()
    full.rule("die")
    assert (books.player()["free_roll"], books.player()["spe"], books.start("basic").status) == (True, 2, "draft")


def test_only_an_approved_characters_levels_still_count(table, books, odo):
    odo.rule("level", level=4).rule("die")
    books.start("basic", table.ben).rule("die")
    assert books.player("Ben")["levels"] == 4


def test_a_mentors_death_ends_the_sharing_and_a_rewind_resumes_it(books, odo):
    books.award("xp", 1000, character=odo.id)
    protege = books.protege_of(odo)
    books.award("xp", 200, character=odo.id)
    odo.rule("die")
    books.award("xp", 200, character=odo.id)
    assert protege.look().sheet["xp"] == 100
    rewind_the_death(odo)
    assert protege.look().sheet["xp"] == 200
