from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Notice
from characters.models import Character
from tests.forms import Tab
from tests.points.books import ORDER
from tests.table import Life, nothing_changes, ok, refusal, words


def undo(table, route):
    """Holds every undoing to its preview, and to happening once."""
    with nothing_changes():
        preview = ok(table.gm.get(route))
    Notice.objects.all().delete()
    assert ok(table.gm.post(route)) == preview
    with nothing_changes():
        assert table.gm.post(route).status_code in (404, 409)
    return " ".join(preview["notes"])


def refused(table, route):
    with nothing_changes():
        sentence = refusal(table.gm.post(route))
        assert refusal(table.gm.get(route)) == sentence
    return sentence


def told(person):
    return [each.text for each in Notice.objects.filter(seat__user=person.user)]


def held(books, name="Ann"):
    player = books.player(name)
    return player["spe"], player["fraction_points"]


def xp(hero):
    return hero.look().sheet["xp"]


def award_at(books, game, currency, amount):
    ok(books.gm.post(f"games/{game['id']}/awards/", {"currency": currency, "amount": amount}))


def add(books, name, **facts):
    ok(books.gm.post(f"{books.route}players/", {"username": name, **facts}), 201)


def enter(books, player, name="Eve", **facts):
    body = {"player": player, "method": "basic", "name": name, "attributes": dict.fromkeys(ORDER, 9), **facts}
    return Life(books.table, books.gm, ok(books.gm.post(f"{books.route}characters/entered/", body), 201))


def joining(table, spare, kept):
    return f"{table.route}members/{spare}/join/{kept}/"


def test_a_duplicate_game_goes_with_its_claims_awards_and_shares(table, books, odo):
    table.house_rules(luck_refills=False)
    pia = books.finish(books.protege_of(odo), "Pia")
    first, second = books.game(odo), books.game(odo)
    for game in (first, second):
        books.claim(game, odo, 4)
        award_at(books, game, "xp", 100)
        award_at(books, game, "spe", 1)
    assert "1 claim and 2 awards" in undo(table, f"games/{second['id']}/reversal/")
    assert (held(books), xp(odo), xp(pia)) == ((3, 1), 100, 50)
    (left,) = ok(table.gm.get(f"{table.route}games/"))["results"]
    assert (left["id"], left["luck"][0]["luck_left"], left["warnings"]) == (first["id"], 14, [])
    (notice,) = told(table.ann)
    assert "Ann, SPE: 4 → 3" in notice
    assert "Pia, XP: 100 → 50" in notice
    assert told(table.ben) == []


def test_a_protege_goes_off_stage_again_with_its_only_game(table, books, odo):
    pia = books.finish(books.protege_of(odo), "Pia")
    books.award("xp", 100, character=odo.id)
    undo(table, f"games/{books.game(odo, pia)['id']}/reversal/")
    books.award("xp", 100, character=odo.id)
    assert xp(pia) == 100


def test_a_share_that_was_paid_out_at_a_later_game_stays_and_the_gm_is_told(table, books, odo):
    pia, game = books.finish(books.protege_of(odo), "Pia"), books.game(odo)
    award_at(books, game, "xp", 100)
    books.game(pia, date="2024-03-08")
    assert "Pia was paid a share" in undo(table, f"games/{game['id']}/reversal/")
    assert (xp(odo), xp(pia)) == (0, 50)


def test_a_game_whose_points_are_spent_is_not_undone(table, books, odo):
    game = books.game(odo)
    books.claim(game, odo)
    books.decide(books.ask(odo, "fraction", amount=1, text="A hint"))
    assert "from Ann, who has only 0 left" in refused(table, f"games/{game['id']}/reversal/")
    page = words(table.gm.visit(f"/games/{game['id']}/reversal/"))
    assert "who has only 0 left" in page
    assert "Yes, do it" not in page


