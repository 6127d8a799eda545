"""A method that Chargen has never heard of needs its own module and one registration, and nothing else."""

from io import BytesIO

import pytest
from django.urls import reverse
from pypdf import PdfReader

from characters.models import Character
from rules.methods import METHODS
from tests.fifth_method.omen import Omen
from tests.table import Life, ok, words


@pytest.fixture(autouse=True)
def registered(table, monkeypatch):
    """After the campaign was opened, as an upgrade would bring it."""
    monkeypatch.setitem(METHODS, "omen", Omen())


def start(table, player):
    return Life(table, player, ok(player.post(f"{table.route}characters/", {"method": "omen"}), 201))


@pytest.fixture
def wren(table):
    return start(table, table.ann).roll(4, 5).choose("Heron").answer({"name": "Wren"}).answer().rule("approve")


def test_it_is_played_in_the_wizard_and_approved_from_the_desk(table):
    assert "One number and a sign." in words(table.ann.visit(table.url("party")))
    table.ann.send(table.url("start"), {"method": "omen"})
    child = Life(table, table.ann, {"id": Character.objects.get().pk}).look()
    assert "Step 1 of 3" in words(table.ann.visit(child.url("wizard")))
    for form, next_title in [
        ({"dice": "6 6"}, "Under which sign?"),
        ({"option": "Wolf"}, "What did they call you?"),
        ({"name": "Ash"}, "Ash is ready"),
        ({}, "Ash is with the GM"),
    ]:
        assert next_title in words(child.look().send(form, htmx=True))
    assert "Ash is ready for review" in words(table.gm.visit(table.url("desk")))
    table.gm.send(child.url("review"), {"version": child.look().version, "verdict": "approve"})
    sheet = words(table.ben.visit(child.url("sheet")))
    assert all(each in sheet for each in ("Child of the Wolf", "Luck 18 +4", "Approved"))


def test_it_has_back_events_and_checks_in_the_api(table):
    child = start(table, table.ann).roll(4, 5).choose("Wolf").back().choose("Heron")
    gamble = {"label": "Bet", "check": {"attribute": "Luck", "difficulty": 13}, "success": {"effects": ["Luck +1"]}}
    assert child.play(choices=[gamble]).choose("Bet").prompt["odds"] == 0.5
    assert (child.roll(11).sheet["attributes"], child.sheet["sign"], child.step) == ({"luck": 16}, "Heron", "naming")


def test_it_is_in_every_export_and_comes_back_from_its_file(table, wren):
    def export(kind):
        return table.ann.get(f"{wren.route}export/{kind}/")

    assert "Child of the Heron" in PdfReader(BytesIO(export("pdf").content)).pages[0].extract_text()
    assert "**Luck** 15" in export("markdown").content.decode()
    assert "[b]Luck[/b] 15" in export("bbcode").content.decode()
    assert ok(export("foundry"))["system"]["attributes"]["scores"]["luck"]["value"] == 15
    assert ok(table.gm.post(f"{table.route}players/Ben/import/", ok(export("json"))), 201)["sheet"] == wren.sheet


def test_it_has_house_rules_a_reference_prices_and_npcs(table):
    table.house_rules(methods=["omen"], spe_costs={"omen": 2})
    ok(table.gm.post(f"{table.route}prices/", {"name": "A charm", "amount": 1, "effects": ["Luck +1"]}), 201)
    assert start(table, table.ann).step == "spe_approval"
    assert "SPE for a character: Omen" in words(table.gm.visit(table.url("house-rules")))
    assert "One number and a sign." in words(table.gm.visit(reverse("open")))
    assert "Roll 2d6+6 for Luck." in words(table.ann.visit(table.url("reference")))
    (npc,) = ok(table.gm.post(f"{table.route}npcs/", {"method": "omen"}), 201)["results"]
    assert (npc["status"], npc["sheet"]["sign"] in ("Heron", "Wolf")) == ("approved", True)
