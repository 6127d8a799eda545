import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, Wizard, assert_accessible, follow, open_table, press, sign_up
from tests.packs.pastes import CAREERS

pytestmark = pytest.mark.tour


def test_a_gm_writes_a_career_and_a_player_serves_a_term_in_it(server, person):
    gm = person()
    invite = open_table(gm, server)
    for link in ("Packs", "Careers", "New career"):
        follow(gm, link)
    gm.get_by_label("Name").first.fill("Ferrier")
    application = gm.get_by_role("group", name="Application check")
    application.get_by_label("Attribute").fill("Wits")
    application.get_by_label("Difficulty").fill("routine")
    for number, name in enumerate(("Night shift", "Market run", "Dredger"), start=1):
        assignment = gm.get_by_role("group", name=f"Assignment {number}")
        assignment.get_by_label("Name", exact=True).fill(name)
        assignment.get_by_label("Training").fill("pil")
        gm.keyboard.press("Tab")
    expect(gm.get_by_text("60% for an average character")).to_be_visible()
    expect(gm.locator("#shown")).to_contain_text("Trains Pilot")
    press(gm, "Save")
    expect(gm.get_by_role("heading", level=1)).to_have_text("Ferrier")
    expect(gm.locator("#shown")).to_contain_text("Ferrier")
    assert_accessible(gm)

    follow(gm, "New event")
    gm.get_by_label("Title").fill("A purse in the bilge")
    gm.get_by_label("Effects", exact=True).fill("gear: A crested purse")
    press(gm, "Save")
    expect(gm.get_by_role("heading", level=1)).to_have_text("A purse in the bilge")

    ann = Wizard.join(person(), invite, "Ann").to_identity().to_adulthood("Ada")
    ann.choose("path", "Ferrier").roll("roll_application", "20").choose("assignment", "Night shift")
    ann.choose("training", "Pilot +1").choose("training", "Pilot +1")
    gm.goto(f"{ann.page.url}gm/decks/")
    gm.locator("form:has([value='A purse in the bilge']) button").first.click()
    ann.at("stay_or_leave")
    expect(ann.page.locator("#live-sheet")).to_contain_text("Ferrier")
    expect(ann.page.locator("body")).to_contain_text("A crested purse")


def fill(place, **fields):
    for label, text in fields.items():
        place.get_by_label(label.replace("_", " "), exact=True).first.fill(text)


def row(page, name):
    return page.get_by_role("group", name=name, exact=True)


def save(page, heading):
    with page.expect_navigation():
        press(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)


def open_the_empty_custom_pack(gm, server):
    invite = open_table(gm, server, game="Lamplighters")
    follow(gm, "Packs")
    press(gm, "Start from an empty pack")
    gm.get_by_role("button", name="Make").click()
    expect(gm.get_by_role("heading", level=1)).to_have_text("Empty pack")
    return invite


