import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import Wizard, assert_accessible, follow, open_table, press

pytestmark = pytest.mark.tour


@pytest.fixture
def gm(person):
    return person()


@pytest.fixture
def invite(gm, server):
    return open_table(gm, server)


@pytest.fixture
def ann(person, invite):
    return Wizard.join(person(), invite, "Ann").to_identity().to_adulthood("Ilse", "6 6 6")


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Message")).to_have_value("")


def mark(*pages):
    """Leaves something that a reload would wipe."""
    for page in pages:
        page.evaluate("window.neverReloaded = true")
    return lambda: all(page.evaluate("window.neverReloaded") for page in pages)


def test_an_open_event_is_played_live_while_the_gm_types(gm, ann, person, invite):
    ben = Wizard.join(person(), invite, "Ben")
    players_never_reloaded = mark(ann.page, ben.page)
    ann.serve_a_term_as_a_drifter()
    expect(gm).to_have_title(re.compile("1 waiting"))
    gm.keyboard.press("w")
    gm.get_by_label("Title").fill("A knock")
    gm.get_by_label("Narration").fill("Someone is at the hatch, and it is on the outside.")
    gm.get_by_label("GM's note").fill("It is her brother.")
    press(gm, "Play it now")
    follow(gm, "Ilse")
    gm_never_reloaded = mark(gm)

    expect(ann.page).to_have_title(re.compile("Your turn · A knock"))
    ending = gm.get_by_label("How it ends")
    ending.press_sequentially("You land in the")
    ending.press("Home")
    say(ann.page, "I climb out of the <other> hatch.")
    ben.roll("roll_attributes", "6 5 4 1  4 4 4 2  5 5 4 3  1 3 3 3")
    expect(gm.get_by_text("I climb out of the <other> hatch.", exact=True)).to_be_visible()
    expect(gm.get_by_text("You have the word")).to_be_visible()
    gm.keyboard.type("Splash! ")
    expect(ending).to_have_value("Splash! You land in the")

    say(gm, "It is a long way down.")
    expect(ann.page.get_by_role("listitem").filter(has_text="It is a long way down.")).to_be_visible()
    ann.page.get_by_label("Message").fill("Half a thought")
    gm.get_by_label("Attribute").fill("Agility")
    gm.get_by_label("Skill", exact=True).fill("Athletics")
    gm.get_by_label("Difficulty").fill("routine")
    expect(gm.get_by_text("60% for Ilse")).to_be_visible()
    press(gm, "Call for the check")
    expect(ann.at("roll_event").page.get_by_label("Message")).to_have_value("Half a thought")
    assert_accessible(ann.page)
    ann.roll("roll_event", "8")

    expect(gm.get_by_text("8 + 1 = 9 against 10").first).to_be_visible()
    expect(ending).to_have_value("Splash! You land in the")
    gm.locator("[name=closing-effects]").press_sequentially("ath")
    gm.keyboard.press("Tab")
    expect(gm.get_by_text("Athletics 0 → 1")).to_be_visible()
    assert_accessible(gm)
    press(gm, "Close the scene")
    expect(ann.at("stay_or_leave").page.get_by_text("Splash! You land in the")).to_be_visible()
    assert "her brother" not in ann.page.content()
    assert players_never_reloaded()
    assert gm_never_reloaded()


def test_a_page_says_when_it_is_offline_and_catches_up_after_a_restart(gm, ann, server):
    never_reloaded = mark(gm, ann.page)
    server.stop()
    expect(gm.get_by_text("Offline.")).to_be_visible()
    ann.page.locator("[name=option][value=Wits]").check()
    ann.page.locator("#commit").click()
    expect(ann.page.get_by_text("That could not be sent")).to_be_visible()

    server.start()
    expect(ann.page.locator("[name=option][value=Wits]")).to_be_checked()
    ann.commit()
    expect(gm.get_by_text("age 21 of 38")).to_be_visible()
    expect(gm.get_by_text("Offline.")).to_be_hidden()
    assert never_reloaded()


def test_a_page_that_gets_no_stream_polls(gm, person, invite):
    def refuse_streams(route):
        if "text/event-stream" in route.request.headers["accept"]:
            refused.append(route.request.url)
            route.fulfill(status=503)
        else:
            route.continue_()

    refused = []
    gm.route("**/pulse/*", refuse_streams)
    gm.reload()
    Wizard.join(person(), invite, "Ann").to_identity()
    expect(gm.get_by_text("Str 15 · Agi 12")).to_be_visible()
    assert refused


def test_a_step_costs_one_small_fetch_on_each_page_that_shows_it(gm, ann, person, invite):
    ben, cleo = Wizard.join(person(), invite, "Ben"), Wizard.join(person(), invite, "Cleo")
    follow(cleo.page, "Party")
    expect(gm.get_by_role("link", name="Not named yet")).to_have_count(2)
    asked = {page: [] for page in (gm, ann.page, ben.page, cleo.page)}
    gm.wait_for_timeout(1000)
    for page, requests in asked.items():
        page.on("request", lambda request, requests=requests: requests.append(request.url))
    for page in (gm, cleo.page):
        page.evaluate("document.getElementById('main').neverRedrawn = true")

    ann.choose("path", "Wits")
    for page in (gm, cleo.page):
        expect(page.get_by_text("age 21 of 38")).to_be_visible()
        assert page.evaluate("document.getElementById('main').neverRedrawn")
    gm.wait_for_timeout(1000)
    # Ticking the option asks for a preview, which is no part of the step.
    assert [sum("preview" not in url for url in each) for each in asked.values()] == [1, 1, 0, 1]
