"""axe finds no violation of WCAG 2.2 AA on any page: crowded and empty, dark on a phone and light at a desk."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.site import Server, assert_accessible

pytestmark = pytest.mark.tour

SAMPLE = max((Path(__file__).parents[1] / "samples").glob("*.zip"))
FILES_AND_REDIRECTS = [
    "export",
    "export-book",
    "export-campaign",
    "export-party",
    "health",
    "hold-picture",
    "invited-export-book",
    "ledger-csv",
    "ledger-xlsx",
    "notice",
    "pack-export",
    "packs",
    "pulse",
]
SHARES = 6


@pytest.fixture(scope="module")
def showroom(tmp_path_factory, browser):
    server = Server(tmp_path_factory.mktemp("showroom"))
    server.env["EMAIL_URL"] = "dummymail://"
    server.run("restore", SAMPLE)
    facts = server.run("shell", "--no-imports", "--command", "from tests.browser.showroom import show; show()")
    server.start()
    yield json.loads(facts) | {"url": server.url}
    server.stop()


def test_no_page_is_left_out(showroom):
    assert showroom["left_out"] == sorted([*FILES_AND_REDIRECTS, "make-signin-link"])


@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_is_accessible(showroom, person, share):
    """In shares, so that several processes can divide the work."""
    for who, paths in showroom["pages"].items():
        page = person()
        if session := showroom["sessions"].get(who):
            page.context.add_cookies([{"name": "chargen_session", "value": session, "url": showroom["url"]}])
        for path in paths[share::SHARES]:
            reply = page.goto(showroom["url"] + path)
            assert (page.url, reply.status) == (showroom["url"] + path, showroom["refused"].get(f"{who} {path}", 200))
            expect(page.locator(".htmx-request")).to_have_count(0)
            assert_accessible(page)


def test_the_pages_for_faults_are_accessible(showroom, person):
    page = person()
    page.goto(f"{showroom['url']}/sign-in/")
    for markup in showroom["faults"]:
        page.set_content(markup)
        assert_accessible(page)
