"""A GM changes one thing at a time."""

from random import Random

import pytest

from characters.dossier import Dossier
from packs import starters
from packs.editor.parts import lists
from packs.editor.previews import setting_of
from rules.array.pack import ArrayPack
from rules.bots import random_player as bot
from rules.core import engine
from rules.house_rules import HouseRules
from rules.lifepath.pack import LifepathPack
from rules.methods import METHODS
from tests.packs.editing import fields_of
from tests.table import Life, error_beside, nothing_changes, ok, refusal, words

NAVY, FLIGHT, PILOT = "careers/0", "careers/0/assignments/0", "skills/0"
CALL = f"{NAVY}/events/0"


def offered(life):
    return [each["label"] for each in life.look().prompt["options"]]


def test_every_kind_of_entry_is_saved_from_its_page_unchanged(editor, array_editor):
    lifepath = [PILOT, "schools/0", NAVY, FLIGHT, f"{NAVY}/ranks/1", f"{NAVY}/mishaps/1", f"{CALL}/choices/0"]
    array = ["origins/0", "backgrounds/0", "languages/3"]
    for each, paths in ((editor, [*lifepath, f"{CALL}/choices/2", "events/1"]), (array_editor, array)):
        before = each.pack
        for path in paths:
            form = each.form("pack-edit", path)
            assert "It appears here" not in words(each.gm.send(each.url("pack-try"), form, htmx=True)), path
            assert each.gm.send(each.url("pack-edit", path), form).status_code == 302, path
        assert each.pack == before


def test_copy_move_and_remove(editor):
    assert editor.edit("copy", NAVY)["path"] == "careers/1"
    editor.edit("copy", NAVY)
    editor.edit("move", "careers/3", by=-9)
    editor.edit("remove", "careers/3")
    assert editor.names("careers") == ["Drifter", "Navy", "Navy (copy 2)"]
    notes = [each["note"] for each in editor.history[:2]]
    assert notes == ["Removed careers › Navy (copy)", "Reordered careers"]


def test_a_slip_stands_beside_its_field_and_keeps_the_rest(editor):
    form = editor.form("pack-edit", FLIGHT) | {"training": "Pilt +1", "risk-difficulty": "hardish", "text": "Mine"}
    with nothing_changes():
        reply = editor.gm.send(editor.url("pack-edit", FLIGHT), form)
    assert "Did you mean “Pilot”?" in error_beside(reply, "id_training")
    assert "is not a difficulty" in error_beside(reply, "id_risk-difficulty")
    assert (reply.status_code, fields_of(reply)["text"]) == (400, "Mine")


def test_odds_are_for_an_average_character_and_the_preview_keeps_secrets(editor):
    assert editor.entry(NAVY)["odds"] == {"application": "60% for an average character: d20 + 1 · roll 9 or more"}
    assert editor.entry(f"{CALL}/choices/0")["odds"]["check"].endswith("untrained, and 60% with Pilot 0")
    preview = str(editor.entry(CALL)["preview"])
    assert "Go in after them" in preview
    assert "smugglers" not in preview


def test_renaming_a_skill_renames_its_uses_and_restoring_brings_them_back(editor, waiting):
    first = editor.revision
    editor.rename(PILOT, "Helm")
    assert editor.entry(FLIGHT)["content"]["training"][0] == "Helm +1"
    assert editor.entry(f"{CALL}/choices/0")["content"]["check"]["skill"] == "Helm"
    assert waiting.look().give("Helm +1").sheet["skills"]["Helm"] == 3
    ok(editor.gm.post(f"{editor.route}revisions/{first}/restoration/", {}))
    assert (waiting.look().sheet["skills"]["Pilot"], editor.names("skills")[0]) == (3, "Pilot")


def test_renaming_follows_into_the_entries_that_name_it(editor, array_editor):
    editor.rename(NAVY, "Fleet")
    assert editor.pack["schools"][0]["application_bonus"] == {"Fleet": 2}
    origin, ability = next(
        (n, each["abilities"][0]) for n, each in enumerate(array_editor.pack["origins"]) if each["abilities"]
    )
    array_editor.rename(f"abilities/{array_editor.names('abilities').index(ability)}", "Knack")
    assert array_editor.pack["origins"][origin]["abilities"][0] == "Knack"


