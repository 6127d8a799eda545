"""Takes the README's pictures from a new sample campaign: `python -m scripts.screenshots`. It needs Chromium."""

import re
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.site import QUIET, Server, find_chromium

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def signed_in(browser: Browser, link: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    page.goto(link)
    page.locator("main button").click()
    # A click dismisses the greeting.
    page.locator("#notice p").click()
    return page


def take(browser: Browser, links: list[str]) -> None:
    gm, ann, *_, dev = (signed_in(browser, link) for link in links)

    dev.get_by_role("link", name="Your turn").click()
    dev.locator(".many [name=option]").first.check()
    expect(dev.locator("#timeline [data-preview]")).to_be_visible()
    dev.evaluate("scrollTo(0, 0)")
    dev.screenshot(path=FOLDER / "wizard.png")

    gm.emulate_media(color_scheme="dark")
    gm.get_by_role("link", name="waiting for you").click()
    expect(gm.locator(".holdings")).to_be_visible()
    gm.screenshot(path=FOLDER / "desk.png")

    ann.get_by_role("link", name="Open", exact=True).click()
    expect(ann.locator(".stamp")).to_be_visible()
    ann.screenshot(path=FOLDER / "sheet.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        server.start()
        try:
            browser = playwright.chromium.launch(executable_path=find_chromium(playwright.chromium), args=QUIET)
            take(browser, re.findall(r"http\S+", server.run("demo")))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