def test_the_page_undoes_only_what_it_showed_and_only_once(table, books, odo):
    game = books.game(odo)
    url = f"/games/{game['id']}/reversal/"
    old = Tab(table.gm, url, "terms")
    books.claim(game, odo)
    with nothing_changes():
        assert "changed since you looked" in words(old.send(), 409)
    new = Tab(table.gm, url, "terms")
    assert [new.send().status_code, new.send().status_code] == [302, 302]
    assert [each["amount"] for each in books.entries(currency="fraction")] == [1, -1]


def test_a_second_game_on_one_day_is_warned_of(table, books, odo):
    assert books.game(odo)["warnings"] == []
    assert "Another game is recorded on 1 March 2024" in books.game(odo)["warnings"][0]
    tab = Tab(table.gm, table.url("games"), "game-on")
    with nothing_changes():
        assert "already recorded on 1 March 2024" in words(tab.show(tab.send(**{"game-on": "2024-03-01"})), 400)
    assert tab.send(**{"game-is_another": "on"}).status_code == 302
    assert table.campaign.games.count() == 3


def test_a_game_takes_no_claims_before_its_day(books, odo):
    today = timezone.localdate()
    assert "still to come" in refusal(books.try_claim(books.game(odo, date=str(today + timedelta(days=1))), odo))
    assert books.claim(books.game(odo, date=str(today)), odo) == 17


def test_a_removed_character_no_longer_makes_a_veteran(table, books):
    eve = enter(books, "Ann", level=12, xp=900)
    game = books.game(eve, date="2020-01-01")
    award_at(books, game, "spe", 2)
    assert not books.player()["is_new"]
    undo(table, f"characters/{eve.id}/removal/")
    player = books.player()
    assert (player["is_new"], player["levels"], player["year_ends"], player["spe"]) == (True, 0, None, 3)
    assert (xp(eve), eve.status, ok(table.gm.get(f"games/{game['id']}/"))["characters"]) == (0, "rejected", [])
    (notice,) = told(table.ann)
    assert "Ann, standing: regular → new" in notice
    assert table.ben.get(f"characters/{eve.id}/").status_code == 404
    assert "Rejected" in words(table.ann.visit(eve.url("sheet")))
    assert "entered by mistake" in words(table.ann.visit(eve.url("journal")))
    assert "cannot undo" in refusal(eve.try_ruling("rewind", number=eve.journal[-1]["number"]))


@pytest.mark.parametrize("end", ["retire", "die"])
def test_one_that_has_left_play_can_be_removed_with_points_switched_off(table, books, end):
    eve = enter(books, "Ann").rule(end)
    table.house_rules(points=False, methods=["lifepath"], spe_costs={})
    undo(table, f"characters/{eve.id}/removal/")
    assert eve.look().status == "rejected"
    assert told(table.ann) == ["Eve was entered by mistake, and is removed."]


def test_a_hidden_npc_is_removed_without_a_word(table):
    ok(table.gm.post(f"{table.route}npcs/", {"method": "basic"}), 201)
    undo(table, f"characters/{Character.objects.get().pk}/removal/")
    assert "No NPCs yet" in words(table.gm.visit(table.url("npcs")))
    assert not Notice.objects.exists()


def test_a_protege_is_removed_before_its_mentor_and_refunded(table, books, odo):
    pia = books.protege_of(odo)
    assert "reject it instead" in refused(table, f"characters/{pia.id}/removal/")
    books.finish(pia, "Pia")
    books.award("xp", 100, character=odo.id)
    assert "mentor of Pia" in refused(table, f"characters/{odo.id}/removal/")
    undo(table, f"characters/{pia.id}/removal/")
    assert (held(books), xp(pia), xp(odo)) == ((3, 0), 0, 100)


def test_a_retired_protege_stops_sharing_and_makes_room(table, books, odo):
    pia = books.finish(books.protege_of(odo), "Pia")
    books.award("xp", 100, character=odo.id)
    assert "keeps 50 XP" in undo(table, f"characters/{pia.id}/retirement/")
    assert any("may take another protégé" in each for each in told(table.ann))
    books.protege_of(odo)
    books.award("xp", 100, character=odo.id)
    assert (xp(pia), pia.status) == (50, "retired")
    pia.rule("rewind", number=pia.journal[-1]["number"])
    assert xp(pia) == 50


