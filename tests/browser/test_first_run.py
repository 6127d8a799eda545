import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, Wizard, assert_accessible, follow, open_table, press

pytestmark = pytest.mark.tour


def test_from_first_run_to_an_approved_character(server, person):
    gm, ann = person(), person(viewport=PHONE)
    wizard = Wizard.join(ann, open_table(gm, server), "Ann").to_identity().to_adulthood("Ilse <b>Marrow</b>")
    assert_accessible(ann)
    wizard.choose("path", "Navy").roll("roll_application", "1")
    expect(ann.get_by_role("heading", level=1)).to_have_text("Ilse <b>Marrow</b> is 19. What comes next?")
    expect(ann.get_by_role("heading", level=1)).to_be_focused()
    expect(ann.locator("#announcer")).to_contain_text("refused")

    wizard.serve_a_term_as_a_drifter()
    expect(ann.get_by_text("Waiting for the GM")).to_be_visible()
    expect(gm.get_by_role("heading", name="finished a term: Drifter")).to_be_visible()
    assert_accessible(gm)

    follow(gm, "Write my own")
    gm.get_by_label("Title").fill("A locked locker")
    gm.get_by_label("The player picks one").check()
    gm.locator("[name=choices-0-label]").fill("Force it")
    gm.locator("[name=choices-0-effects]").fill("Mechanix +1")
    press(gm, "Play it now")
    expect(gm.locator("#id_choices-0-effects_error")).to_contain_text("Did you mean “Mechanics”?")
    assert_accessible(gm)
    gm.locator("[name=choices-0-effects]").fill("gear: Bent crowbar")
    press(gm, "Play it now")

    wizard.choose("event_choice", "Force it").choose("stay_or_leave", "leave").choose("path", "Wits").at(
        "submit"
    ).commit()
    follow(gm, "Review the sheet")
    gm.get_by_label("Effects").fill("credits +500")
    press(gm, "Apply")
    expect(gm.locator("#live-sheet")).to_contain_text("Credits 0 → 500")
    press(gm, "Approve")

    expect(ann.locator(".stamp")).to_contain_text("Approved")
    for fact in ("age 26", "Bent crowbar", "500", "A locked locker"):
        expect(ann.get_by_role("article")).to_contain_text(fact)
    assert_accessible(ann)


def test_a_gm_alone_plays_both_sides_from_the_wizard(server, person):
    gm = person()
    open_table(gm, server)
    follow(gm, "Party")
    press(gm, "Start a character")
    wizard = Wizard(gm).to_identity().to_adulthood("Solo").serve_a_term_as_a_drifter()
    press(gm, "Skip")
    wizard.at("stay_or_leave")


def test_set_up_offers_the_sample_campaign(server, person):
    gm = person()
    link = server.setup_link()
    gm.goto(link)
    assert_accessible(gm)
    gm.get_by_label("Add a sample campaign").check()
    gm.get_by_label("Your name").fill("Morgan")
    gm.get_by_label("Password").fill("a long walk home")
    press(gm, "Create the account")
    expect(gm.get_by_role("heading", name="Joaquim Sato is ready for review")).to_be_visible()
    for page in ("Party", "Players", "Rules"):
        follow(gm, page)
        assert_accessible(gm)
    gm.goto(link)
    expect(gm.get_by_text("Set-up is finished")).to_be_visible()
