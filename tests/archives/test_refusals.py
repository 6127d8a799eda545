"""A file that was edited by hand, or made to do harm."""

import json
from zipfile import ZIP_BZIP2

import pytest

from chargen_site.archives import files
from packs import revisions
from rules.lifepath.schools import Enrol
from tests.archives.played import exported, unzipped, zipped
from tests.archives.test_moving import send
from tests.table import nothing_changes, ok, refusal

CHARACTER, STEP, ENTRY = "characters.character", "characters.step", "campaigns.ledgerentry"


@pytest.fixture
def members(table, waiting):
    waiting.propose()
    return unzipped(exported(table.gm.seat))


def edited(members, label, path, value):
    """With one value changed in the table's last row, or in the manifest."""
    name = "manifest.json" if label == "manifest" else f"tables/{label}.jsonl"
    *others, last = [members[name]] if label == "manifest" else members[name].splitlines(keepends=True)
    row = holder = json.loads(last)
    *way, key = path.split("/")
    for each in way:
        holder = holder[each]
    holder[key] = value
    return zipped(members | {name: b"".join(others) + json.dumps(row).encode()})


@pytest.mark.tour
def test_an_edit_that_play_could_not_have_made_is_refused_with_its_place(table, members):
    other = revisions.current(table.campaign)["lifepath"]
    moment = json.loads(members[f"tables/{CHARACTER}.jsonl"])["state"]["queue"][0]
    no_such_school = {"step": Enrol.name, "school": "Nowhere", "revision": other}
    edits = [
        ("manifest", "format", 2, "newer release"),
        ("manifest", "kind", "chargen character", "not a campaign's file"),
        ("manifest", "gm", 10**6, "manifest.json: It points at a row"),
        ("manifest", "rows/campaigns.user", 1, "newer release"),
        ("manifest", f"rows/{STEP}", 1, "more rows than the manifest"),
        ("manifest", f"rows/{STEP}", 999, "fewer rows than the manifest"),
        ("campaigns.campaign", "chosen_rules", {"dice": "loaded"}, "chosen_rules › dice"),
        ("campaigns.campaign", "name", "Nul\0", "cannot be stored"),
        ("campaigns.membership", "user", table.ann.user.pk, "“user” is not known here"),
        ("campaigns.membership", "name", "ann", "same name"),
        ("campaigns.membership", "name", "a/b", "Use letters"),
        ("packs.career", "content", {"name": "Navy"}, "pack “lifepath”"),
        (CHARACTER, "player", 10**6, "line 1: It points at a row"),
        (CHARACTER, "method", "tarot", "The character “Ada”"),
        (CHARACTER, "name", "A" * 101, "at most 100"),
        (CHARACTER, "status", "approved", "not that of its state"),
        (CHARACTER, "version", 2**31 - 1, "at most 1000000000"),
        (CHARACTER, "state/age", 10**8, "An age or a level"),
        (CHARACTER, "state/queue", [{"step": "nothing"}], "The character “Ada”"),
        (CHARACTER, "state/posting/revision", str(other), "a pack that is not in this file"),
        (CHARACTER, "state/queue", [moment, no_such_school], "The character “Ada”"),
        (STEP, "state_before", {}, "The character “Ada”"),
        (STEP, "line_data", [{"kind": "song", "text": ""}], "line_data"),
        ("characters.request", "content", {}, "title: This is required"),
        (ENTRY, "balance", 500, "does not follow"),
        (ENTRY, "account", "spe:1", "“account” is not known here"),
        (ENTRY, "currency", "xp", "XP goes to a character"),
    ]
    with nothing_changes():
        for *edit, said in edits:
            assert said in refusal(send(table.gm, edited(members, *edit))), edit


def test_a_file_that_is_not_whole_or_not_ours_is_refused(table, members):
    whole = zipped(members)
    many = zipped(members | {f"{number:0200}": b"" for number in range(5000)})
    with nothing_changes():
        for data in (b"words", whole[:-100], zipped({"a": b""}), zipped(members, ZIP_BZIP2), many):
            assert "not a campaign's file" in refusal(send(table.gm, data))
        assert "damaged" in refusal(send(table.gm, zipped(members | {"tables/campaigns.campaign.jsonl": b"[" * 9999})))


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_UNZIPPED", "MAX_ROWS", "MAX_ROW"])
def test_past_a_limit_it_is_too_large(table, monkeypatch, limit):
    data = exported(table.gm.seat)
    monkeypatch.setattr(files, limit, 10)
    assert "100 MB zipped" in refusal(send(table.gm, data), 413)


def test_a_harmless_edit_is_kept(table, members):
    assert ok(send(table.gm, edited(members, "campaigns.campaign", "name", "Again")), 201)["name"] == "Again"
