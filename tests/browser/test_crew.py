import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, Wizard, assert_accessible, follow, open_table, press
from tests.browser.test_live_table import say

pytestmark = pytest.mark.tour


def test_two_players_share_a_scene_and_make_a_connection(person, server):
    gm = person()
    invite = open_table(gm, server)
    ann, ben = (
        Wizard.join(person(viewport=PHONE), invite, player).to_identity().to_adulthood(name, "6 6 6")
        for player, name in (("Ann", "Ilse"), ("Ben", "Tomas"))
    )
    ann = ann.serve_a_term_as_a_drifter().page
    follow(gm, "Write my own")
    gm.get_by_label("Title").fill("The storm")
    gm.get_by_label("Narration").fill("Nobody sleeps.")
    press(gm, "Play it now")
    ben = ben.serve_a_term_as_a_drifter().page
    expect(ben.get_by_role("heading", name="Ilse: The storm")).to_be_visible()

    press(gm, "Open to the table")
    expect(gm.get_by_text("Every player can write here.")).to_be_visible()
    expect(ben.get_by_role("link", name="Join the scene")).to_be_visible()
    assert_accessible(ben)
    follow(ben, "Join the scene")
    say(ben, "I hold the lamp.")
    expect(ann.get_by_role("listitem").filter(has_text="I hold the lamp.")).to_contain_text("Tomas")
    say(ann, "Higher!")
    expect(ben.get_by_text("Higher!", exact=True)).to_be_visible()

    follow(ann, "Make a connection with Tomas")
    ann.get_by_label("How were they part of it?").fill("He held the lamp.")
    press(ann, "Ask")
    follow(ben, "Party")
    ben.get_by_role("button", name="Accept").dblclick()
    expect(ben.get_by_text("Ilse and Tomas now have a bond.")).to_be_visible()
    follow(ben, "The crew")
    expect(ben.locator(".ring line.bond")).to_have_count(1)
    expect(ben.locator(".overlaps")).to_contain_text("Drifter, 20 to 16 years before the adventure: Ilse, Tomas")
    assert_accessible(ben)
    follow(ben, "Tomas")
    expect(ben.get_by_text("As Ilse tells it: “He held the lamp.”")).to_be_visible()

    follow(gm, "The crew")
    press(gm, "Undo")
    expect(ben.get_by_text("He held the lamp.")).to_have_count(0)
