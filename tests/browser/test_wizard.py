import pytest
from playwright.sync_api import expect

from tests.browser.site import Wizard, assert_accessible, open_table, press

pytestmark = pytest.mark.tour


@pytest.fixture
def wizard(server, person):
    return Wizard.join(person(), open_table(person(), server), "Ann")


def test_rolls_are_assigned_by_keyboard_with_health_updating(wizard):
    page = wizard.roll("roll_attributes", "6 5 4 1  4 4 4 2  5 5 4 3  1 3 3 3").page
    expect(page.locator(".die.dropped")).to_have_count(4)
    expect(page.locator("#live-sheet")).to_contain_text("12 + 15 + 12")
    assert_accessible(page)

    page.locator("#value-3-charisma").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#value-0-charisma")).to_be_checked()
    expect(page.locator("#live-sheet")).to_contain_text("12 + 9 + 12")
    page.keyboard.press("Enter")
    wizard.at("roll_upbringing")
    press(page, "Back")
    wizard.at("assign_attributes")


def test_half_written_text_survives_a_reload_and_a_refusal(wizard):
    page = wizard.to_identity().page
    page.get_by_label("Family").fill("Two aunts and a")
    page.reload()
    expect(page.get_by_label("Family")).to_have_value("Two aunts and a")
    press(page, "Continue")
    expect(page.get_by_text("Name is required.")).to_be_visible()
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    expect(page.get_by_label("Family")).to_have_value("Two aunts and a")
    assert_accessible(page)


def test_a_double_click_or_a_second_tab_takes_a_step_once(wizard):
    page = wizard.to_identity().to_adulthood("Ilse", "6 6 6").page
    other_tab = page.context.new_page()
    # A tab that has not heard the news yet.
    other_tab.route("**/?seen=*", lambda route: route.fulfill(status=204))
    other_tab.goto(page.url)
    for tab in (page, other_tab):
        tab.locator("[name=option][value=Strength]").check()
    expect(page.locator("#timeline")).to_contain_text("Strength +1?")

    page.locator("#commit").dblclick()
    expect(page.get_by_role("heading", level=1)).to_contain_text("is 20")
    other_tab.locator("#commit").click()
    expect(other_tab.get_by_text("That step was already taken")).to_be_visible()
    expect(other_tab.get_by_role("heading", level=1)).to_contain_text("is 20")
