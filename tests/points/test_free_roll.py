"""The free roll, and characters that cost SPE."""

import pytest

from tests.points.books import faces
from tests.table import nothing_changes, ok, refusal, words


def held(books):
    ann = books.player()
    return ann["spe"], ann["spe_reserved"], ann["free_roll"]


@pytest.fixture
def unpaid(books):
    """Ann has thrown her free character away, and asks for a full one."""
    books.start().discard()
    return books.start("full")


def test_only_the_gm_gives_it_back_after_a_free_rejection(table, books):
    books.start().rule("reject")
    with nothing_changes():
        assert "Your free roll is used" in refusal(books.try_start("basic"))
    assert "comes back when" in words(table.ann.visit(table.url("party")))
    for _ in range(2):
        ok(table.gm.patch(f"{table.route}players/Ann/", {"free_roll": True}))
    books.start().discard()
    assert held(books) == (3, 0, False)


def test_a_paid_rejection_gives_it_back_and_refunds_nothing(books, unpaid):
    assert (unpaid.step, held(books)) == ("spe_approval", (3, 1, False))
    books.decide()
    assert "Back cannot undo" in refusal(unpaid.look().try_back())
    assert "payment for a character" in refusal(unpaid.try_ruling("rewind", number=1))
    unpaid.discard()
    assert held(books) == (2, 0, True)


def test_a_character_that_is_never_paid_for_costs_nothing_and_gives_nothing(table, books, unpaid):
    endings = [
        lambda _: books.decide(approve=False),
        lambda _: ok(table.ann.post(f"requests/{books.pending()[0]['id']}/withdrawal/")),
        lambda hero: hero.discard(),
        lambda hero: hero.rule("reject"),
    ]
    for number, end in enumerate(endings):
        hero = books.start("full") if number else unpaid
        end(hero)
        assert (hero.look().status, held(books)) == ("rejected", (3, 0, False))


def test_a_rewind_before_the_payment_keeps_the_request(books, unpaid):
    assert refusal(unpaid.try_step())
    unpaid.rule("level", level=2).rule("rewind", number=1)
    books.decide()
    assert unpaid.look().step == "roll_statistics"


def test_a_refunded_character_does_not_count_as_paid(books, unpaid):
    ok(books.try_reverse({"id": books.decide()["entry"]}, take_back=True), 201)
    assert (unpaid.look().status, held(books)) == ("rejected", (3, 0, False))


@pytest.mark.parametrize(("currency", "comes_back"), [("spe", True), ("fraction", False)])
def test_any_spend_of_spe_makes_a_free_character_paid(books, currency, comes_back):
    books.award("fraction", 1, player="Ann")
    hero = books.start()
    books.decide(books.ask(hero, currency, amount=1, text="A horse"))
    hero.look().discard()
    assert books.player()["free_roll"] is comes_back


def test_an_approval_gives_it_back_but_not_a_proteges(books, odo):
    assert held(books) == (3, 0, True)
    books.start().discard()
    dropped = books.protege_of(odo)
    books.decide(books.ask(dropped, amount=1, text="A horse"))
    dropped.look().discard()
    books.finish(books.protege_of(odo))
    odo.look().give("Strength +1")
    assert held(books) == (0, 0, False)
    assert refusal(books.try_start("full")) == "This costs 1 SPE, and Ann has 0."


def test_a_gms_own_characters_cost_nothing(table, books):
    assert [books.start(name, table.gm).step for name in ("basic", "basic", "full")] == ["roll_statistics"] * 3


@pytest.mark.parametrize(("extras_from", "step"), [("balance", "swaps"), ("earned", "roll_extras")])
def test_which_spe_bring_the_extras(table, books, extras_from, step):
    table.house_rules(extras_from=extras_from)
    books.award("spe", 3, player="Ann")
    hero = books.start()
    books.decide(books.ask(hero, amount=1, text="A horse"))
    assert hero.look().roll(*faces(*[10] * 6)).step == step


def test_without_points_there_are_no_costs_and_no_books(table, books):
    table.house_rules(spe_costs={"lifepath": 2}, points=False)
    hero = books.start("lifepath")
    assert hero.step == "roll_attributes"
    assert "does not play" in refusal(books.try_start("basic", table.ben))
    for reply in (books.try_ask(hero, amount=1, text="A horse"), books.try_award("spe", 1, player="Ann")):
        assert "keeps no points" in refusal(reply)
    for url in (table.url("party"), hero.url("wizard"), hero.url("sheet")):
        page = table.ann.visit(url)
        assert ("SPE" in words(page), b"/points/" in page.content, b"/spend/" in page.content) == (False,) * 3
