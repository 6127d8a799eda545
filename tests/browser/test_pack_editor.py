import pytest
from playwright.sync_api import expect

from tests.browser.site import Wizard, assert_accessible, follow, open_table, press

pytestmark = pytest.mark.tour


def test_a_gm_writes_a_career_and_a_player_serves_a_term_in_it(server, person):
    gm = person()
    invite = open_table(gm, server)
    for link in ("Packs", "Careers", "New career"):
        follow(gm, link)
    gm.get_by_label("Name").first.fill("Ferrier")
    gm.get_by_label("Attribute").fill("Wits")
    gm.get_by_label("Difficulty").fill("routine")
    for number, name in enumerate(("Night shift", "Market run", "Dredger"), start=1):
        assignment = gm.get_by_role("group", name=f"Assignment {number}")
        assignment.get_by_label("Name").fill(name)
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
    gm.get_by_label("Effects").fill("gear: A crested purse")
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
