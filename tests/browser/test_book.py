import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, Wizard, assert_accessible, follow, open_table, press

pytestmark = pytest.mark.tour


def test_a_guest_reads_the_gms_page_and_then_a_whole_career_before_applying(server, person):
    gm, ann = person(), person(viewport=PHONE)
    invite = open_table(gm, server)
    follow(gm, "Book")
    follow(gm, "Write the first page")
    gm.get_by_label("Title").fill("The inner worlds")
    gm.get_by_label("Text").fill("# Corrow Deep\n\nA **drowned** mine.")
    press(gm, "Save the page")
    expect(gm.get_by_role("heading", name="Corrow Deep", level=2)).to_be_visible()

    ann.goto(invite)
    follow(ann, "Read the campaign’s book")
    ann.get_by_label("Search the book").fill("drowned mine")
    expect(ann.locator("#listed mark")).to_have_text("drowned")
    follow(ann, "The inner worlds")
    follow(ann, "Back to the invitation")

    Wizard.join(ann, ann.url, "Ann").to_identity().to_adulthood("Ilse")
    navy, dialog = ann.locator("[name=option][value=Navy]"), ann.get_by_role("dialog")
    link = ann.locator("label", has=navy).get_by_role("link")
    ann.route("**/book/**", lambda route: route.abort(), times=1)
    link.click()
    expect(ann.get_by_text("The book could not be reached.")).to_be_visible()
    link.click()
    expect(dialog).to_contain_text("Petty Officer")
    assert_accessible(ann)
    ann.keyboard.press("Escape")
    expect(navy).not_to_be_checked()
    link.click()
    press(ann, "Choose this")
    expect(ann.locator("#commit")).to_have_text("Apply to Navy")
