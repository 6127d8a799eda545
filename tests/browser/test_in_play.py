"""Two players keep their sheets on their phones, and the GM watches."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import PASSWORD, PHONE, assert_accessible, follow, press
from tests.chargen_site.running import Caller, RemoteLife
from tests.points.books import Books
from tests.table import ok

pytestmark = pytest.mark.tour


class Crew:
    """Ann's Ilse and Ben's Odo, made through the API, in an old-school game with hit points."""

    def __init__(self, server, person):
        self.server, self.person = server, person
        self.gm = Caller(server.port, server.run("token", "Gwen").split()[-1])
        campaign = ok(self.gm.post("campaigns/", {"name": "The Deep", "house_rules": {"dice": "table"}}), 201)
        self.route, self.code = f"campaigns/{campaign['id']}/", campaign["invite_code"]
        game = {"figures": [{"name": "Hit points", "formula": "12", "pool": True}]}
        ok(
            self.gm.call(
                "PUT", f"{self.route}packs/old_school/", {"method": "old_school", "name": "Deep", "game": game}
            )
        )

    def seat(self, name):
        body = {"username": name, "password": PASSWORD}
        account = ok(Caller(self.server.port).post(f"invites/{self.code}/account/", body), 201)
        page = self.person(viewport=PHONE, has_touch=True)
        page.goto(f"{self.server.url}/sign-in/")
        page.locator("[name=username]").fill(name)
        page.locator("[name=password]").fill(PASSWORD)
        press(page, "Sign in")
        expect(page.locator(".bell")).to_be_visible()
        return Caller(self.server.port, account["token"]), page

    def player(self, name, character):
        caller, page = self.seat(name)
        life = RemoteLife(self, caller, ok(caller.post(f"{self.route}characters/", {"method": "basic"}), 201))
        page.goto(self.server.url + Books(self).finish(life, character).url("sheet"))
        return life, page


def thing(page, name):
    return page.locator(".things li", has_text=name).locator("b")


def test_an_evening_of_wounds_gifts_and_secrets_on_a_phone(server, person):
    crew = Crew(server, person)
    (ilse, ann), (_, ben), (_, gm) = crew.player("Ann", "Ilse"), crew.player("Ben", "Odo"), crew.seat("Cleo")
    ok(crew.gm.call("PATCH", f"{crew.route}members/Cleo/", {"role": "gm"}))
    gm.goto(f"{server.url}/{crew.route}desk/")

    ann.get_by_label("How many hit points").fill("5")
    ann.get_by_role("button", name="Damage").dblclick()
    expect(gm.locator(".party li", has_text="Ilse").locator(".pool")).to_contain_text("7 of 12")
    expect(ann.get_by_label("How many hit points")).to_have_value("")

    # What the GM gives arrives while she is typing, and wipes nothing.
    ann.get_by_label("Name of the gear").fill("Torch")
    ilse.give("credits +40", "ally: Old Tom", "secret: Afraid of the dark")
    expect(ann.locator("#private")).to_contain_text("Afraid of the dark")
    ann.get_by_label("How many pieces").fill("7")
    ann.keyboard.press("Enter")
    expect(thing(ann, "Torch")).to_have_text("7")
    # A ruling takes Back off the top of the sheet, and her own action puts it there again. Her thumb stays still.
    ilse.give("gear: Sack")
    expect(thing(ann, "Sack")).to_be_visible()
    ann.get_by_role("button", name="Remove one Torch").evaluate("button => button.scrollIntoView({block: 'center'})")
    minus = ann.get_by_role("button", name="Remove one Torch").bounding_box()
    for left in "65":
        ann.touchscreen.tap(minus["x"] + 20, minus["y"] + 20)
        expect(thing(ann, "Torch")).to_have_text(left)
        expect(ann.locator(".shield")).to_have_count(0)
    ann.get_by_label("How many credits").fill("50")
    press(ann, "Pay")
    expect(ann.get_by_text("Ilse has 40 credits, and 50 is more than that.")).to_be_in_viewport()
    expect(ann.get_by_label("How many credits")).to_have_value("50")
    assert_accessible(ann)

    follow(ann, "Give")
    ann.get_by_role("radio", name="Torch").check()
    ann.get_by_label("How many?").fill("2")
    ann.get_by_role("radio", name="Odo").check()
    ann.get_by_role("button", name="Give").dblclick()
    expect(thing(ben, "Torch")).to_have_text("2")
    expect(thing(ann, "Torch")).to_have_text("3")
    expect(thing(ann, "Torch")).to_be_in_viewport()

    follow(ann, "Edit Old Tom")
    ann.get_by_label("Who are they?").fill("Old Tom, who owes us")
    press(ann, "Save")
    follow(ann, "Write a note")
    ann.get_by_label("Notes", exact=True).fill("Odo snores.")
    press(ann, "Save")
    expect(ann.locator("#private")).to_contain_text("Odo snores.")

    ben.goto(server.url + ilse.url("sheet"))
    expect(ben.locator("#people")).to_contain_text("who owes us")
    expect(ben.locator("#private, .things")).to_have_count(0)

    follow(gm, "Notebook")
    press(gm, "Used: Afraid of the dark")
    expect(gm.get_by_role("button", name="Used: Afraid of the dark")).to_have_attribute("aria-pressed", "true")

    ilse.rule("die", note="A low beam.")
    expect(ann.get_by_text("Dead: A low beam.")).to_be_visible()
    expect(ann.get_by_role("button", name="Damage")).to_have_count(0)
