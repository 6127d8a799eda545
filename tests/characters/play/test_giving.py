"""Gear and money on their way between characters and the hold."""

import pytest

from tests.characters.finished import picture
from tests.table import nothing_changes, ok, refusal, words


def hold(table):
    return ok(table.ben.get(f"{table.route}hold/"))


@pytest.fixture
def ada(ada):
    return ada.give("credits +100", "gear: Flare", "gear: Flare")


def test_a_gift_is_in_both_journals_with_who_made_it(table, ada, odo):
    ada.act("give", to=odo.id, name="flare", amount=2)
    assert (ada.sheet["gear"], odo.look().sheet["gear"]) == ([], ["Flare", "Flare"])
    assert [(life.journal[-1]["text"], life.journal[-1]["actor"]) for life in (ada, odo)] == [
        ("Gave Flare × 2 to Odo", "Ann"),
        ("Got Flare × 2 from Ada", "Ann"),
    ]
    assert "Got Flare × 2 from Ada" in ok(table.ben.get("notices/"))["results"][0]["text"]


def test_if_the_second_half_is_refused_the_first_is_not_made(ada, odo):
    odo.act("earn", amount=10**9)
    with nothing_changes():
        assert "Odo can have at most" in refusal(ada.try_act("give", to=odo.id, credits=1))


def test_only_another_living_character_that_the_table_knows_is_given_to(table, ada, odo):
    [hidden] = ok(table.gm.post(f"{table.route}npcs/", {"method": "basic"}), 201)["results"]
    draft = table.start(table.ann)
    odo.rule("die")
    with nothing_changes():
        said = {refusal(ada.try_act("give", to=to, credits=1)) for to in (ada.id, odo.id, hidden["id"], draft.id, 999)}
    assert len(said) == 1


def test_back_undoes_neither_half_nor_a_take(ada, odo):
    odo.act("earn", amount=1)
    ada.act("give", to=odo.id, credits=30)
    assert all("Back cannot undo" in refusal(life.look().try_back()) for life in (ada, odo))
    assert "Back cannot undo" in refusal(ada.act("give", to="hold", credits=5).act("take", credits=1).try_back())


def test_a_rewind_moves_a_gift_back_once(table, ada, odo):
    gave = ada.act("give", to=odo.id, credits=30).journal[-1]["number"]
    got = odo.journal[-1]["number"]
    ada.act("give", to="hold", name="Flare").rule("rewind", number=gave)
    assert (ada.sheet["credits"], odo.look().sheet["credits"], hold(table)["gear"]) == (100, 0, [])
    odo.rule("rewind", number=got)
    assert (ada.look().sheet["credits"], odo.sheet["credits"]) == (100, 0)


def test_a_rewind_is_refused_once_the_gift_is_spent(ada, odo):
    gave = ada.act("give", to=odo.id, credits=30).journal[-1]["number"]
    odo.act("pay", amount=1)
    with nothing_changes():
        assert "cannot be moved back. Odo has 29 credits" in refusal(ada.try_ruling("rewind", number=gave))


def test_the_gm_names_stocks_and_pictures_the_ship(table):
    route = f"{table.route}hold/"
    ok(table.gm.patch(route, {"name": "The Heron", "text": "Slow.", "gear": ["Flare"], "credits": 5}))
    ok(table.gm.post(f"{route}stock/", {"action": "add_gear", "name": "flare", "amount": 2}))
    assert table.gm.put(f"{route}picture/", picture(), content_type="image/png").status_code == 204
    assert hold(table) == {
        "name": "The Heron",
        "text": "Slow.",
        "gear": ["Flare"] * 3,
        "credits": 5,
        "has_picture": True,
    }
    assert table.ben.get(f"{route}picture/")["Content-Type"] == "image/jpeg"
    assert "The Heron Slow." in words(table.ben.visit(table.url("hold")))
    with nothing_changes():
        assert "has 5 credits" in refusal(table.gm.post(f"{route}stock/", {"action": "pay", "amount": 6}))


def test_a_page_that_offers_what_has_gone_says_so(table, ada, odo):
    ada.act("give", to="hold", name="Flare")
    odo.act("take", name="Flare")
    assert "no longer there" in words(table.ann.send(ada.url("take"), {"what": "gear:Flare"}), 400)
