"""Takes the manual's pictures from the real product: `python -m scripts.screenshots`. It needs Chromium.

The server rolls the dice, so each run shows other lives.
"""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

from tests.browser.site import QUIET, Server, Wizard, find_chromium, follow, press, sign_up

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
LAPTOP = ViewportSize(width=1100, height=800)
PHONE = ViewportSize(width=390, height=844)
# Only shown in the invite. Nothing listens there, and no browser is sent there.
HOME_NETWORK = "http://192.168.1.20:8000"
SKILLS = ("Athletics", "Computers", "Medicine", "Persuasion", "Pilot")


@contextmanager
def new_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


def save(page: Page, name: str, *, down_to: Locator | None = None, from_heading: bool = False) -> None:
    """Saves one screenful, or the page as far as `down_to`, in 256 colours to keep the file small."""
    page.evaluate("document.activeElement.blur(); document.querySelector('#notice').replaceChildren(); scrollTo(0, 0)")
    if from_heading:
        page.locator("main .intro").first.evaluate("intro => scrollTo(0, intro.getBoundingClientRect().top - 16)")
    page.mouse.move(0, 0)
    picture = Image.open(BytesIO(page.screenshot(full_page=down_to is not None))).convert("RGB")
    if down_to and (box := down_to.bounding_box()):
        picture = picture.crop((0, 0, picture.width, min(picture.height, round(box["y"] + box["height"]) + 16)))
    small = picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(FOLDER / f"{name}.png", optimize=True)


def signed_in(browser: Browser, link: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    page.goto(link)
    page.locator("main button").click()
    return page


def take_the_readme(browser: Browser, server: Server) -> None:
    gm, ann, *_, dev = (signed_in(browser, link) for link in re.findall(r"http\S+", server.run("demo")))

    dev.get_by_role("link", name="Your turn").click()
    dev.locator(".many [name=option]").first.check()
    expect(dev.locator("#timeline [data-preview]")).to_be_visible()
    save(dev, "wizard")

    gm.emulate_media(color_scheme="dark")
    gm.get_by_role("link", name="waiting for you").click()
    expect(gm.locator(".holdings")).to_be_visible()
    save(gm, "desk")

    gm.emulate_media(color_scheme="light")
    follow(gm, "Packs")
    gm.locator('main a[href$="/game/"]').first.click()
    gm.wait_for_url("**/game/")
    save(gm, "editor")

    follow(ann, "Open")
    expect(ann.locator(".stamp")).to_be_visible()
    save(ann, "sheet")


def open_the_campaign(gm: Page, server: Server) -> str:
    """Gives the invite, at the address where the server really is."""
    sign_up(gm, server.setup_link(), "Morgan", "Create the account")
    gm.get_by_label("Campaign name").fill("Outer Reach")
    save(gm, "evening-campaign", down_to=gm.get_by_role("button", name="Open the campaign"))

    # This is what `serve --host 0.0.0.0` leaves there on a home network.
    (Path(server.env["CHARGEN_DATA_DIR"]) / "address").write_text(HOME_NETWORK, encoding="utf-8")
    press(gm, "Open the campaign")
    invite = gm.get_by_label("Invite link").input_value()
    save(gm, "evening-invite", down_to=gm.get_by_role("button", name="Make a new invite"))
    return invite.replace(HOME_NETWORK, server.url)


def grow_up(ann: Page, invite: str) -> None:
    wizard = Wizard.join(ann, invite, "Ann").commit()
    save(ann, "evening-attributes", from_heading=True)

    wizard.commit().at("roll_upbringing").commit().commit().at("identity")
    ann.get_by_label("Name", exact=True).fill("Ilse Marrow")
    wizard.commit().at("background_skills")
    for skill in SKILLS:
        ann.locator(f'[name=picks][value="{skill}"]').check()
        ann.locator(f'[name="reason:{skill}"]').fill("Grew up on the docks")
    wizard.commit().at("roll_start_age").commit().at("path")
    save(ann, "evening-path", from_heading=True)


def take_a_step(ann: Page) -> None:
    """Ilse tries for the Navy at 18, drifts if that fails, and otherwise takes the first option."""
    if ann.locator("#answer [name=step]").input_value() == "path":
        career = "Navy" if "is 18" in ann.get_by_role("heading", level=1).inner_text() else "Drifter"
        ann.locator(f'[name=option][value="{career}"]').check()
    elif (options := ann.locator("[name=option]:enabled")).count():
        options.first.check()
    Wizard(ann).commit()


def go_on_until_the_gm_is_needed(ann: Page) -> None:
    while ann.locator("#commit").count():
        take_a_step(ann)


def deal_an_event(gm: Page, ann: Page) -> None:
    follow(gm, "Desk")
    moment = gm.locator(".inbox:not(.lesser)")
    expect(moment).to_be_visible()
    while moment.locator(".suggestion small:not(.gm-note) b").count() < 2:
        # An event with choices makes the better picture.
        with gm.expect_response("**/draw/"):
            moment.get_by_role("button", name="Draw another").click()
        gm.reload()
    save(gm, "evening-desk", down_to=moment)

    moment.get_by_role("button", name="Play").click()
    Wizard(ann).at("event_choice")
    save(ann, "evening-event", from_heading=True)


def finish_the_life(gm: Page, ann: Page) -> None:
    go_on_until_the_gm_is_needed(ann)
    gm.reload()
    while (skip := gm.get_by_role("button", name="Skip")).count():
        skip.click()
        expect(ann.locator("#commit")).to_be_visible()
        go_on_until_the_gm_is_needed(ann)
        gm.reload()

    follow(gm, "Review the sheet")
    save(gm, "evening-review", down_to=gm.locator("section", has=gm.locator("#approve")))
    press(gm, "Approve")
    expect(ann.locator(".stamp")).to_contain_text("Approved")


def play_a_game(gm: Page, ann: Page) -> None:
    follow(gm, "Desk")
    follow(gm, "switch on points")
    gm.get_by_label("Keep points").check()
    press(gm, "Save the rules")
    follow(gm, "Points")
    follow(gm, "Game night")
    gm.get_by_label("Ilse Marrow").check()
    press(gm, "Start the game")
    expect(gm.locator("#award")).to_be_visible()

    follow(ann, "Party")
    follow(ann, "Go to the game")
    press(ann, "Spend 1d6 luck for a fraction point")
    expect(gm.get_by_text("1 of 3 claimed")).to_be_visible()
    gm.get_by_label("Amount").fill("250")
    gm.get_by_label("Reason").fill("Brought the freighter home")
    press(gm, "Award to each")
    expect(ann.get_by_text("level 1 · 250 XP")).to_be_visible()
    save(ann, "evening-game", down_to=ann.locator("main section").last)


def take_the_first_evening(browser: Browser, server: Server) -> None:
    gm, ann = (browser.new_page(viewport=size, reduced_motion="reduce") for size in (LAPTOP, PHONE))
    grow_up(ann, open_the_campaign(gm, server))
    go_on_until_the_gm_is_needed(ann)
    deal_an_event(gm, ann)
    finish_the_life(gm, ann)
    play_a_game(gm, ann)


def main() -> None:
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright.chromium), args=QUIET)
        for take in (take_the_first_evening, take_the_readme):
            with new_server() as server:
                take(browser, server)


if __name__ == "__main__":
    main()