def test_a_protege_that_an_older_release_left_sharing_can_be_retired_again(table, books, odo):
    pia = books.finish(books.protege_of(odo), "Pia").rule("retire")
    Character.objects.filter(pk=pia.id).update(is_off_stage=True, shared_until_a_death=False)
    undo(table, f"characters/{pia.id}/retirement/")
    assert books.ask(odo, "protege", method="basic")["status"] == "pending"


@pytest.mark.parametrize(("seats", "opening"), [(("Annie", "Ann"), 1), (("Ann", "Annie"), 7)])
def test_two_seats_become_one_whichever_way_round(table, books, odo, seats, opening):
    add(books, "Annie", spe=opening, fraction_points=2, earlier_levels=4, playing_since="2024-06-01")
    eve = enter(books, "Annie", xp=500)
    game = books.game(odo, eve)
    for hero in (odo, odo, eve, eve):
        books.claim(game, hero)
    award_at(books, game, "spe", 1)
    takings = ok(table.gm.get(f"{table.route}takings/"))
    assert "4 claims" in undo(table, joining(table, *seats))
    assert [each["username"] for each in ok(table.gm.get(f"{table.route}players/"))["results"]].count("Annie") == 0
    assert (held(books), xp(eve)) == ((opening + 2, 6), 500)
    assert (books.player()["levels"], books.player()["playing_since"]) == (6, "2024-03-01")
    assert ok(table.gm.get(f"{table.route}takings/")) == takings
    assert "now one" in told(table.ann)[0]
    assert ok(table.gm.get(f"{table.route}removed-seats/"))["results"] == []
    eve.player = table.ann
    assert "may claim 3" in refusal(books.try_claim(game, eve))
    undo(table, f"games/{game['id']}/reversal/")
    assert held(books) == (opening, 2)


def test_two_accounts_are_joined_with_their_drafts_purchases_and_exchanges(table, books, odo):
    table.house_rules(fractions_per_spe=2)
    books.decide(books.ask(odo, price=books.price("attribute"), attribute="Strength"))
    books.award("fraction", 2, player="Ann")
    ok(table.ann.post(f"{table.route}players/Ann/exchange/"))
    books.start("basic", table.ann), books.start("basic", table.ben)
    assert "account Ann is no longer" in undo(table, joining(table, "Ann", "Ben"))
    assert held(books, "Ben") == (2, 0)
    assert table.ann.get(table.route).status_code == 404
    assert Character.objects.filter(player=table.ben.seat).count() == 3
    last = {each["cause"]: each for each in books.entries(player="Ben")}
    ok(books.try_reverse(last["spend"], take_back=True), 201)
    ok(books.try_reverse(last["exchange"]), 201)
    assert (held(books, "Ben"), odo.character.state["attributes"]["Strength"]) == ((3, 2), 10)


def test_seats_are_not_joined_if_the_starting_spe_was_spent_twice(table, books):
    for name in ("Ann", "Ben"):
        books.award("spe", -2, player=name)
    assert "take back 3 SPE from Ben, who has only 2 left" in refused(table, joining(table, "Ann", "Ben"))
    assert "two different" in refused(table, joining(table, "Ann", "ann"))
    assert "is a GM" in refused(table, joining(table, table.gm.user.username, "Ann"))


@pytest.mark.parametrize("name", ["Dave", "Dave 2"])
def test_a_removed_seat_comes_back_with_its_points(table, books, name):
    add(books, "Dave", spe=7, fraction_points=2)
    enter(books, "Dave")
    for each in ("Dave", "Ben"):
        table.gm.delete(f"{table.route}members/{each}/")
    if name != "Dave":
        add(books, "Dave")
    (seat,) = ok(table.gm.get(f"{table.route}removed-seats/"))["results"]
    assert "It brings Eve" in undo(table, f"{table.route}removed-seats/{seat['id']}/return/")
    assert (held(books, name), books.player(name)["levels"]) == ((7, 2), 1)
