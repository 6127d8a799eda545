import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, assert_accessible, follow, open_table, press
from tests.browser.test_game_night import basic_character

pytestmark = pytest.mark.tour


def test_a_game_entered_twice_is_warned_of_and_undone(server, person):
    gm, ann = person(), person(viewport=PHONE)
    basic_character(ann, open_table(gm, server, also="Basic"), "Ann", "Odo")
    follow(gm, "Review the sheet")
    press(gm, "Approve")
    expect(ann.locator(".stamp")).to_contain_text("Approved")
    gm.reload()
    for _ in range(2):
        follow(gm, "Points")
        follow(gm, "Game night")
        gm.get_by_label("Odo").check()
        press(gm, "Start the game")
        expect(gm.get_by_role("link", name="Undo this game").or_(gm.get_by_role("alert"))).to_be_visible()
    gm.get_by_label("This is another game on the same day").check()
    press(gm, "Start the game")
    expect(gm.get_by_text("Another game is recorded")).to_be_visible()

    ann.goto(gm.url)
    press(ann, "Spend 1d6 luck for a fraction point")
    expect(gm.get_by_text("1 of 3 claimed")).to_be_visible()
    follow(gm, "Undo this game")
    expect(gm.locator(".ledger")).to_contain_text("1 → 0")
    assert_accessible(gm)
    gm.get_by_role("button", name="Yes, do it").dblclick()
    expect(gm.get_by_role("link", name="Game of")).to_have_count(1)
    ann.goto(server.url)
    expect(ann.get_by_text("Ann, fraction points: 1 → 0")).to_have_count(1)
