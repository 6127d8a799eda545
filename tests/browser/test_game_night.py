import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, Wizard, assert_accessible, follow, open_table, press, sign_up

pytestmark = pytest.mark.tour


def basic_character(page, invite, player, name):
    sign_up(page, invite, player, "Take my seat")
    page.locator("#start-basic").click()
    wizard = Wizard(page).roll("roll_statistics", "1 1 2  1 1 1  4 4 4  3 3 3  5 5 5  2 3 3")
    wizard.choose("reroll", "Strength").roll("roll_reroll", "6 6 6").choose("reroll", "Stop").at("swaps")
    page.get_by_label("Swap", exact=True).select_option("intelligence")
    page.get_by_label("With").first.select_option("charisma")
    wizard.commit().at("identity").page.get_by_label("Name", exact=True).fill(name)
    wizard.commit().at("submit").commit()


def test_a_game_night_for_a_new_player_and_a_veteran(server, person):
    gm, ann, ben = person(viewport=PHONE), person(viewport=PHONE), person()
    invite = open_table(gm, server, also="Basic")
    for page, player, name in ((ann, "Ann", "Odo"), (ben, "Ben", "Brand")):
        basic_character(page, invite, player, name)
        follow(gm, "Review the sheet")
        press(gm, "Approve")
        expect(page.locator(".stamp")).to_contain_text("Approved")
        assert "ship" not in page.locator("body").inner_text()

    follow(gm, "Points")
    follow(gm, "Ben")
    gm.get_by_label("Playing since").fill("2015-04-01")
    gm.get_by_label("Earlier levels").fill("12")
    press(gm, "Save")
    follow(gm, "Game night")
    gm.get_by_label("Odo").check()
    gm.get_by_label("Brand").check()
    press(gm, "Start the game")

    for page in (ann, ben):
        follow(page, "Party")
        follow(page, "Go to the game")
    expect(ben.get_by_text("Only new players claim fraction points")).to_be_visible()
    ann.get_by_label("Your d6").fill("4")
    press(ann, "Spend 1d6 luck for a fraction point")
    expect(ann.get_by_role("img", name="Rolled 4")).to_be_visible()
    expect(gm.locator(".held").first).to_have_text("14 luck")

    gm.get_by_label("Amount").fill("250")
    press(gm, "Award to each")
    expect(ben.get_by_text("Ben · level 1 · 250 XP")).to_be_visible()
    gm.get_by_label("Level").first.fill("3")
    press(gm, "Set for Odo")
    expect(ann.get_by_text("this one is level 3")).to_be_visible()
    assert_accessible(gm)

    follow(ann, "Points")
    assert_accessible(ann)
    follow(ann, "1 fractions")
    expect(ann.get_by_text("Claimed for 4 luck")).to_be_visible()


def test_a_spreadsheet_is_imported_once_its_questions_are_answered(server, person):
    gm = person()
    open_table(gm, server)
    for link in ("Points", "Open the ledger", "Import"):
        follow(gm, link)
    rows = b"Date;Who;Type;Points;Notes\n01/02/2020;Zed;SPE;+2;Maps\n"
    gm.get_by_label("The file").set_input_files({"name": "old.csv", "mimeType": "text/csv", "buffer": rows})
    with gm.expect_response("**/import/"):
        gm.get_by_label("which comes first").select_option("dmy")
    expect(gm.locator(".htmx-request")).to_have_count(0)
    gm.get_by_label("Who is “Zed”?").select_option(label="Someone new: add a seat")
    expect(gm.locator("#preview")).to_contain_text("0 → 2")
    assert_accessible(gm)
    press(gm, "Import 1 row")
    expect(gm.get_by_role("heading", name="Import a spreadsheet")).to_have_count(0)
    expect(gm.locator(".entries")).to_contain_text("1 Feb 2020")
