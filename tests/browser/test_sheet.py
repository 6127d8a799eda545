"""A sheet is opened, exported, given a face and shown to a stranger."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible, follow, press
from tests.characters.finished import picture

pytestmark = pytest.mark.tour


def test_a_finished_sheet_goes_out_into_the_world(server, person):
    gm, stranger = person(permissions=["clipboard-read", "clipboard-write"]), person()
    gm.goto(next(word for word in server.run("demo").split() if word.startswith("http")))
    gm.locator("main button").click()
    gm.goto(f"{server.url}/characters/1/sheet/")

    gm.locator("#why-vital-1 summary").press("Enter")
    expect(gm.locator("#why-vital-1 .why")).to_contain_text("Agility")
    assert_accessible(gm)
    gm.keyboard.press("Escape")
    expect(gm.locator("#why-vital-1 .why")).to_be_hidden()

    gm.locator("#export summary").click()
    with gm.expect_download() as download:
        follow(gm, "PDF to print on A4")
    assert download.value.suggested_filename == "ottilie-brandt.pdf"
    follow(gm, "Markdown for notes and wikis")
    press(gm, "Copy")
    assert gm.evaluate("navigator.clipboard.readText()").startswith("# Ottilie Brandt")

    gm.goto(f"{server.url}/characters/1/portrait/")
    gm.get_by_label("A picture").set_input_files({"name": "me.png", "mimeType": "image/png", "buffer": picture()})
    press(gm, "Save the portrait")
    gm.locator("#more summary").click()
    follow(gm, "Share a read-only link")
    press(gm, "Make a link")
    stranger.goto(gm.get_by_label("Link to the sheet").input_value())
    expect(stranger.get_by_alt_text("Portrait of Ottilie Brandt")).to_have_js_property("naturalWidth", 512)
