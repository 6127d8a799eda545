"""Whatever is sent to the books, the answer is never a 500."""

from django.db import transaction

from tests.points.books import ORDER
from tests.table import nothing_changes, ok

ODD = [None, True, -1, 10**30, 1.5, "", "\x00", "0001-01-01", "9999-12-31", "2023-02-29", [[]], {"a": {}}]


def test_no_value_in_any_field_is_a_server_error(table, books, odo):
    at, game, price = table.route, f"games/{books.game(odo)['id']}/", books.price("attribute")
    award, asking = {"currency": "xp", "amount": 1}, {"kind": "spe", "character": odo.id}
    entered = {"player": "Ann", "method": "basic", "name": "Tom", "attributes": dict.fromkeys(ORDER, 9)}
    routes = [
        (f"{at}ledger/", award | {"character": odo.id}, ["currency", "amount", "character", "player", "date"]),
        (f"{at}players/", {"username": "Dot"}, ["username", "spe", "playing_since", "earlier_levels"]),
        (f"{at}prices/", {"name": "Horse", "amount": 1}, ["amount", "buys", "effects"]),
        (f"{at}requests/", asking | {"price": price, "attribute": "Wisdom"}, ["price", "attribute"]),
        (f"{at}requests/", asking | {"amount": 1, "text": "Horse"}, ["amount", "text"]),
        (f"{at}characters/entered/", entered, ["method", "attributes", "level", "xp", "effects"]),
        (f"{at}games/", {"characters": [odo.id]}, ["date", "characters"]),
        (f"{at}invites/", {}, ["seat"]),
        (f"{game}fraction-points/", {"character": odo.id}, ["character", "dice"]),
        (f"{game}luck/", {"character": odo.id, "luck": 1}, ["luck"]),
        (f"{game}awards/", award, ["characters"]),
    ]
    for route, body, fields in routes:
        for change in ({field: value} for field in fields for value in ODD):
            with transaction.atomic():
                assert table.gm.post(route, body | change).status_code in (200, 201, 400, 404), (route, change)
                transaction.set_rollback(True)


def test_the_furthest_dates_and_largest_amounts_still_show(table, books, odo):
    for day in ("0001-01-01", "9999-12-31"):
        game = books.game(odo, date=day)
        books.award("spe", 10**9, player="Ann", date=day)
        books.award("spe", 10**9, player="Ann", date=day)
        ok(table.gm.patch(f"{table.route}players/Ann/", {"playing_since": day, "earlier_levels": 10**9}))
        for url in (table.url("points"), table.url("games"), f"/games/{game['id']}/"):
            assert table.gm.visit(url).status_code == 200
    assert books.player()["spe"] == 4_000_000_003
    for query in ({"page": "x"}, {"character": 10**30}, {"player": "\x00"}, {"currency": "gold"}):
        assert table.ann.visit(table.url("ledger"), **query).status_code == 200


def test_ids_from_the_gms_other_campaign_name_nothing(table, books, odo):
    there = f"campaigns/{ok(table.gm.post('campaigns/', {'name': 'Elsewhere'}), 201)['id']}/"
    stranger = ok(table.gm.post(f"{there}characters/", {"method": "basic"}), 201)["id"]
    price, game = ok(table.gm.get(f"{there}prices/"))["results"][0]["id"], f"games/{books.game(odo)['id']}/"
    with nothing_changes():
        replies = [
            books.try_award("xp", 1, character=stranger),
            books.try_ask(odo, price=price, attribute="Wisdom"),
            table.gm.delete(f"{table.route}prices/{price}/"),
            table.gm.post(f"{there}games/", {"characters": [odo.id]}),
            table.gm.patch(game, {"characters": [stranger]}),
            table.gm.post(f"{game}fraction-points/", {"character": stranger}),
            table.gm.post(f"{game}awards/", {"currency": "xp", "amount": 1, "characters": [stranger]}),
            table.gm.send(f"/{game}adjust/{stranger}/", {"level": 2}),
        ]
    assert [each.status_code for each in replies] == [404] * 8
