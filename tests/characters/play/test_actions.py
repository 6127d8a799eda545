"""What an approved character does on its own sheet."""

import pytest

from tests.array.table import start
from tests.characters.finished import finish
from tests.table import nothing_changes, ok, refusal, words


def story(life):
    return ok(life.player.get(f"{life.route}sheet/"))["story"]


@pytest.mark.parametrize("method", ["lifepath", "array", "basic", "full", "custom"])
def test_every_method_has_every_action_and_none_is_in_the_story(table, method):
    table.house_rules(methods=[method])
    if method in ("basic", "full"):
        pack = {
            "method": "old_school",
            "name": "Deep",
            "game": {"figures": [{"name": "HP", "formula": "8", "pool": True}]},
        }
        ok(table.gm.put(f"{table.route}packs/old_school/", pack))
    hero = finish(table, method).give("ally: Old Tom", "rival: Young Tom")
    before, told, entries = hero.sheet, story(hero), len(hero.journal)

    def lost():
        return sum(pool["max"] - pool["current"] for pool in hero.sheet["pools"].values())

    hero.act("damage", amount=3).act("heal", amount=1)
    assert lost() == 2
    hero.act("rest").act("add_gear", name="Flare", amount=4).act("remove_gear", name="flare")
    hero.act("earn", amount=50).act("pay", amount=20).act("give", to="hold", name="Flare", amount=2)
    hero.act("take", name="Flare").act("edit_person", name="Old Tom", text="Tom, retired")
    hero.act("remove_person", name="young tom").act("roll", name=next(iter(before["attributes"])))

    assert (lost(), hero.sheet["credits"] - before["credits"]) == (0, 30)
    assert hero.sheet["gear"] == [*before["gear"], "Flare", "Flare"]
    assert ("Tom, retired" in str(hero.sheet["notes"]), "Young Tom" in str(hero.sheet["notes"])) == (True, False)
    assert ([each["actor"] for each in hero.journal[entries:]], story(hero)) == (["Gwen"] * 12, told)


def test_a_draft_cannot_act(adult):
    assert "Only an approved character" in refusal(adult.try_act("earn", amount=1))


BAD_ORDERS = [
    ({"action": "pay", "amount": 11}, "has 10 credits, and 11 is more"),
    ({"action": "earn"}, "Give an amount"),
    ({"action": "earn", "amount": 10**9}, "at most 1,000,000,000 credits"),
    ({"action": "add_gear", "name": " "}, "name"),
    ({"action": "add_gear", "name": "Nail", "amount": 10**9}, "at most 5,000 pieces"),
    ({"action": "remove_gear", "name": "Ropes"}, "Did you mean “Rope”"),
    ({"action": "remove_gear", "name": "Rope", "amount": 2}, "has 1 of “Rope”"),
    ({"action": "edit_person", "name": "Tom"}, "Write who they are now"),
    ({"action": "remove_person", "name": "A debt"}, "No ally, contact, rival or enemy"),
    ({"action": "damage", "amount": 1, "name": "Luck"}, "Luck"),
    ({"action": "earn", "amount": 1, "to": "hold"}, "Only “give” goes to someone"),
    ({"action": "give", "to": "hold", "name": "Rope", "credits": 1}, "Give either"),
    ({"action": "give", "name": "Rope"}, "Give it to the hold"),
    ({"action": "take", "credits": 1}, "The hold has 0 credits"),
]


def test_a_bad_order_is_refused_and_changes_nothing(ada):
    ada.give("credits +10", "gear: Rope", "ally: Tom", "note: A debt")
    with nothing_changes():
        for order, said in BAD_ORDERS:
            assert said in refusal(ada.try_act(**order)), order


def test_a_rest_leaves_surges_and_pools_that_do_not_rest(table):
    figures = [
        {"name": name, "formula": "5", "pool": True, "rests": name != "Luck"} for name in ("HP", "Luck", "Surges")
    ]
    ok(
        table.gm.put(
            f"{table.route}packs/old_school/", {"method": "old_school", "name": "Deep", "game": {"figures": figures}}
        )
    )
    hero = finish(table, "basic")
    for figure in figures:
        hero.act("damage", name=figure["name"], amount=2)
    pools = hero.act("rest").sheet["pools"]
    assert {name: pool["current"] for name, pool in pools.items()} == {"HP": 5, "Luck": 3, "Surges": 3}


def test_an_attribute_and_an_untrained_skill_roll_with_their_modifiers(ada):
    ada.give("Strength +3").act("roll", name="Strength", dice=[9]).act("roll", name="Pilot", dice=[9])
    assert [each["text"].partition(": ")[2] for each in ada.journal[-2:]] == ["9 + 2 = 11", "9 − 4 = 5"]


