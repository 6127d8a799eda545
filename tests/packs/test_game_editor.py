"""The game's own keys, the sample character, a trial, and updating those who are behind."""

import pytest

from tests.packs.editing import Editor
from tests.table import nothing_changes, ok, refusal

LUCK = {"name": "Luck", "formula": "Wits + 1"}


def change(editor, **keys):
    return editor.gm.post(f"{editor.route}game/", {"game": keys})


@pytest.mark.parametrize("method", ["lifepath", "array", "old_school", "custom"])
def test_saving_the_games_page_untouched_writes_no_key(table, method):
    editor = Editor(table, method)
    before = editor.pack
    assert editor.gm.send(editor.url("pack-game"), editor.form("pack-game")).status_code == 302
    assert editor.pack == before


def test_one_field_writes_one_key_and_null_takes_it_out(array_editor):
    editor, form = array_editor, array_editor.form("pack-game")
    editor.gm.send(editor.url("pack-game"), form | {"scores-array": "3 2 2 1 0 −1"})
    assert editor.pack["game"] == {"scores": {"array": [3, 2, 2, 1, 0, -1]}}
    assert ok(change(editor, scores=None))["written"] == {}


def test_two_gms_may_change_different_keys_but_not_the_same(editor):
    seen = editor.revision
    ok(change(editor, money="marks"))
    ok(editor.gm.post(f"{editor.route}game/", {"game": {"skill_cap": 4}, "revision": seen}))
    with nothing_changes():
        late = editor.gm.post(f"{editor.route}game/", {"game": {"money": "groats"}, "revision": seen})
        assert "Another GM changed" in refusal(late, 409)
    assert editor.pack["game"] == {"money": "marks", "skill_cap": 4}


def test_the_sample_character_works_out_an_unsaved_change(editor):
    table = {"dice": "1d4", "rows": [{"roll": "1-3"}, {"roll": "4"}]}
    asked = {"game": {"figures": [LUCK]}, "formulas": ["Luck * 2", "Lick"], "table": table}
    with nothing_changes():
        seen = ok(editor.gm.post(f"{editor.route}sample/", asked))
    assert (seen["numbers"]["Luck"], seen["odds"]) == (13, [0.75, 0.25])
    assert seen["formulas"][0]["text"].endswith("= 26")
    assert seen["formulas"][1]["is_refused"]


def test_dice_in_a_figure_are_refused_with_the_way_to_roll_it(editor):
    assert "give a step an effect" in refusal(change(editor, figures=[{"name": "Luck", "formula": "1d6"}]))


def test_a_trial_stores_nothing_and_its_moves_give_the_same_character(editor):
    asked = {"game": {"figures": [LUCK]}, "seed": 3}
    with nothing_changes():
        played = ok(editor.gm.post(f"{editor.route}trial/", asked | {"finish": True}))
        again = ok(editor.gm.post(f"{editor.route}trial/", asked | {"moves": played["moves"]}))
    assert (played["prompt"], again["stopped"]) == (None, "")
    assert again["sheet"] == played["sheet"]
    assert "Luck" in str(played["sheet"])


def test_an_unsaved_entry_is_tried_and_not_stored(editor):
    omens = {"name": "Omen", "dice": "1d2", "rows": [{"roll": 1, "name": "Crow"}, {"roll": 2, "name": "Comet"}]}
    edit = {"action": "add", "path": "tables", "content": omens}
    with nothing_changes():
        seen = ok(editor.gm.post(f"{editor.route}sample/", {"edit": edit, "effects": ["roll Omen"]}))
        played = ok(editor.gm.post(f"{editor.route}trial/", {"edit": edit}))
    assert (seen["effects"][0]["is_refused"], played["stopped"]) == (False, "")


def test_those_who_are_behind_are_updated_together_or_not_at_all(table, editor):
    ids = [
        each["id"]
        for each in ok(table.gm.post(f"{table.route}npcs/", {"method": "lifepath", "count": 2}), 201)["results"]
    ]
    assert sorted(ok(change(editor, figures=[LUCK]))["behind"]) == sorted(ids)
    route = f"{editor.route}behind/"
    assert all("Luck" in str(each["numbers"]) for each in ok(table.gm.get(route))["characters"])
    with nothing_changes():
        stranger = {"characters": [{"id": ids[0]}, {"id": max(ids) + 1}]}
        assert "nobody was updated" in refusal(table.gm.post(route, stranger), 409)
    assert ok(table.gm.post(route, {"characters": [{"id": each} for each in ids]}))["characters"] == []
