"""A lost reply, a cut line, an expired sign-in, a double tap and two tabs, each on several kinds of form."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.site import PASSWORD, PHONE, Server, press

pytestmark = pytest.mark.tour

FURNISH = "from tests.browser.evening import furnish; furnish()"


@pytest.fixture(scope="module")
def furnished(empty_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    shutil.copytree(empty_data, folder / "data")
    return folder / "data", json.loads(Server(folder).run("shell", "--no-imports", "-c", FURNISH))


@pytest.fixture
def first_data(furnished):
    return furnished[0]


@pytest.fixture
def evening(server, person, furnished):
    facts = furnished[1]

    def at(who, page_name, page=None, **options):
        if page is None:
            page = person(**options)
            page.context.add_cookies([{"name": "chargen_session", "value": facts["sessions"][who], "url": server.url}])
        page.goto(server.url + facts["pages"][page_name])
        return page

    return at


def once_only(page, handle):
    """Lets this happen to the next form that is sent, and leaves previews and live updates alone."""
    armed = [True]

    def intercept(route):
        if armed and route.request.method == "POST" and not route.request.url.endswith(("/try/", "/preview/")):
            armed.clear()
            handle(route)
        else:
            route.fallback()

    page.route("**/*", intercept)


def lose_the_reply(page):
    once_only(page, lambda route: (route.fetch(), route.abort()))


def cut_the_line(page):
    once_only(page, lambda route: route.abort())


def says(page, words):
    expect(page.locator("#notice")).to_contain_text(words)


def pool(page, name):
    return page.get_by_role("group", name=name).locator("summary")


def test_a_lost_reply_doubles_nothing(evening):
    gm = evening("gm", "game")
    gm.get_by_label("Amount").fill("7")
    lose_the_reply(gm)
    press(gm, "Award to each")
    says(gm, "safe to send it again")
    expect(gm.get_by_text("7 XP")).to_be_visible()
    press(gm, "Award to each")
    says(gm, "was not done twice. Awarded.")
    expect(gm.get_by_label("Amount")).to_have_value("")
    expect(gm.locator(".entries > li")).to_have_count(1)

    ann = evening("ann", "game", viewport=PHONE)
    lose_the_reply(ann)
    press(ann, "Spend 1d6 luck for a fraction point")
    expect(ann.get_by_text("1 of 3 claimed")).to_be_visible()
    ann.reload()
    press(ann, "Spend 1d6 luck for a fraction point")
    says(ann, "was not done twice")
    press(ann, "Spend 1d6 luck for a fraction point")
    expect(ann.get_by_text("2 of 3 claimed")).to_be_visible()

    evening("gm", "award", gm).get_by_label("Amount").fill("5")
    gm.get_by_label("Player").select_option(label="Ann")
    lose_the_reply(gm)
    press(gm, "Enter it")
    says(gm, "safe to send it again")
    gm.reload()
    press(gm, "Enter it")
    says(gm, "was not done twice. Entered: +5 SPE for Ann.")


def test_a_cut_line_or_a_proxys_page_loses_no_writing(evening):
    gm = evening("gm", "compose")
    gm.get_by_label("Title").fill("Rain")
    gm.get_by_label("Title").press("Enter")
    gm.get_by_label("Narration").fill("It pours.")
    cut_the_line(gm)
    press(gm, "Play it now")
    says(gm, "could not be sent")
    gm.reload()
    expect(gm.get_by_label("Narration")).to_have_value("It pours.")
    expect(gm.get_by_text("This is a draft")).to_be_visible()
    press(gm, "Play it now")
    says(gm, "Played to")
    expect(evening("gm", "compose", gm).get_by_label("Title")).to_have_value("")

    ann = evening("ann", "thread", viewport=PHONE)
    ann.get_by_label("Message").fill("I open the door.")
    once_only(ann, lambda route: route.fulfill(status=429, content_type="text/html", body="<h1>Tunnel limit</h1>"))
    press(ann, "Send")
    says(ann, "did not get through (error 429)")
    expect(ann.get_by_text("Tunnel limit")).to_have_count(0)
    press(ann, "Send")
    expect(ann.locator(".thread > li")).to_have_count(1)

    evening("gm", "skill", gm).get_by_label("Text").fill("Run, jump, regret it.")
    once_only(gm, lambda route: route.fulfill(status=413, content_type="text/html", body="<h1>nginx</h1>"))
    press(gm, "Save")
    says(gm, "too large")
    gm.reload()
    press(gm, "Throw it away")
    gm.reload()
    expect(gm.get_by_label("Text")).not_to_have_value("Run, jump, regret it.")


@pytest.mark.parametrize(
    ("page_name", "label", "button"), [("words", "Appearance", "Save"), ("writing", "Homeworld", "Continue")]
)
def test_after_an_expired_sign_in_the_person_is_back_at_their_text(evening, page_name, label, button):
    ann = evening("ann", page_name, viewport=PHONE)
    here = ann.url
    ann.get_by_label(label).fill("Salt and rust.")
    ann.context.clear_cookies(name="chargen_session")
    press(ann, button)
    ann.get_by_label("Name").fill("Ann")
    ann.get_by_label("Password").fill(PASSWORD)
    press(ann, "Sign in")
    expect(ann).to_have_url(here)
    expect(ann.get_by_label(label)).to_have_value("Salt and rust.")


def tap_twice(page, button):
    """The second tap comes after the reply, when the page has changed under the finger."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
    page.wait_for_timeout(120)
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    expect(page.locator(".shield")).to_have_count(0)


