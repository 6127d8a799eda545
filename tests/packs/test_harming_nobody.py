"""Changing a pack takes nothing from a character, and a part finds its way home."""

import pytest

from characters.dossier import Dossier
from packs import exports, files, shelf
from packs.editor.merging import Merger
from packs.editor.nodes import tree
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.errors import RuleError
from tests.characters.finished import finish
from tests.rules.array.table import COG
from tests.table import Life, nothing_changes, ok, refusal, small_pack, words


def sheet_page(life):
    return words(life.player.visit(life.url("sheet")))


@pytest.mark.parametrize("way", ["remove", "restore", "replace"])
def test_a_skill_that_leaves_the_pack_keeps_its_attribute(editor, adult, way):
    before, pack = editor.revision, editor.pack
    path = editor.edit("add", "skills", content={"name": "Juggling", "attribute": "Agility"})["path"]
    adult.give("Agility +6", "Juggling 2")
    assert "Juggling Agility · level 2 +5" in sheet_page(adult)
    if way == "remove":
        editor.edit("remove", path)
    elif way == "restore":
        ok(editor.gm.post(f"{editor.route}revisions/{before}/restoration/"))
    else:
        editor.table.publish(pack)
    editor.edit("add", "skills", content={"name": "Knitting"})
    assert "Juggling" not in editor.names("skills")
    assert "Juggling Agility · level 2 +5" in sheet_page(adult)


def test_an_array_character_keeps_its_texts_when_the_pack_is_emptied(table, array_editor):
    hero = finish(table, "array")

    def traits():
        return Dossier.open(hero.character).outline.traits[:3]

    before = traits()
    assert all(entry.note for entry in before[0].entries)
    array_editor.load(copy="empty")
    assert traits() == before


@pytest.fixture
def mechanic(table):
    hero = Life(table, table.ann, ok(table.ann.post(f"{table.route}characters/", {"method": "array"}), 201))
    while hero.step != "background_bonus":
        hero.answer(COG[hero.step])
    return hero.answer({"option": "Dexterity", "occupation": "Pump fitter"})


@pytest.mark.parametrize(("background", "occupation"), [("Mechanic", "Pump fitter"), ("Cleric", "")])
@pytest.mark.parametrize("way", ["back", "revisit"])
def test_an_occupation_stays_only_with_its_background(mechanic, way, background, occupation):
    if way == "back":
        mechanic.back().back().answer(background)
    else:
        body = {"version": mechanic.version, "answer": background}
        ok(mechanic.player.post(f"{mechanic.route}answers/background/", body))
    assert (mechanic.look().sheet["background"], mechanic.seen["texts"]["occupation"]) == (background, occupation)


@pytest.mark.parametrize("game", shelf.games())
def test_every_exported_part_merges_back_without_a_change(game):
    pack = shelf.games()[game].content
    root = tree(pack)
    kinds = {}
    for node in root.walk():
        for listing in node.listings:
            if listing.entries:
                kinds[tuple(key for key in listing.location if isinstance(key, str))] = listing
    merged = tree(pack)
    for part in (each for listing in kinds.values() for each in (listing, listing.entries[-1])):
        Merger(merged).merge(files.read_part(exports.written(part, "yaml").encode()))
    assert METHODS[shelf.games()[game].methods[0]].read_pack(merged.data, HouseRules()) == pack


def test_a_careers_events_go_back_to_that_career_wherever_it_now_stands(editor):
    exported = editor.gm.get(f"{editor.route}export/yaml/", path="careers/0/events").content.decode()
    career, title = editor.pack["careers"][0]["name"], editor.pack["careers"][0]["events"][0]["title"]
    editor.edit("remove", "careers/0/events/0")
    editor.edit("move", "careers/0", by=1)
    assert f"Added careers › {career} › events › {title}" in editor.load(exported, merge=True)


def test_a_part_of_something_that_is_gone_is_refused(editor):
    with nothing_changes():
        sentence = refusal(editor.try_import("within: [careers, Clown]\nevents: [{title: Pie}]", merge=True))
    assert "“careers › Clown”, which the pack lacks" in sentence
    assert editor.load("within: [careers, Clown]\nevents: [{title: Pie}]", merge=True, into="events") == [
        "Added events › Pie"
    ]


def test_the_page_offers_a_whole_pack_as_a_replacement_and_a_part_as_a_merge(editor):
    whole = editor.gm.get(f"{editor.route}export/yaml/").content.decode()
    for text, way in ((whole, "replace"), ("method: lifepath\nskills: [Juggling]", "merge"), ("- Juggling", "merge")):
        reply = editor.gm.send(editor.url("pack-import"), {"text": text, "into": "skills" if text[0] == "-" else ""})
        assert (reply.status_code, reply.context["form"]["way"].value()) == (200, way)
    chosen = editor.gm.send(editor.url("pack-import"), {"text": whole, "way": "merge"})
    assert chosen.context["form"]["way"].value() == "merge"


@pytest.mark.parametrize(("key", "hint"), [("assignment", "assignments"), ("skils", None), ("titel", None)])
def test_a_hint_names_only_a_key_of_its_own_level(key, hint):
    pack = small_pack()
    pack["careers"][0][key] = "x"
    with pytest.raises(RuleError) as refused:
        METHODS["lifepath"].read_pack(pack, HouseRules())
    assert str(refused.value).endswith(f"Did you mean “{hint}”?" if hint else "is not known here.")
