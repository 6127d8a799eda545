"""A GM's own game, through the pages and the API."""

import pytest

from campaigns.models import Membership
from packs.simulator import tables
from packs.simulator.lives import simulate
from rules.house_rules import HouseRules
from rules.methods import METHODS
from tests.characters.exports.test_formats import visible
from tests.characters.finished import export
from tests.games import game_pack
from tests.table import Life, Table, ok, refusal, words

pytestmark = pytest.mark.usefixtures("installation")


def publish(table, pack):
    return table.gm.put(f"{table.route}packs/{pack['method']}/", pack)


def start(table, method="custom", player=None):
    player = player or table.ann
    return Life(table, player, ok(player.post(f"{table.route}characters/", {"method": method}), 201))


@pytest.fixture
def marsh(installation):
    table = Table(methods=["custom", "lifepath", "basic"], gm_moments="none")
    ok(publish(table, game_pack("custom")))
    return table


@pytest.fixture
def guide(marsh):
    """At the roll for its shells."""
    return start(marsh).answer({"sinew": 12, "footing": 12, "lore": 8}).answer([]).choose("Reedcutters")


@pytest.fixture
def approved(guide):
    guide.roll(3, 4).roll(3, 3).roll(20).answer({"text": "My sister."}).answer(["Eels", "Stars"]).roll(2)
    return guide.answer(["Waders"]).answer({"name": "Tam", "home_island": "Osier"}).answer().rule("approve")


def test_custom_is_off_until_the_gm_turns_it_on(table):
    assert "does not play" in refusal(table.ann.post(f"{table.route}characters/", {"method": "custom"}))


def test_roll_on_takes_each_roll_until_something_else_is_asked(guide):
    ok(publish(guide.table, game_pack("custom") | {"tables": _without_drowning()}))
    after = ok(guide.player.post(f"{guide.route}roll-on/", {"version": guide.look().version}))
    assert after["prompt"]["step"] == "write"
    assert [entry["step"] for entry in guide.journal[-3:]] == ["roll_amount", "roll_table", "roll_check"]
    assert "not a roll" in refusal(guide.player.post(f"{guide.route}roll-on/", {"version": after["version"]}))


def _without_drowning():
    tables = game_pack("custom")["tables"]
    tables[1]["rows"][0].pop("effects")
    return tables


def test_the_page_shows_the_whole_run(guide):
    ok(publish(guide.table, game_pack("custom") | {"tables": _without_drowning()}))
    page = words(guide.look().send({"roll_on": "yes"}, htmx=True))
    assert all(label in page for label in ("Shells +2d6", "Tide", "against 10", "What did you leave behind?"))


def test_a_figure_that_is_not_shown_is_in_the_journal_only_for_the_gm(guide):
    assert "Debts" not in str(guide.journal) + words(guide.player.visit(guide.url("journal")))
    assert "Debts 0 → 1" in str(ok(guide.table.gm.get(f"{guide.route}journal/")))
    assert "Debts 0 → 1" in words(guide.table.gm.visit(guide.url("journal")))


@pytest.mark.parametrize("kind", ["markdown", "bbcode", "foundry", "pdf"])
def test_an_export_has_figures_traits_and_written_answers(approved, kind):
    text = visible(kind, export(approved, kind)) if kind == "pdf" else export(approved, kind).decode()
    assert all(part in text for part in ("Cover", "Breath", "Reedcutters", "sister.", "Osier"))
    assert "Debts" not in text


def test_the_sheet_explains_a_figure_by_its_formula(approved):
    assert "Base +10 Footing modifier +1 Details +1" in words(approved.player.visit(approved.url("sheet")))


def test_a_json_export_carries_its_game_to_a_campaign_with_another(approved):
    file = ok(approved.player.get(f"{approved.route}export/json/"))
    table = approved.table
    ok(table.gm.post(f"{table.route}packs/custom/imports/", {"copy": "empty"}))
    arrived = ok(table.gm.post(f"{table.route}players/Ben/import/", file), 201)
    assert (file["format"], arrived["sheet"]) == (2, approved.sheet)


def test_pools_take_damage_and_rest(approved):
    def act(**action):
        return ok(approved.player.post(f"{approved.route}actions/", action))["sheet"]["pools"]["Breath"]

    assert act(action="damage", amount=3, name="breath") == {"current": 4, "max": 7}
    assert act(action="rest") == {"current": 7, "max": 7}


def test_the_desk_offers_a_level_that_the_xp_has_reached(approved):
    table = approved.table
    award = {"player": "Ann", "currency": "xp", "amount": 300, "character": approved.id, "reason": "A long night"}
    ok(table.gm.post(f"{table.route}ledger/", award), 201)
    assert ok(table.gm.get(f"{table.route}desk/"))["levels"] == [{"character": approved.id, "level": 3}]
    assert "Give level 3" in words(table.gm.visit(table.url("desk")))
    assert approved.rule("level", level=3).sheet["pools"]["Breath"]["max"] == 11
    assert ok(table.gm.get(f"{table.route}desk/"))["levels"] == []