def test_removing_says_what_uses_it(editor, waiting):
    entry = editor.entry(PILOT)
    assert [use["path"] for use in entry["uses"]] == [FLIGHT, f"{FLIGHT}/events/0", *[f"{CALL}/choices/0"] * 2]
    assert entry["characters"] == [waiting.id]
    page = words(editor.gm.visit(editor.url("pack-remove", PILOT)))
    assert ("Flight › training" in page, "Ada" in page, "Remove it" in page) == (True, True, False)
    with nothing_changes():
        assert "Flight › training" in refusal(editor.try_edit("remove", PILOT))
    assert editor.entry(FLIGHT)["obstacles"] == []


def test_what_is_hidden_is_not_offered(editor, child):
    for path in (PILOT, "schools/0", "careers/1", FLIGHT):
        editor.edit("hide", path)
    assert "Pilot" not in offered(child.look().until("background_skills"))
    assert not {"University", "Drifter"} & set(offered(child.until("path")))
    assert refusal(child.try_step("Drifter"))
    assert offered(child.choose("Navy").roll(20)) == ["Engines", "Deck"]
    assert refusal(child.try_step("Flight"))
    assert "nothing to choose" in refusal(editor.try_edit("hide", NAVY))
    editor.edit("show", FLIGHT)
    assert "Flight" in offered(child)


def test_every_kind_of_entry_can_be_hidden():
    def kinds(model):
        for part in lists(model):
            yield from (part.model, *kinds(part.model))

    assert {"hidden" in kind.model_fields for kind in (*kinds(LifepathPack), *kinds(ArrayPack))} == {True}


@pytest.mark.parametrize(
    ("allowed", "last", "sentence"),
    [
        ([f"{NAVY}/mishaps/0"], f"{NAVY}/mishaps/1", "at least one mishap"),
        ([f"{CALL}/choices/0", f"{CALL}/choices/1"], f"{CALL}/choices/2", "nothing to choose"),
    ],
)
def test_hiding_never_breaks_a_career_or_an_event(editor, allowed, last, sentence):
    for path in allowed:
        editor.edit("hide", path)
        assert editor.entry(path)["content"]["hidden"] is True
    with nothing_changes():
        assert sentence in refusal(editor.try_edit("hide", last))


@pytest.mark.parametrize("edited_first", [False, True])
def test_a_hidden_choice_never_reaches_the_player(editor, waiting, edited_first):
    editor.edit("hide", f"{CALL}/choices/1")
    if edited_first:
        page = editor.gm.visit(waiting.url("compose"), deck="Navy", title="The distress call")
        editor.gm.send(waiting.url("compose"), fields_of(page) | {"kind": "choices"})
    else:
        event = editor.pack["careers"][0]["events"][0]
        assert event["choices"][1]["label"] == "Hold your course"
        waiting.look().rule("event", event=event)
    assert offered(waiting) == ["Go in after them", "Open the sealed channel"]
    assert refusal(waiting.try_step("Hold your course"))
    assert "Hold your course" not in str(waiting.seen) + words(waiting.player.visit(waiting.url("wizard")))


def test_a_veteran_of_what_is_hidden_keeps_it_and_moves_on(editor, waiting):
    for path in (CALL, "events/0", PILOT, NAVY):
        editor.edit("hide", path)
    dossier = Dossier.open(waiting.character)
    dealt = [each.title for deck in dossier.method.decks(dossier.state, None, dossier.setting) for each in deck.events]
    assert dealt == ["A blind landing", "A windfall", "Night classes"]
    waiting.look().rule("skip")
    assert (waiting.step, waiting.sheet["skills"]["Pilot"], waiting.sheet["careers"][0]["name"]) == ("path", 2, "Navy")


def test_no_array_step_offers_what_is_hidden():
    method, pack = METHODS["array"], starters.starter("array")
    for key in ("origins", "backgrounds", "complications", "skills", "languages", "weaknesses", "abilities"):
        *rest, last = getattr(pack, key)
        hiding = pack.model_copy(update={key: (*rest, last.model_copy(update={"hidden": True}))})
        prompt = method.offering(key, "", 0).prompt(method.average(), setting_of(method, hiding, HouseRules()))
        assert [each.id for each in prompt.options] == [each.name for each in rest]


