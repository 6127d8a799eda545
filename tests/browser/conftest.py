import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.site import QUIET, Server, find_chromium

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_type):
    chromium = find_chromium(browser_type)
    if chromium is None:
        advice = (
            "Chromium is missing: install it (apt install chromium, or playwright install chromium), or set CHROMIUM."
        )
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)
    return browser_type_launch_args | {"executable_path": chromium, "args": QUIET}


@pytest.fixture(scope="session")
def empty_data(tmp_path_factory):
    """Migrated once, because that takes longer than starting a server."""
    folder = tmp_path_factory.mktemp("empty")
    first = Server(folder)
    first.start()
    first.stop()
    return folder / "data"


@pytest.fixture
def first_data(empty_data):
    """What the server starts with. A module may put a furnished folder in its place."""
    return empty_data


@pytest.fixture
def server(tmp_path, browser, first_data):
    shutil.copytree(first_data, tmp_path / "data")
    running = Server(tmp_path)
    running.start()
    yield running
    running.stop()


@pytest.fixture
def person(new_context):
    """Opens a browser of one's own. A script error or a blocked resource in any of them fails the test."""
    faults = []

    def open_browser(**options):
        page = new_context(reduced_motion="reduce", **options).new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    yield open_browser
    assert faults == []