def test_the_arrays_kit_and_device_can_be_parted_with(table):
    cog = start(table, table.ann).until("review").rule("approve")
    device, first, *rest = cog.sheet["gear"]
    assert cog.act("remove_gear", name=first).act("give", to="hold", name=device).sheet["gear"] == rest


def test_with_upkeep_for_the_gm_a_player_only_parts_with_things(table, ada):
    table.house_rules(upkeep="gm")
    ada.act("earn", table.gm, amount=9).act("add_gear", table.gm, name="Rope")
    ada.act("pay", amount=1).act("give", to="hold", credits=2).act("remove_gear", name="Rope")
    with nothing_changes():
        for action, order in {"earn": {"amount": 1}, "add_gear": {"name": "Rope"}, "take": {"credits": 1}}.items():
            assert "only a GM" in refusal(ada.try_act(action, **order), 403)
    assert "Earn" not in words(table.ann.visit(ada.url("sheet"))).split()
    assert ada.act("take", table.gm, credits=2).sheet["credits"] == 8


def test_back_undoes_only_a_players_own_action(table, ada):
    assert ada.act("earn", amount=9).act("pay", amount=2).back().sheet["credits"] == 9
    assert "only a GM" in refusal(ada.act("damage", table.gm, amount=1).try_back())


def test_effects_take_one_piece_of_gear_or_one_line_away(ada):
    ada.give("gear: Rope", "gear: Rope", "ally: Tom", "enemy: Tom", "secret: Cannot swim")
    sheet = ada.give("lose gear: rope", "lose ally: Tom", "lose secret: Cannot swim", "lose gear: Lamp").sheet
    assert (sheet["gear"], sheet["notes"], sheet["secrets"]) == (["Rope"], [{"kind": "enemy", "text": "Tom"}], [])
    assert "No Lamp to lose" in ada.journal[-1]["text"]


def test_the_gm_trains_a_skill_later(table):
    cog = start(table, table.ann).until("review").rule("approve")
    skills = cog.sheet["skills"]
    assert cog.rule("train", name="alchemy").sheet["skills"].keys() - skills.keys() == {"Alchemy"}
    assert "trained in it already" in refusal(cog.try_ruling("train", name="Alchemy"))


@pytest.mark.parametrize("method", ["lifepath", "array", "basic"])
def test_the_desk_offers_the_level_that_xp_has_reached(table, books, method):
    route = f"{table.route}packs/{'old_school' if method == 'basic' else method}/"
    ok(table.gm.put(route, ok(table.gm.get(route)) | {"game": {"levels": [100, 300]}}))
    hero = finish(table, method)
    books.award("xp", 299, character=hero.id)
    assert ok(table.gm.get(f"{table.route}desk/"))["levels"] == [{"character": hero.id, "level": 2}]
    hero.rule("die")
    assert ok(table.gm.get(f"{table.route}desk/"))["levels"] == []


def test_the_desk_shows_each_pool_as_it_is_now(table, ada):
    assert "Health 33 of 33" in words(table.gm.visit(table.url("desk")))
    ada.act("damage", amount=5)
    assert "Health 28 of 33" in words(table.gm.visit(table.url("desk"), htmx=True))


def buy(books, hero, *effects):
    price = {"name": "A kit", "currency": "spe", "amount": 1, "effects": effects}
    made = ok(books.gm.post(f"{books.route}prices/", price), 201)
    books.decide(books.ask(hero, price=made["id"]))
    return next(entry for entry in books.entries() if entry["amount"] == -1)


def test_reversing_a_purchase_takes_back_its_gear_and_lines(books, ada):
    before = ada.give("gear: Rope").sheet
    entry = buy(books, ada, "gear: Rope", "gear: Map or compass", "ally: Tom", "secret: Stole it", "Wits +1")
    assert ada.look().sheet["gear"] == ["Rope", "Rope", "Map or compass"]
    ok(books.try_reverse(entry, take_back=True), 201)
    assert ada.look().sheet == before


def test_reversing_takes_back_the_gear_that_the_player_chose(books, ada):
    entry = buy(books, ada, "gear: Rope or gear: Lamp")
    assert ada.look().answer("gear: Lamp").act("add_gear", name="Rope").sheet["gear"] == ["Lamp", "Rope"]
    ok(books.try_reverse(entry, take_back=True), 201)
    assert ada.look().sheet["gear"] == ["Rope"]


def test_a_dead_characters_purchase_is_only_refunded(table, books, ada):
    entry = buy(books, ada, "gear: Rope")
    ada.rule("die")
    assert "bought nothing that Chargen can take back" in refusal(books.try_reverse(entry, take_back=True))
    ok(books.try_reverse(entry), 201)
