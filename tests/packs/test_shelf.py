"""The ready-made games, and a campaign that shows only what its game uses."""

import pytest
from django.urls import reverse

from campaigns.models import Campaign
from packs import files, shelf
from tests.packs.editing import fields_of
from tests.table import Person, nothing_changes, ok, refusal, words

GAMES = list(shelf.games())


@pytest.fixture
def gm(db):
    return Person("Gwen", may_open_campaigns=True)


def opened(gm, game, **more):
    return ok(gm.post("campaigns/", {"name": "Tonight", "game": game, **more}), 201)


def test_every_pack_file_is_on_the_shelf_and_has_no_warning():
    listed = {game.pack: game for game in shelf.games().values() if game.pack}
    assert set(listed) == {path.name for path in shelf.FOLDER.glob("*.yaml")} - {"shelf.yaml"}
    for name, game in listed.items():
        warnings = []
        files.read_pack((shelf.FOLDER / name).read_bytes(), game.rules, warnings)
        assert warnings == []


@pytest.mark.parametrize("game", GAMES)
def test_each_game_opens_with_its_pack_and_makes_characters(gm, game):
    listed = next(each for each in ok(gm.get("shelf/"))["results"] if each["id"] == game)
    campaign = opened(gm, game)
    route = f"campaigns/{campaign['id']}/"
    assert campaign["house_rules"]["methods"] == listed["methods"]
    content = shelf.games()[game].content
    assert ok(gm.get(f"{route}packs/{content.method}/"))["name"] == content.name
    for method in listed["methods"]:
        [npc] = ok(gm.post(f"{route}npcs/", {"method": method}), 201)["results"]
        assert (npc["status"], len(npc["sheet"]["attributes"])) == ("approved", len(listed["sample"]["attributes"]))


def test_the_house_rules_that_are_named_win_over_the_games(gm):
    rules = opened(gm, "lantern-reach", house_rules={"points": True, "dice": "table"})["house_rules"]
    assert (rules["methods"], rules["points"], rules["dice"]) == (["lifepath"], True, "table")


def test_a_game_that_is_not_on_the_shelf_is_refused(gm):
    with nothing_changes():
        assert "“chess” is not on the shelf" in refusal(gm.post("campaigns/", {"name": "Tonight", "game": "chess"}))


def test_the_page_shows_each_game_with_a_character(gm):
    page = words(gm.visit(reverse("open")))
    assert all(game.text in page and game.sample.name in page for game in shelf.games().values())


def test_the_game_that_is_chosen_decides_the_methods_whatever_is_ticked(gm):
    gm.send(reverse("open"), {"name": "Tonight", "game": "six-scores", "methods": "lifepath", "gm_moments": "terms"})
    assert Campaign.objects.get().house_rules.methods == ("basic", "full")


def test_with_no_game_some_method_must_be_ticked(gm):
    assert "Choose at least one." in words(gm.send(reverse("open"), {"name": "Tonight", "gm_moments": "terms"}), 400)


def test_a_lifepath_shows_no_points_and_no_other_pack(gm):
    campaign = opened(gm, "lantern-reach")["id"]
    for url in (reverse("party", args=[campaign]), reverse("desk", args=[campaign])):
        assert not {"SPE", "Points", "protégé"} & set(words(gm.visit(url)).split())
    assert "Array" not in words(gm.visit(reverse("pack", args=[campaign, "lifepath"])))
    in_use, unused = words(gm.visit(reverse("house-rules", args=[campaign]))).split("Rules that this game does not use")
    assert ("Years in a term" in in_use, "Starting SPE" in in_use, "Starting SPE" in unused) == (True, False, True)
    assert fields_of(gm.visit(reverse("house-rules", args=[campaign])))["starting_spe"] == "3"


def test_an_old_school_campaign_opens_its_own_pack(gm):
    campaign = opened(gm, "six-scores")["id"]
    assert gm.visit(reverse("packs", args=[campaign])).url == reverse("pack", args=[campaign, "old_school"])


def test_a_class_that_was_chosen_is_not_asked_for_again(gm):
    route = f"campaigns/{opened(gm, 'torch-and-tally')['id']}/"
    hero = ok(gm.post(f"{route}characters/", {"method": "basic"}), 201)
    while (prompt := hero["prompt"])["step"] != "identity":
        offered = [each["id"] for each in prompt.get("options", ()) if not each["unavailable"]]
        answer = {"choose": offered[-1:] and offered[-1], "pick": offered[: prompt.get("min")], "swap": []}
        body = {"version": hero["version"], "answer": answer.get(prompt["kind"])}
        hero = ok(gm.post(f"characters/{hero['id']}/steps/", body))
    assert [field["id"] for field in prompt["fields"]] == ["name", "pronouns", "description", "next_of_kin"]


def test_a_skill_that_is_rolled_under_is_shown_as_a_target(gm):
    route = f"campaigns/{opened(gm, 'down-the-well')['id']}/"
    [npc] = ok(gm.post(f"{route}npcs/", {"method": "custom"}), 201)["results"]
    page = words(gm.visit(reverse("sheet", args=[npc["id"]])))
    assert "To roll at most" in page
    assert "Added to the roll" not in page
