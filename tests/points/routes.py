"""The books' part of `test_permissions.py`. Ann's character is a protégé at a game, and Ben can make an exchange."""

from tests.chargen_site.who_may import ACTORS, ACTORS_ACT, API, CAMPAIGN, CHARACTER, ENTRY, GAME, GM, GM_ACTS, MEMBERS
from tests.points.books import ORDER, Books
from tests.points.spreadsheets import send

POINTS = f"{CAMPAIGN}points/"
GM_MAKES = (403, 403, 201)
AWARD = {"currency": "spe", "amount": 1}
PRICE = AWARD | {"name": "A horse", "buys": "words"}
ENTERED = {"player": "Ben", "method": "basic", "name": "Eve", "attributes": dict.fromkeys(ORDER, 9)}

UNDOINGS = [
    f"{GAME}reversal/",
    f"{CHARACTER}removal/",
    f"{CAMPAIGN}members/<username>/join/<other>/",
    f"{CAMPAIGN}removed-seats/<seat_id>/return/",
]

AT_A_GAME = [
    *(("GET", f"{root}{route}", {}, GM) for route in UNDOINGS for root in ("", API)),
    *(("POST", route, {}, GM_ACTS) for route in UNDOINGS),
    *(("POST", f"{API}{route}", {}, GM) for route in UNDOINGS),
    ("GET", f"{CHARACTER}retirement/", {}, GM),
    ("POST", f"{CHARACTER}retirement/", {}, (403, 403, 409)),
    ("POST", f"{API}{CHARACTER}retirement/", {}, (403, 403, 409)),
    ("GET", f"{CAMPAIGN}members/<username>/join/", {}, GM),
    ("GET", f"{API}{CAMPAIGN}removed-seats/", {}, GM),
    ("GET", POINTS, {}, MEMBERS),
    ("GET", f"{POINTS}standings/", {}, MEMBERS),
    ("GET", f"{POINTS}ledger/", {}, MEMBERS),
    ("GET", f"{POINTS}award/", {}, GM),
    ("POST", f"{POINTS}award/", AWARD, GM_ACTS),
    ("GET", f"{POINTS}games/", {}, MEMBERS),
    ("POST", f"{POINTS}games/", {"game-on": "2024-03-08"}, GM_ACTS),
    ("GET", f"{POINTS}prices/", {}, GM),
    ("POST", f"{POINTS}prices/", PRICE, GM_ACTS),
    ("POST", f"{POINTS}prices/<price_id>/", PRICE, GM_ACTS),
    ("POST", f"{POINTS}prices/<price_id>/remove/", {}, GM_ACTS),
    ("GET", f"{POINTS}add/", {}, GM),
    ("POST", f"{POINTS}add/", {"username": "Dot", "spe": 1, "fraction_points": 0, "earlier_levels": 0}, GM_ACTS),
    ("GET", f"{POINTS}players/<username>/", {}, GM),
    ("POST", f"{POINTS}players/<username>/", {"earlier_levels": 4}, GM_ACTS),
    ("POST", f"{POINTS}players/<username>/exchange/", {}, (403, 302, 302)),
    ("GET", f"{POINTS}players/<username>/enter/<method>/", {}, GM),
    ("POST", f"{POINTS}players/<username>/enter/<method>/", {}, (403, 403, 400)),
    ("GET", GAME, {}, MEMBERS),
    ("POST", f"{GAME}award/", AWARD | {"version": 0}, GM_ACTS),
    ("POST", f"{GAME}correct/", {"game-on": "2024-03-08"}, GM_ACTS),
    ("POST", f"{GAME}claim/<character_id>/", {"version": 0}, ACTORS_ACT),
    ("POST", f"{GAME}adjust/<character_id>/", {"luck": 3}, GM_ACTS),
    ("GET", f"{ENTRY}reverse/", {}, GM),
    ("POST", f"{ENTRY}reverse/", {}, GM_ACTS),
    ("GET", f"{CHARACTER}spend/", {}, ACTORS),
    ("POST", f"{CHARACTER}spend/", AWARD | {"what": "words", "text": "A horse"}, ACTORS_ACT),
    ("GET", f"{CHARACTER}benefits/", {}, GM),
    ("POST", f"{CHARACTER}benefits/", {"benefits": "A horse"}, GM_ACTS),
    ("GET", f"{API}{CAMPAIGN}players/", {}, MEMBERS),
    ("POST", f"{API}{CAMPAIGN}players/", {"username": "Dot"}, GM_MAKES),
    ("PATCH", f"{API}{CAMPAIGN}players/<username>/", {"free_roll": True}, GM),
    ("POST", f"{API}{CAMPAIGN}players/<username>/exchange/", {}, (403, 200, 200)),
    ("GET", f"{API}{CAMPAIGN}takings/", {}, MEMBERS),
    ("GET", f"{API}{CAMPAIGN}ledger/export/", {}, MEMBERS),
    ("POST", f"{API}{CAMPAIGN}ledger/import/", {}, (403, 403, 400)),
    ("GET", f"{CAMPAIGN}points/ledger.csv", {}, MEMBERS),
    ("GET", f"{CAMPAIGN}points/ledger.xlsx", {}, MEMBERS),
    ("GET", f"{CAMPAIGN}points/import/", {}, GM),
    ("POST", f"{CAMPAIGN}points/import/", {}, (403, 403, 400)),
    ("GET", f"{POINTS}imports/<import_id>/undo/", {}, GM),
    ("POST", f"{POINTS}imports/<import_id>/undo/", {}, GM_ACTS),
    ("GET", f"{API}{CAMPAIGN}ledger/imports/", {}, GM),
    ("POST", f"{API}{CAMPAIGN}ledger/imports/<import_id>/reversal/", {}, GM),
    ("GET", f"{API}{CAMPAIGN}ledger/", {}, MEMBERS),
    ("POST", f"{API}{CAMPAIGN}ledger/", AWARD, GM_MAKES),
    ("GET", f"{API}{CAMPAIGN}prices/", {}, MEMBERS),
    ("POST", f"{API}{CAMPAIGN}prices/", PRICE, GM_MAKES),
    ("PUT", f"{API}{CAMPAIGN}prices/<price_id>/", PRICE, GM),
    ("DELETE", f"{API}{CAMPAIGN}prices/<price_id>/", {}, (403, 403, 204)),
    ("POST", f"{API}{CAMPAIGN}characters/entered/", ENTERED, GM_MAKES),
    ("POST", f"{API}{CAMPAIGN}requests/", {"kind": "spe", "amount": 1, "text": "A horse"}, (201, 403, 201)),
    ("GET", f"{API}{CAMPAIGN}games/", {}, MEMBERS),
    ("POST", f"{API}{CAMPAIGN}games/", {}, GM_MAKES),
    ("PUT", f"{API}{CHARACTER}benefits/", {"benefits": "A horse"}, GM),
    ("POST", f"{API}{ENTRY}reversal/", {}, GM_MAKES),
    ("GET", f"{API}{GAME}", {}, MEMBERS),
    ("PATCH", f"{API}{GAME}", {"date": "2024-03-08"}, GM),
    ("POST", f"{API}{GAME}fraction-points/", {}, (201, 403, 201)),
    ("POST", f"{API}{GAME}luck/", {"luck": 3}, GM),
    ("POST", f"{API}{GAME}awards/", AWARD, GM),
]


def protege_at_a_game(table):
    books = Books(table)
    protege = books.finish(books.protege_of(books.finished()))
    table.house_rules(fractions_per_spe=2)
    books.game(protege)
    send(books, "Date,Player,SPE\n2024-03-01,Ben,1")
    books.award("fraction", 2, player="Ben")
    table.gm.post(f"{table.route}players/", {"username": "Dave"})
    table.gm.delete(f"{table.route}members/Dave/")
    return protege