def test_from_an_empty_custom_game_to_an_approved_character_with_no_file(server, person):
    gm = person()
    invite = open_the_empty_custom_pack(gm, server)
    follow(gm, "The game")
    fill(row(gm, "Attribute 1"), Name="Brawn")
    press(gm, "New attribute")
    gm.keyboard.type("Nerve")
    gm.get_by_label("Hand out an array").check()
    fill(gm, Array="14 11 8", Money="shillings")
    expect(gm.locator("datalist#money option[value=shillings]")).to_have_count(1)
    press(gm, "New figure")
    for typed in ("Stamina", "6 + mod(br"):
        gm.keyboard.type(typed)
        gm.keyboard.press("Tab")
    expect(gm.get_by_text("6 + Brawn modifier 0 = 6")).to_be_visible()
    row(gm, "Figure 1").get_by_label("Pool").check()
    assert_accessible(gm)
    save(gm, "The game")

    for link in ("Empty pack", "Tables", "New table"):
        follow(gm, link)
    fill(gm, Name="Omen", Dice="2d6")
    fill(row(gm, "Row 1"), Roll="2-6", Text="A heron follows you.", Effects="shillings +1d6")
    fill(row(gm, "Row 2"), Roll="7+", Name="Marsh-born", Effects="sta")
    press(gm, "Stamina")
    expect(row(gm, "Row 2")).to_contain_text("58%")
    expect(row(gm, "Row 2")).to_contain_text("Stamina 6 → 7")
    save(gm, "Omen")

    follow(gm, "rolls on it")
    trial = gm.locator("#trial")
    press(gm, "Start a character")
    press(gm, "Skip to Omen")
    trial.get_by_label("Type the faces").fill("6 6")
    trial.locator(".primary").click()
    expect(trial).to_contain_text("Omen: Marsh-born")
    assert_accessible(gm)
    save(gm, "Omen")

    follow(gm, "Desk")

    ann = Wizard(person(viewport=PHONE))
    sign_up(ann.page, invite, "Ann", "Take my seat")
    ann.at("assign_attributes").commit().at("roll_table")
    heads = ann.page.get_by_role("columnheader")
    lines = "head => { const all = new Range(); all.selectNodeContents(head); return all.getClientRects().length }"
    assert [head.evaluate(lines) for head in heads.all()] == [1, 1, 1]
    ann.roll("roll_table", "3 4").at("identity")
    fill(ann.page, Name="Wren")
    ann.commit().at("submit").commit()
    follow(gm, "Review the sheet")
    press(gm, "Approve")
    expect(ann.page.locator(".stamp")).to_contain_text("Approved")

    for link in ("Packs", "The game"):
        follow(gm, link)
    fill(row(gm, "Figure 1"), Formula="10 + mod(Brawn)")
    save(gm, "The game")
    follow(gm, "See what an update would change")
    expect(gm.get_by_role("row", name="Stamina")).to_have_text(r"Stamina913")
    press(gm, "Update those that are ticked")
    expect(gm.get_by_text("Every character plays the present game.")).to_be_visible()


def test_rows_that_were_added_moved_and_removed_outlive_a_reload_and_reach_the_trial(server, person):
    gm = person()
    open_the_empty_custom_pack(gm, server)
    follow(gm, "The game")
    press(gm, "Start a character")
    press(gm, "Play to the end")
    press(gm, "New attribute")
    gm.keyboard.type("Luck")
    row(gm, "Attribute 3").get_by_role("button", name="Move up").click()
    row(gm, "Attribute 1").get_by_label("Remove").check()
    expect(gm.locator("#trial")).to_contain_text("Luck")
    gm.reload()
    expect(row(gm, "Attribute 2").get_by_label("Name", exact=True)).to_have_value("Luck")
    save(gm, "The game")
    follow(gm, "Empty pack")
    expect(gm.get_by_text("Luck · Mind.")).to_be_visible()


def test_a_gm_pastes_a_career_and_a_player_reads_it_and_serves_a_term(server, person):
    gm = person()
    invite = open_table(gm, server)
    for link in ("Packs", "Careers", "Paste careers"):
        follow(gm, link)
    gm.get_by_label("Your text").fill(CAREERS["a forum post"][0].replace("Trade", "Mule talk"))
    understood = gm.locator("#understood")
    expect(understood).to_contain_text("1 career, with 2 lines left over")
    expect(understood).to_contain_text("Comments welcome!")
    expect(gm.get_by_label("Add the skills that this pack lacks")).to_be_checked()
    assert_accessible(gm)
    press(gm, "Add 1 career")
    expect(gm.get_by_role("heading", level=1)).to_have_text("Carter")

    ann = Wizard.join(person(viewport=PHONE), invite, "Ann").to_identity().to_adulthood("Ada")
    ann.choose("path", "Carter").roll("roll_application", "20").choose("assignment", "Town rounds")
    ann.choose("training", "Mule talk +1").choose("training", "Mule talk +1").roll("roll_risk", "20")
    expect(ann.page.locator("#live-sheet")).to_contain_text("Mule talk")
