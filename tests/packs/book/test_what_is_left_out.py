"""All that must be kept back has “Hush” in it."""

import pytest

from packs import revisions, starters
from tests.packs.book.forms_of_it import book_of, copied, every_form, found
from tests.table import ok, small_pack, words

HIDDEN = {"hidden": True, "text": "Hush now."}
EVENT = {"title": "Hush event", "text": "Hush.", "gm_note": "Hush note", "choices": [{"label": "Hush choice"}]}


def lifepath():
    pack = small_pack()
    navy, university = pack["careers"][0], pack["schools"][0]
    pack["game"] = {"figures": [{"name": "Hush count", "shown": False}]}
    pack["skills"].append({"name": "Hush skill", **HIDDEN})
    pack["schools"].append(university | {"name": "Hush school", **HIDDEN})
    pack["careers"].append({"name": "Hush career", "ranks": ["Hush chief"], **HIDDEN})
    pack["tables"] = [
        {"name": "Hush table", "secret": True, "rows": ["Hush omen"]},
        {"name": "Hush old table", "rows": ["Hush relic"], **HIDDEN},
        {"name": "Kit", "rows": ["Rope", {"name": "Hush row", **HIDDEN}, {"effects": ["roll Hush table"]}]},
        {"name": "Luck", "dice": "1d2", "rows": [{"roll": 1, "name": "Coin"}, {"roll": 2, "name": "Hush", **HIDDEN}]},
    ]
    university["application_bonus"] = {"Navy": 2, "Hush career": 1}
    navy["requires"] = "not has Hush event and not served Hush career and not has Hush omen"
    navy["application"] = {"attribute": "Wits", "skill": "Hush skill", "difficulty": 9, "bonus": "Hush count"}
    navy["entry"] = [
        "Hush count +1",
        "Pilot +1 or Hush skill +1",
        "if Hush count > 1: Gunnery +1",
        "Hush count times: join Hush career",
        "check Wits and Hush skill 8+: choose Hush old table",
        "credits +10 * Hush skill",
    ]
    navy["ranks"].append({"name": "Hush rank", **HIDDEN})
    navy["mishaps"] += [{"text": "Hush story"}, {"effects": ["gear: Hush crutch"], **HIDDEN}]
    navy["assignments"].append({"name": "Hush post", "training": ["Pilot +1"], **HIDDEN})
    for holder in (pack, university, navy, navy["assignments"][0]):
        holder["events"] = [EVENT]
    return pack


def array():
    pack = revisions.as_json(starters.empty("array"))
    for key in ("complications", "languages", "weaknesses", "abilities", "roles", "devices", "origins", "backgrounds"):
        pack[key].append({"name": f"Hush {key}", **HIDDEN})
    pack["origins"][0] |= {"abilities": ["Hush abilities"], "languages": ["Hush languages"]}
    return pack


@pytest.fixture
def hushed(table):
    table.house_rules(methods=["lifepath", "array"])
    table.publish(lifepath())
    ok(table.gm.put(f"{table.route}packs/array/", array()))
    return table


def test_no_form_of_the_book_has_any_of_it(hushed):
    for reply in every_form(hushed):
        assert "hush" not in reply.content.decode().lower(), reply.request
    assert found(hushed, "hush") == []
    assert "0 results" in words(hushed.ann.visit(hushed.url("book"), q="hush"))


def test_it_cannot_be_asked_for_by_name_even_by_the_gm(hushed):
    for key, name in (("careers", "Hush career"), ("tables", "Hush table"), ("tables", "Hush old table")):
        assert hushed.gm.visit(hushed.url("book-chapter", f"lifepath-{key}"), entry=name).status_code == 404
    for chapter in ("lifepath-events", "lifepath-game", "custom-tables"):
        assert hushed.gm.visit(hushed.url("book-chapter", chapter)).status_code == 404
        assert hushed.gm.get(f"{hushed.route}book/export/markdown/", chapter=chapter).status_code == 404


def test_what_stands_beside_it_is_still_printed(hushed):
    careers = words(hushed.ann.visit(hushed.url("book-chapter", "lifepath-careers")))
    assert "On entry Pilot +1 or a surprise · sometimes: Gunnery +1 · sometimes: a surprise" in careers
    tables = copied(hushed, "markdown", "lifepath-tables")
    assert "- **1** Rope\n- **2** a surprise" in tables
    assert "- **1** Coin\n- **2** Nothing" in tables


def test_a_skill_is_no_secret_for_sharing_its_name_with_an_event(table):
    table.publish(small_pack() | {"events": [{"title": "Pilot"}]})
    assert "Pilot +1 · Gunnery +1" in copied(table, "bbcode", "lifepath-careers")


def test_it_follows_the_methods_that_are_on_and_the_latest_revision(table):
    table.house_rules(methods=["basic", "full", "lifepath"])
    assert sorted(pack["method"] for pack in book_of(table)["packs"]) == ["lifepath", "old_school"]
    assert found(table, "No papers")
    pack = small_pack()
    pack["careers"][1]["hidden"] = True
    table.publish(pack)
    assert not found(table, "No papers")
    table.house_rules(term_years=6, money="marks")
    assert "[b]A term:[/b] 6 years" in copied(table, "bbcode")
    table.house_rules(methods=["array"])
    assert "Navy" not in copied(table, "bbcode")


def test_a_revoked_invite_opens_nothing(table, client):
    assert f"/join/{table.code}/book/" in client.get(f"/join/{table.code}/").content.decode()
    table.gm.delete(f"{table.route}invites/{table.code}/")
    for route in ("", "copy/", "chapters/lifepath-careers/", "export/bbcode/"):
        assert client.get(f"/join/{table.code}/book/{route}").status_code == 404
    assert client.get(f"/api/v1/invites/{table.code}/book/").status_code == 404