def test_a_double_tap_acts_once(evening):
    ann = evening("ann", "sheet", viewport=PHONE)
    tap_twice(ann, ann.locator("#spend_surge"))
    ann.get_by_role("button", name=re.compile("^Roll ")).first.dblclick()
    says(ann, "=")
    expect(pool(evening("ann", "sheet", ann), "Surges")).to_contain_text(re.compile(r"1\D+2"))
    expect(evening("ann", "journal", ann).locator(".journal .dice")).to_have_count(1)

    gm = evening("gm", "desk")
    tap_twice(gm, gm.get_by_role("button", name="Skip", exact=True).first)
    gm.reload()
    expect(gm.get_by_role("button", name="Skip", exact=True)).to_have_count(1)


def test_two_tabs_lose_nothing(evening):
    first = evening("ann", "words")
    second = evening("ann", "words", first.context.new_page())
    first.get_by_label("Appearance").fill("Tall.")
    press(first, "Save")
    says(first, "saved")
    second.get_by_label("Appearance").fill("Short.")
    press(second, "Save")
    expect(second.get_by_text("is now “Tall.”")).to_be_visible()
    expect(second.get_by_label("Appearance")).to_have_value("Short.")

    second.reload()
    expect(second.get_by_label("Appearance")).to_have_value("Tall.")
    expect(second.locator(".draft")).to_contain_text("Short.")
    press(second, "Use my draft instead")
    press(second, "Save")
    says(second, "saved")
    expect(evening("ann", "words", first).get_by_label("Appearance")).to_have_value("Short.")

    first = evening("gm", "house-rules")
    second = evening("gm", "house-rules", first.context.new_page())
    for tab, label in ((first, "Years in a term"), (second, "Skill cap")):
        tab.get_by_label(label).fill("3")
        press(tab, "Save the rules")
        says(tab, "Saved")
    for label in ("Years in a term", "Skill cap"):
        expect(evening("gm", "house-rules", first).get_by_label(label)).to_have_value("3")


def test_a_new_message_leaves_a_phone_where_it_is_and_a_ruling_rings_the_bell(evening):
    ann, gm = evening("ann", "scene", viewport=PHONE), evening("gm", "thread")
    ann.get_by_label("Message").fill("Who is there?")
    press(ann, "Send")
    expect(ann.get_by_text("Waiting for the GM")).to_be_visible()
    ann.evaluate("document.activeElement.blur(); scrollTo(0, 300)")
    gm.get_by_label("Message").fill("A stranger.")
    press(gm, "Send")
    expect(ann.get_by_text("What do you do?")).to_be_visible()
    assert ann.evaluate("scrollY") > 200
    expect(ann.locator("#unread")).to_have_text("2")


def test_a_second_tab_neither_takes_up_nor_wipes_what_is_being_typed_in_the_first(evening):
    first = evening("gm", "game")
    second = evening("gm", "game", first.context.new_page())
    first.get_by_label("Amount").fill("7")
    press(evening("ann", "game"), "Spend 1d6 luck for a fraction point")
    second.bring_to_front()
    expect(second.get_by_text("1 of 3 claimed")).to_be_visible()
    expect(second.get_by_label("Amount")).to_have_value("")
    second.get_by_label("Amount").fill("2")
    press(second, "Award to each")
    says(second, "Awarded")
    first.reload()
    expect(first.get_by_label("Amount")).to_have_value("7")


def test_a_page_that_waits_for_the_next_one_does_not_take_the_deed_again(evening):
    gm = evening("gm", "players")
    # A reply with no content leaves the browser where it is, as a line that is too slow does.
    gm.route(
        gm.url, lambda route: route.fulfill(status=204) if route.request.is_navigation_request() else route.fallback()
    )
    press(gm, "Make a new invite")
    expect(gm.locator(".leaving")).to_be_visible()
    press(gm, "Make a new invite")
    says(gm, "The next page is on its way")
    gm.unroute(gm.url)
    gm.reload()
    expect(gm.get_by_label("Invite link")).to_have_count(2)