def test_the_update_page_shows_each_number_before_it_changes_any(approved):
    pack = game_pack("custom")
    pack["game"]["figures"][1]["formula"] = "20 + Nose"
    pack["game"]["attributes"].append("Nose")
    ok(publish(approved.table, pack))
    gm, url = approved.table.gm, approved.url("update-game")
    assert "Cover 12 33" in words(gm.visit(url))
    assert approved.look().seen["is_behind"]
    assert "nose" in refusal(approved.try_ruling("update"))
    gm.send(url, {"attribute-0": 5, "confirm": "yes", "version": approved.version})
    assert (approved.look().sheet["figures"]["Cover"], approved.seen["is_behind"]) == (26, False)


def test_a_death_gives_back_the_free_roll_and_the_gm_can_rewind_it(marsh):
    hero = start(marsh, "basic").roll(*[4] * 18).rule("die", note="A low beam.")
    assert (hero.status, hero.prompt, Membership.objects.get(pk=marsh.ann.seat.pk).free_roll) == ("dead", None, True)
    assert "Dead: A low beam." in words(hero.player.visit(hero.url("sheet")))
    assert "dead" in refusal(hero.try_ruling("effects", effects=["Strength +1"]))
    start(marsh)
    assert hero.rule("rewind", number=2).step == "swaps"


def test_an_npc_that_dies_in_the_making_is_made_again(marsh):
    pack = game_pack("custom")
    pack["tables"][1]["rows"][0]["roll"], pack["tables"][1]["rows"][1]["roll"] = "2-5", "6-9"
    ok(publish(marsh, pack))
    made = ok(marsh.gm.post(f"{marsh.route}npcs/", {"method": "custom", "count": 10}), 201)["results"]
    assert {npc["status"] for npc in made} == {"approved"}


def test_the_gm_has_a_way_on_from_effects_that_never_end(guide):
    pack = game_pack("custom")
    pack["tables"][1]["rows"][1]["effects"] = ["100 times: 100 times: Debts +1"]
    ok(publish(guide.table, pack))
    assert "Debts +1" in refusal(guide.look().roll(1, 1).try_step(dice=[3, 3]))
    assert guide.rule("drop_effects").step == "identity"


def test_what_is_probably_not_meant_is_a_warning(approved):
    assert "Punting 1" in approved.give("Punting-1").seen["warnings"][0]
    reply = publish(approved.table, game_pack("custom") | {"steps": ["gear: Rope, shells +5"]})
    assert reply["Chargen-Warnings"] == "1"


def test_the_reference_and_the_house_rules_follow_the_pack(marsh):
    ok(publish(marsh, game_pack("lifepath")))
    assert "Roll 2d6 for each of Vigour, Hands and Letters" in words(
        marsh.ann.visit(marsh.url("reference", "lifepath"))
    )
    assert "For Lifepath, the pack has its own, and that wins." in words(marsh.gm.visit(marsh.url("house-rules")))


def test_an_existing_character_is_entered_by_the_games_own_attributes(marsh):
    facts = {
        "player": "Ben",
        "method": "custom",
        "name": "Old Wick",
        "attributes": {"sinew": 18, "footing": 3, "lore": 9},
    }
    sheet = ok(marsh.gm.post(f"{marsh.route}characters/entered/", facts), 201)["sheet"]
    assert (sheet["figures"], sheet["pools"]["Breath"]["max"], sheet["gear"]) == ({"Cover": 6}, 10, [])


def test_the_editor_keeps_the_game_when_it_saves_the_pack(marsh):
    before = ok(marsh.gm.get(f"{marsh.route}packs/custom/"))
    ok(marsh.gm.post(f"{marsh.route}packs/custom/edits/", {"action": "save", "content": {"name": "Fen guides"}}))
    assert ok(marsh.gm.get(f"{marsh.route}packs/custom/")) == before | {"name": "Fen guides"}


def test_six_rolls_are_six_totals(marsh):
    assert ok(marsh.ann.get("dice/", roll="2#2d6", faces="1,2,6,6"))["totals"] == [3, 12]


def test_the_simulator_plays_a_lifepath_with_its_own_attributes():
    pack = METHODS["lifepath"].read_pack(game_pack("lifepath"), HouseRules())
    report = simulate(pack, HouseRules(), lives=40, seed=1)
    assert tables.attributes(report).columns == ("Age", "Vigour", "Hands", "Letters")
    assert [career.name for career in report.careers if career.stints] == ["Carter", "Tramp"]
    assert report.untrained_skills == []
