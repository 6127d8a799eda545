"""An array character on a phone, by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, Wizard, assert_accessible, follow, open_table, press, sign_up

pytestmark = pytest.mark.tour

MOST_TABS = 200


class Keyboard(Wizard):
    def reach(self, target):
        """Presses Tab, and among radio buttons the arrow, until the control has the focus."""
        target = self.page.locator(target) if isinstance(target, str) else target
        control = target.element_handle()
        for _ in range(MOST_TABS):
            key = control.evaluate(
                """(goal) => {
                    const here = document.activeElement;
                    if (here === goal) return null;
                    if (goal.type === "radio" && here.name === goal.name) return "ArrowDown";
                    return here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
                }"""
            )
            if key is None:
                return self
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {target}.")

    def hit(self, target, key="Enter"):
        self.reach(target).page.keyboard.press(key)
        return self

    def write(self, target, text):
        self.reach(target).page.keyboard.type(text)
        return self

    def tick(self, *values):
        for value in values:
            self.hit(f'.option [value="{value}"]', "Space")
        return self

    def on_to(self, step):
        """Enter sends the form from any of its boxes."""
        self.page.keyboard.press("Enter")
        return self.at(step)


def build(keys):
    page = keys.at("description").page
    keys.write("[name=name]", "Cog").on_to("personality")
    keys.hit('[data-suggests][value="The Doubter"]').on_to("assign_attributes")
    keys.reach("#value-0-intelligence")
    expect(page.locator("#live-sheet")).to_contain_text("0 of 7")
    keys.on_to("origin").tick("Android").on_to("background")
    keys.write("[type=search]", "repair yard")
    expect(page.locator(".option:visible")).to_have_count(1)
    keys.tick("Mechanic").on_to("background_bonus")
    keys.tick("Dexterity").write("[name=occupation]", "Kettle mender").on_to("complications")
    keys.tick("Wanted").on_to("saves").tick("Constitution", "Dexterity", "Intelligence").on_to("skills")
    keys.tick("Athletics", "Brawn", "Guard", "Melee", "Piloting", "Stealth")
    expect(page.locator("[data-picks]")).to_have_text("6 of 8 picked: 2 left")
    assert_accessible(page)
    keys.tick("Cipher", "Mechanics").on_to("languages").tick("Dock Cant").on_to("weaknesses")
    keys.hit("#commit").at("abilities").tick("Overdrive", "Haymaker").write("#answer-filter", "Item")
    expect(page.locator(".option:visible")).to_have_count(16)
    keys.tick("Hop Harness").on_to("defence_device").write("[name=device]", "A tin lid").on_to("submit")


def test_a_character_is_built_changed_and_played(server, person):
    gm, page = person(), person(viewport=PHONE)
    sign_up(page, open_table(gm, server, also="with no dice in the making"), "Ann", "Take my seat")
    keys = Keyboard(page).hit("#start-array")
    build(keys)

    keys.hit(page.get_by_role("link", name="Change background", exact=True)).at("background")
    keys.tick("Scholar").on_to("skills")
    expect(page.locator(".again")).to_contain_text("You now get 7 skills (5 + 2 for Intelligence), and have picked 8.")
    keys.tick("Brawn").on_to("submit").hit("#commit")

    follow(gm, "Review the sheet")
    press(gm, "Approve")
    hit_points, surges = page.locator("#pool-hit_points"), page.locator("#pool-surges")
    keys.write("#amount-hit_points", "20").page.keyboard.press("Enter")
    expect(hit_points).to_contain_text("Gravely wounded")
    expect(gm.locator(".party")).to_contain_text("Gravely wounded")
    assert_accessible(page)

    keys.hit("#borrow").write("[type=search]", "surgeon").tick("Field Surgeon").page.keyboard.press("Enter")
    expect(surges).to_contain_text("1 of 2")
    expect(page.locator(".traits").first).to_contain_text("Field Surgeon borrowed")
    keys.hit("#rest")
    expect(hit_points).to_contain_text("16 of 16")
    expect(page.locator(".traits").first).not_to_contain_text("Field Surgeon")
    keys.hit("#undo")
    expect(hit_points).to_contain_text("0 of 16")

    keys.hit(page.get_by_role("button", name="Roll Cipher"))
    expect(gm.locator(".feed")).to_contain_text("Cog · Cipher")
