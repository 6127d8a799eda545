"""What an import does to balances that the campaign already has, and undoing it."""

from datetime import UTC, datetime
from unittest import mock

from campaigns import ledger
from chargen_site import services
from tests.points.books import Books
from tests.points.spreadsheets import ends, enter, look, send
from tests.table import nothing_changes, ok, refusal, words

HEADER = "date,player,character,currency,amount,reason\n"
STORY = HEADER + "2020-01-01,Dave,,spe,5,Opening Balance\n2020-02-01,Dave,,spe,2,Map\n2020-03-01,Dave,,spe,-3,Horse\n"


def add_dave(books):
    ok(books.gm.post(f"{books.route}players/", {"username": "Dave"}), 201)


def undo(books, imported):
    return books.gm.post(f"{books.route}ledger/imports/{imported['id']}/reversal/")


def export(books):
    return books.gm.get(f"{books.route}ledger/export/").content


def test_an_opening_balance_replaces_what_was_entered_by_hand(books):
    add_dave(books)
    enter(books, "Dave", "Wren", xp=900)
    reply = ok(
        send(books, STORY + "2020-01-01,Dave,Wren,xp,1000,Brought forward\n2020-01-01,Ann,,spe,0,Opening balance")
    )
    assert ends(reply) == {"Dave spe": 4, "Wren xp": 1000}
    assert (books.player("Dave")["spe"], books.player("Ann")["spe"]) == (4, 0)
    assert books.entries(currency="xp")[-1]["balance"] == 1000


def test_a_running_total_is_the_balance_and_other_rows_add_to_the_start(books):
    reply = look(books, "Date,Player,SPE,Balance\n2020-01-01,Ann,2,2\n2020-01-01,Ben,1,\n")
    assert ends(reply) == {"Ann spe": 2, "Ben spe": 4}
    assert "add to the 3 SPE that Ben began with" in reply["warnings"][1]


def test_next_years_file_does_not_double_the_balance_that_it_opens_with(books):
    add_dave(books)
    ok(send(books, STORY))
    next_year = HEADER + "2021-01-01,Dave,,spe,{},Carried over\n2021-02-01,Dave,,spe,1,Map\n"
    assert "the ledger has 4" in refusal(send(books, next_year.format(6)))
    assert ends(ok(send(books, next_year.format(4)))) == {"Dave spe": 5}


def test_repeats_are_matched_by_character(books):
    enter(books, "Ann", "Odo")
    books.award("xp", 1000, character=enter(books, "Ann", "Pip")["id"], date="2020-01-01", reason="Mill")
    file = HEADER + "2020-01-01,Ann,Odo,xp,1000,Mill\n2020-01-01,Ann,Pip,xp,1000,Mill\n"
    assert ends(ok(send(books, file, "repeats=skip"))) == {"Odo xp": 1000}


def test_xp_for_another_players_character_is_asked_about(books, odo):
    file = HEADER + "2020-01-01,Ben,Odo,xp,100,\n"
    assert "Ben plays no one character called “Odo”" in refusal(send(books, file))
    enter(books, "Ben", "Odo")
    ok(send(books, file))
    assert books.entries(currency="xp")[0]["player"] == "Ben"


def test_a_newest_first_file_is_stored_oldest_first(books):
    ok(send(books, HEADER + "".join(reversed(STORY.splitlines(keepends=True)[1:])), "players=Dave=%2B"))
    assert [each["balance"] for each in books.entries(player="Dave")] == [5, 7, 4]


def test_an_export_carries_refunds_and_an_off_stage_share(books, table, odo):
    books.finish(books.protege_of(odo), "Pip")
    books.award("xp", 500, character=odo.id)
    books.decide(books.ask(odo, amount=2, text="A horse"))
    ok(books.try_reverse(books.entries()[-1]), 201)
    raw = export(books)
    assert all(each["before"] == each["after"] for each in ok(send(books, raw, "repeats=skip"))["totals"])

    other = Books(table)
    campaign = services.open_campaign(table.gm.user, "Anew").campaign
    other.route = f"campaigns/{campaign.pk}/"
    ok(table.ann.post(f"invites/{campaign.invites.get().code}/"))
    for name in ("Odo", "Pip"):
        enter(other, "Ann", name)
    assert ends(ok(send(other, raw, "players=Ben=%2B"))) == {"Ann spe": 2, "Ben spe": 3, "Odo xp": 500, "Pip xp": 250}
    assert campaign.entries.get(reason="A horse").is_reversed
    assert ledger.spe_ever_given(campaign.memberships.get(user=table.ann.user)) == 3


def test_an_import_is_undone_once_and_can_then_be_made_again(books):
    add_dave(books)
    imported = ok(send(books, STORY, "name=Old%20book"))
    assert ok(undo(books, imported))["is_undone"]
    assert books.player("Dave")["spe"] == 3
    refusal(undo(books, imported), 409)
    assert ends(ok(send(books, STORY))) == {"Dave spe": 4}
    assert [each["name"] for each in ok(books.gm.get(f"{books.route}ledger/imports/"))["results"]] == ["", "Old book"]
    ok(send(books, export(books), "repeats=skip"))
    assert books.player("Dave")["spe"] == 4


def test_an_import_whose_points_are_spent_cannot_be_undone(books, table):
    imported = ok(send(books, HEADER + "2020-01-01,Ann,,spe,5,Map\n"))
    spent = books.award("spe", -6, player="Ann")
    with nothing_changes():
        assert "Ann has 2 SPE, and this takes 5" in refusal(undo(books, imported))
    ok(books.try_reverse(spent), 201)
    assert "Undo" in words(table.gm.visit(table.url("import-ledger")))
    assert table.gm.send(table.url("undo-import", imported["id"])).status_code == 302
    assert books.player()["spe"] == 3


def test_an_evening_at_the_table_has_the_date_of_its_gms_browser(books, table):
    for person, zone in ((table.ann, "Asia/Tokyo"), (table.gm, "America/Chicago"), (table.gm, "Europe/Rome")):
        person.browser.cookies["chargen_zone"] = zone
        person.visit(table.url("points"))
    with mock.patch("django.utils.timezone.now", return_value=datetime(2024, 3, 2, 3, tzinfo=UTC)):
        assert books.award("spe", 1, player="Ann")["date"] == "2024-03-01"
        assert ok(table.gm.patch(table.route, {"time_zone": "Europe/Rome"}))["time_zone"] == "Europe/Rome"
        assert books.award("spe", 1, player="Ann")["date"] == "2024-03-02"
    assert "not a time zone" in refusal(table.gm.patch(table.route, {"time_zone": "../Narnia"}))
