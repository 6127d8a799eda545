"""A GM's own games, played on a phone."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.site import PHONE, Wizard, assert_accessible, follow, open_table, press, sign_up
from tests.games import game_pack

pytestmark = pytest.mark.tour


def bring(gm, title, pack):
    follow(gm, "Packs")
    if title:
        follow(gm, title)
    follow(gm, "Import")
    gm.locator("textarea[name=text]").fill(yaml.safe_dump(pack))
    gm.locator("[name=way][value=replace]").check()
    gm.locator("main form button.primary, main form button").last.click()
    gm.locator("[name=confirm]").click()
    expect(gm.get_by_text("Imported.")).to_be_visible()


def test_a_custom_game_from_points_to_sheet(server, person):
    gm = person()
    invite = open_table(gm, server, also="Custom")
    bring(gm, "Custom", game_pack("custom"))
    page = person(viewport=PHONE)
    sign_up(page, invite, "Ann", "Take my seat")
    page.locator("[name=method][value=custom]").first.click()
    ann = Wizard(page).at("buy_attributes")

    page.get_by_label("Sinew").select_option("12")
    expect(page.locator("[data-budget]")).to_have_text("3 of 6 points left")
    page.get_by_label("Footing").select_option("14")
    expect(page.locator("[data-budget]")).to_have_text("Over by 3: you have 6 points")
    page.get_by_label("Footing").select_option("12")
    assert_accessible(page)
    ann.commit().at("swaps").commit().at("choose_row")
    expect(page.get_by_text("Needs Sinew 14; you have 12.")).to_be_visible()
    expect(page.locator("#words-above")).to_contain_text("Three guilds")

    ann.choose("choose_row", "Reedcutters").roll("roll_amount", "3 4").at("roll_table")
    expect(page.locator("#answer .rolled tr", has_text="Slack water.")).to_contain_text("81%")
    assert_accessible(page)
    ann.roll("roll_table", "6 6").at("roll_check")
    expect(page.locator("#landing [aria-current]")).to_contain_text("It carries you to a wreck.")
    assert_accessible(page)
    ann.roll("roll_check", "15").at("write")
    page.get_by_label("Your answer").fill("My sister.")
    ann.commit().at("pick_rows")
    for lesson in ("Eels", "Stars"):
        page.locator(f"[name=picks][value={lesson}]").check()
    ann.commit().roll("roll_amount", "1").at("shop")
    page.locator("[name=picks][value=Waders]").check()
    expect(page.locator("[data-budget]")).to_have_text("7 of 12 shells left")
    assert_accessible(page)
    ann.commit().at("identity")
    page.get_by_label("Name", exact=True).fill("Tam")
    ann.commit().at("submit")
    follow(page, "Full sheet")
    expect(page.locator("article")).to_contain_text("Reedcutters")
    expect(page.locator("article")).to_contain_text("My sister.")
    assert_accessible(page)


def test_a_two_dice_lifepath_with_roll_on(server, person):
    gm = person()
    invite = open_table(gm, server)
    pack = game_pack("lifepath")
    pack["careers"][0].pop("risk")
    bring(gm, "", pack)
    page = person(viewport=PHONE)
    ann = Wizard.join(page, invite, "Ann").roll("roll_attributes", "3 4  6 6  2 3").at("swaps").commit()
    page.get_by_label("Name", exact=True).fill("Oren")
    ann.commit().at("path")
    expect(page.get_by_text("Needs Letters 15; you have 5.")).to_be_visible()
    assert_accessible(page)
    ann.choose("path", "Carter").roll("roll_application", "3 3").choose("choose_row", "Mules").at("roll_promotion")
    press(page, "Roll on")
    expect(page.locator(".latest .throw b")).to_have_text(["Promotion", "Road", "Years"])
    assert_accessible(page)

    follow(gm, "Desk")
    press(gm, "Skip")
    ann.choose("stay_or_leave", "leave").roll("roll_amount", "4").choose("path", "Begin the adventure").at("submit")
    follow(page, "Full sheet")
    expect(page.locator("article")).to_contain_text("age 22")
    assert_accessible(page)