def test_a_pasted_list(editor, array_editor):
    editor.edit("paste", "skills", text="- Sailing\n\n2. Knots: Bends and hitches\r\nNo\tA word\twits\n")
    pasted = [(each["name"], each["text"], each.get("attribute")) for each in editor.pack["skills"][-3:]]
    assert pasted == [("Sailing", "", None), ("Knots", "Bends and hitches", None), ("No", "A word", "Wits")]
    array_editor.edit("paste", "backgrounds", text="Diver | con | Str, Dex")
    assert array_editor.pack["backgrounds"][-1]["second"] == ["Strength", "Dexterity"]
    form = editor.form("pack-list", "skills") | {"text": "Rowing\nPilot"}
    with nothing_changes():
        assert "“Pilot” is here twice" in error_beside(
            editor.gm.send(editor.url("pack-list", "skills"), form), "id_text"
        )


def test_two_gms_edit_different_things_at_once(editor):
    form = editor.form("pack-edit", NAVY)
    editor.edit("move", NAVY, by=1)
    assert editor.gm.send(editor.url("pack-edit", NAVY), form | {"text": "Mine"}).url.endswith("careers/1/")
    assert [each["text"] for each in editor.pack["careers"]] == ["No papers, no orders.", "Mine"]


def test_nobody_overwrites_what_they_have_not_seen(editor):
    seen, form = editor.revision, editor.form("pack-edit", NAVY)
    editor.gm.send(editor.url("pack-edit", NAVY), form | {"text": "Theirs"})
    with nothing_changes():
        reply = editor.gm.send(editor.url("pack-edit", NAVY), form | {"text": "Mine", "intention": "another tab"})
        assert "Navy › text: Theirs" in words(reply, 409)
        assert refusal(editor.try_edit("remove", NAVY, revision=seen), 409)
        assert refusal(editor.try_import(copy="empty", revision=seen), 409)
        assert refusal(editor.gm.put(f"{editor.route}?revision={seen}", editor.pack), 409)
        assert refusal(editor.gm.post(f"{editor.route}revisions/{seen}/restoration/", {"revision": seen}), 409)
    editor.gm.send(editor.url("pack-edit", NAVY), fields_of(reply))
    assert editor.pack["careers"][0]["text"] == "Mine"


def test_an_edit_of_what_was_removed_keeps_the_typing(editor):
    form = editor.form("pack-edit", "events/0")
    editor.edit("remove", "events/0")
    with nothing_changes():
        reply = editor.gm.send(editor.url("pack-edit", "events/0"), form | {"text": "Mine"})
    assert ("was removed" in words(reply, 409), fields_of(reply)["text"]) == (True, "Mine")


@pytest.mark.parametrize("method", ["lifepath", "array"])
def test_an_empty_pack_can_be_played_to_the_end(table, method):
    ok(table.gm.post(f"{table.route}packs/{method}/imports/", {"copy": "empty"}))
    table.house_rules(gm_moments="auto")
    life = Life(table, table.ann, ok(table.ann.post(f"{table.route}characters/", {"method": method}), 201))
    while life.status == "draft":
        dossier = Dossier.open(life.character)
        assert table.ann.visit(life.url("wizard")).status_code == 200
        if life.step == "roll_start_age":
            life.roll(1, 1, 1)
        elif life.prompt.get("max") == 0:
            assert life.send().status_code == 302
            life.look()
        else:
            life.answer(bot.answer(engine.prompt(dossier.state, dossier.setting), Random(1)))
    assert life.status == "submitted"


def test_nonsense_is_refused_and_markup_stays_text(editor):
    with nothing_changes():
        for path in ("careers/9", "careers/-1", "careers/00", "name", "careers/0/application", "skills/0/x"):
            assert refusal(editor.try_edit("copy", path), 404)
        assert refusal(editor.try_edit("add", NAVY), 404)
        assert refusal(editor.try_edit("remove", ""))
        assert refusal(editor.try_edit("save", NAVY, content={"name": [{}], "formerly": {"a": 1}, "ranks": 3.5}))
        assert refusal(editor.try_edit("copy", NAVY, revision=10**30), 404)
    first = editor.revision
    editor.rename(NAVY, "<xss>")
    pages = [("pack",), ("pack-list", "careers"), ("pack-edit", FLIGHT), ("pack-remove", NAVY), ("pack-history",)]
    for page in (*pages, ("pack-import",), ("pack-restore", first)):
        assert "<xss>" in words(editor.gm.visit(editor.url(*page))), page
