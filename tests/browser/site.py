"""The real server, and the things that people do in its pages."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

MANAGE = Path(__file__).parents[2] / "manage.py"
PASSWORD = "a long walk home"
PHONE = {"width": 360, "height": 740}
QUIET = ["--disable-background-networking", "--disable-quic", "--disable-component-update", "--disable-sync"]


def find_chromium(browser_type):
    names = ("chromium", "chromium-browser", "google-chrome", browser_type.executable_path)
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


class Server:
    def __init__(self, folder):
        self.env = os.environ | {"CHARGEN_DATA_DIR": str(folder / "data")}
        self.port = 0

    def start(self):
        command = [sys.executable, MANAGE, "serve", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
        self.url, self.port = re.search(r"(http://127.0.0.1:(\d+))", self.process.stdout.readline()).groups()

    def run(self, *words):
        done = subprocess.run([sys.executable, MANAGE, *words], env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def setup_link(self):
        return next(line.strip() for line in self.process.stdout if "/setup/" in line)

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    # On a busy machine the page is there well before its scripts are.
    page.wait_for_load_state()


def sign_up(page, link, name, button):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, button)


def open_table(gm, server, also=None, game="Several methods at one table"):
    """From a first run to a campaign that takes real dice. Gives its invite link, and leaves the GM at the desk."""
    sign_up(gm, server.setup_link(), "Morgan", "Create the account")
    gm.get_by_label("Campaign name").fill("Outer Reach")
    gm.get_by_label(game).check()
    if also:
        gm.get_by_role("checkbox", name=also).check()
    press(gm, "Open the campaign")
    invite = gm.get_by_label("Invite link").input_value()
    follow(gm, "House rules")
    gm.get_by_label("Real dice are welcome").check()
    press(gm, "Save the rules")
    expect(gm.get_by_role("heading", name="Around the table")).to_be_visible()
    return invite


class Wizard:
    def __init__(self, page):
        self.page = page

    @classmethod
    def join(cls, page, invite, name):
        sign_up(page, invite, name, "Take my seat")
        return cls(page).at("roll_attributes")

    def at(self, step):
        expect(self.page.locator("#answer [name=step]")).to_have_value(step)
        expect(self.page.locator(".htmx-settling")).to_have_count(0)
        return self

    def commit(self):
        version = self.page.locator("#back [name=version]")
        before = version.input_value()
        self.page.locator("#commit").click()
        expect(version).not_to_have_value(before)
        expect(self.page.locator(".htmx-settling")).to_have_count(0)
        return self

    def roll(self, step, faces):
        self.at(step).page.get_by_label("Type the faces").fill(faces)
        return self.commit()

    def choose(self, step, option):
        self.at(step).page.locator(f'[name=option][value="{option}"]').check()
        return self.commit()

    def to_identity(self):
        """Strength 15, Agility 12, Wits 14, Charisma 9, Education 13, Social Standing 8."""
        self.roll("roll_attributes", "6 5 4 1  4 4 4 2  5 5 4 3  1 3 3 3").commit()
        return self.roll("roll_upbringing", "4 4 5  2 3 3").commit().at("identity")

    def to_adulthood(self, name, start_age_faces="1 2 3"):
        self.page.get_by_label("Name", exact=True).fill(name)
        self.commit().at("background_skills")
        for skill in ("Athletics", "Computers", "Medicine", "Persuasion", "Pilot"):
            self.page.locator(f'[name=picks][value="{skill}"]').check()
            self.page.locator(f'[name="reason:{skill}"]').fill("Grew up on the docks")
        return self.commit().roll("roll_start_age", start_age_faces).at("path")

    def serve_a_term_as_a_drifter(self):
        self.choose("path", "Drifter")
        for step in ("assignment", "training", "training"):
            self.at(step).page.locator("[name=option]").first.check()
            self.commit()
        return self.roll("roll_risk", "20").roll("roll_promotion", "1")


def assert_accessible(page):
    """In light at full width, and in dark on a phone, where nothing may spill sideways."""
    size = page.viewport_size
    # axe leaves this one off, though WCAG 2.2 asks for it at level AA.
    everything = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
    # The markup is the same in both, so the second look is only at colours and sizes.
    colours = everything | {"runOnly": ["color-contrast", "link-in-text-block", "target-size"]}
    for scheme, viewport, options in (("dark", PHONE, everything), ("light", size, colours)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(viewport)
        results = Axe().run(page, options=options)
        assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], page.url
