import pytest
from django.urls import reverse

from tests.table import nothing_changes, ok, refusal, words


def test_back_undoes_an_action_but_not_a_roll(cog):
    assert cog.act("damage", amount=6).act("damage", amount=60).back().sheet["hit_points"] == {"current": 10, "max": 16}
    assert "Back cannot undo a roll" in refusal(cog.act("roll", name="Cipher").try_back())


def test_the_api_lists_the_actions(table, cog):
    offers = {each["id"]: each for each in ok(table.ann.get(f"{cog.route}actions/"))["results"]}
    assert {"damage", "heal", "spend_focus", "spend_surge", "rest", "borrow", "swap", "roll"} <= set(offers)
    assert [each["id"] for each in offers["swap"]["blanks"][0]["options"]] == ["Hop Harness"]


def test_bad_orders_change_nothing(table, cog):
    with nothing_changes():
        for order in ({}, {"amount": 0}, {"amount": "3"}, {"amount": True}, {"amount": 10**12}):
            assert "amount" in refusal(cog.try_act("damage", **order))
        for amount in ("", "-1", "lots", "²", "9" * 5000):
            reply = table.ann.send(cog.url("act", "damage"), {"amount": amount}, htmx=True)
            assert "Give an amount" in words(reply, 400)
        assert "takes no dice" in refusal(cog.try_act("rest", dice=[4]))
        assert "cannot show" in refusal(cog.try_act("roll", name="Cipher", dice=[21]))
        refusal(cog.try_act("rest", version=1), 409)
        assert table.ann.send(cog.url("act", "fly")).status_code == 404


def test_the_sheets_buttons_act_and_say_what_happened(table, cog):
    reply = table.ann.send(cog.url("act", "spend_focus"), {"action": "spend_focus", "amount": " 16 "}, htmx=True)
    assert words(reply) == "Spend 16: focus points 16 → 0, mentally fatigued."
    assert "Focus points 0 of 16 Mentally fatigued" in words(table.gm.visit(table.url("desk")))
    table.ann.send(cog.url("undo-action"), {"version": cog.look().version})
    assert cog.look().sheet["conditions"] == []


def test_a_refused_swap_keeps_what_was_chosen(table, cog):
    reply = table.ann.send(cog.url("act", "swap"), {"name": "Long Rifle"})
    assert "Which item do you put down? Choose one" in words(reply, 400)
    assert 'value="Long Rifle" checked' in reply.content.decode()
    table.ann.send(cog.url("act", "swap"), {"name": "Long Rifle", "instead_of": "Hop Harness"})
    assert "Long Rifle item" in words(table.ben.visit(cog.url("sheet")))


@pytest.mark.parametrize(("who", "has_buttons"), [("ann", True), ("gm", True), ("ben", False)])
def test_only_its_player_and_the_gm_get_buttons(table, cog, who, has_buttons):
    page = words(getattr(table, who).visit(cog.url("sheet")))
    assert ("Hit points 16 of 16" in page, "Damage" in page, "+5 Roll" in page) == (True, has_buttons, has_buttons)


def test_a_roll_shows_in_the_feed(table, cog):
    table.ann.send(cog.url("act", "roll"), {"name": "Dexterity save", "dice": "13"})
    assert "Cog · Dexterity save typed 13 + 4 = 17" in words(table.ben.visit(table.url("party")))


def test_a_lifepath_skill_is_rolled_too(table, submitted):
    submitted.rule("approve").give("Medicine +2")
    assert 'aria-label="Roll Medicine"' in table.ann.visit(submitted.url("sheet")).content.decode()
    table.ann.send(reverse("act", args=[submitted.id, "roll"]), {"name": "Medicine", "dice": "9"})
    assert "Ada · Medicine typed 9 + 2 = 11" in words(table.gm.visit(table.url("desk")))
    assert "Choose damage, heal, rest, add_gear" in refusal(
        table.ann.post(f"{submitted.route}actions/", {"action": "borrow"})
    )
