"""Requests, what they buy, and reversals."""

from django.urls import reverse

from tests.points.books import scores
from tests.table import nothing_changes, ok, refusal, words


def buy(books, hero, buys, **details):
    request = books.decide(books.ask(hero, price=books.price(buys), **details))
    hero.look()
    return {"id": request["entry"]}


def test_a_request_reserves_its_cost_until_it_is_closed(table, books, odo):
    first = books.ask(odo, amount=2, text="A horse")
    sentence = "This costs 2 SPE, and Ann has 3, of which 2 is reserved for pending requests."
    assert refusal(books.try_ask(odo, amount=2, text="A mule")) == sentence
    books.award("spe", -2, player="Ann")
    with nothing_changes():
        assert "Ann has 1 SPE, and this takes 2" in refusal(books.try_decide(first))
    odo.rule("retire")
    assert (books.pending(), books.player()["spe_reserved"]) == ([], 0)


def test_a_reversal_takes_back_what_was_bought_only_if_asked(table, books, odo):
    kept = buy(books, odo, "attribute", attribute="str")
    ok(books.try_reverse(kept), 201)
    assert "only once" in refusal(books.try_reverse(kept))
    page = reverse("reverse-entry", args=[buy(books, odo, "attribute", attribute="Strength")["id"]])
    assert (scores(odo)[0], books.player()["spe"]) == (12, 1)
    assert "It bought: Strength +1. Take that back too Strength -1" in words(table.gm.visit(page))
    assert table.gm.send(page, {"take_back": "on"}).status_code == 302
    assert (scores(odo.look())[0], books.player()["spe"]) == (11, 3)
    odo.give("Strength +19")
    request = books.ask(odo, price=books.price("attribute"), attribute="Strength")
    with nothing_changes():
        assert "would change nothing" in refusal(books.try_decide(request))


def test_money_is_taken_back_whatever_it_is_called_now(table, books, odo):
    table.house_rules(money="gold")
    line = {"name": "A purse", "amount": 1, "effects": ["gold +50"]}
    price = ok(table.gm.post(f"{table.route}prices/", line), 201)["id"]
    first, second = ({"id": books.decide(books.ask(odo, price=price))["entry"]} for _ in range(2))
    ok(books.try_reverse(first, take_back=True), 201)
    assert odo.look().sheet["credits"] == 50
    table.house_rules(money="crowns")
    ok(books.try_reverse(second, take_back=True), 201)
    assert odo.look().sheet["credits"] == 0


def test_a_bought_reroll_rewinds_to_its_roll_and_a_rewind_lists_what_it_undoes(table, books, adult):
    assert "failed a check" in refusal(books.try_ask(adult, price=books.price("reroll")))
    began = len(adult.journal) + 1
    buy(books, adult, "attribute", attribute="Wits")
    asked_at = adult.choose("Navy").step
    adult.roll(1)
    buy(books, adult, "reroll")
    assert (adult.step, books.player()["spe"]) == (asked_at, 0)
    before = books.entries()
    preview = words(table.gm.visit(reverse("rewind", args=[adult.id, began])))
    adult.rule("rewind", number=began)
    for said in (preview, adult.journal[-1]["text"]):
        assert ("Wits +1" in said, "Re-roll the last failed check" in said) == (True, True)
    assert (books.entries(), adult.sheet["attributes"]["wits"]) == (before, 10)


def test_a_rewind_lets_pending_requests_lapse(books):
    hero = books.rolled(*[10] * 6)
    request = books.ask(hero, amount=3, text="A horse")
    hero.rule("rewind", number=1)
    assert "lapsed already" in refusal(books.try_decide(request), 409)
    assert (books.player()["spe"], books.player()["spe_reserved"]) == (3, 0)


def test_an_exchange_is_made_and_reversed_whole(table, books):
    def held():
        return books.player()["spe"], books.player()["fraction_points"]

    route = f"{table.route}players/Ann/exchange/"
    books.award("fraction", 7, player="Ann")
    assert "cannot be exchanged" in refusal(table.ann.post(route))
    for rate in (4, 2):
        table.house_rules(fractions_per_spe=rate)
        ok(table.ann.post(route))
    assert refusal(table.ann.post(route)) == "This costs 2 fraction points, and Ann has 1."
    four, first_spe, _, second_spe = books.entries()[-4:]
    ok(books.try_reverse(second_spe), 201)
    assert held() == (4, 3)
    ok(books.try_reverse(four), 201)
    assert "only once" in refusal(books.try_reverse(first_spe))
    assert held() == (3, 7)


def test_what_zero_spe_characters_bring_in(table, books, odo):
    bens = books.finished(table.ben)
    books.decide(books.ask(bens, amount=1, text="A horse"))
    for amount, to in ((2, {"character": odo.id}), (5, {"character": bens.id}), (7, {"player": "Ann"})):
        books.award("spe", amount, **to)
    ok(books.try_reverse(books.award("spe", 9, character=odo.id)), 201)
    assert ok(table.ann.get(f"{table.route}takings/")) == {"zero_spe": 2, "paid": 5, "unnamed": 7}


def test_the_price_list_names_the_campaigns_own_money(books, table, odo):
    table.house_rules(money="gold")
    ok(table.gm.post(f"{table.route}prices/", {"name": "A purse", "amount": 1, "effects": ["gold +50"]}), 201)
    assert "gold +50" in words(table.gm.visit(table.url("prices")))
    assert "gold +50" in words(table.ann.visit(odo.url("spend")))
