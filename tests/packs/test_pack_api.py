"""A GM downloads, edits and uploads the campaign's pack."""

import json

import pytest

from tests.table import SMALL_PACK, nothing_changes, ok, refusal, small_pack, words

YAML = SMALL_PACK.read_text(encoding="utf-8")
BOMB = "a0: &a0 [laugh]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))


def download(table):
    return ok(table.gm.get(f"{table.route}packs/lifepath/"))


def upload(table, raw, content_type="application/yaml"):
    return table.gm.put(f"{table.route}packs/lifepath/", raw, content_type=content_type)


def without_the_navy():
    pack = small_pack()
    del pack["careers"][0]
    for school in pack["schools"]:
        del school["application_bonus"]
    return pack


def test_yaml_and_json_give_the_same_pack(table):
    pack = download(table)
    assert ok(upload(table, YAML)) == table.publish(pack) == download(table) == pack


def test_the_starter_makes_the_round_trip_and_each_campaign_has_its_own(table):
    route = f"campaigns/{ok(table.gm.post('campaigns/', {'name': 'Another'}), 201)['id']}/packs/lifepath/"
    starter = ok(table.gm.get(route))
    assert table.publish(starter) == starter
    table.publish(small_pack())
    assert ok(table.gm.get(route)) == starter


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_pack_as_windows_saves_it(table, encoding):
    name = "Café “Zoë” – £5"
    as_yaml = YAML.replace("Small pack", name).replace("\n", "\r\n")
    as_json = json.dumps(small_pack() | {"name": name}, ensure_ascii=False)
    assert ok(upload(table, as_yaml.encode(encoding)))["name"] == name
    assert ok(upload(table, as_json.encode(encoding), "application/json"))["name"] == name


def test_no_and_1984_are_names(table):
    pack = ok(upload(table, YAML.replace("skills:\n", "skills:\n  - No\n  - 1984\n  - 007\n")))
    assert [skill["name"] for skill in pack["skills"][:3]] == ["No", "1984", "007"]


REFUSED = {
    "over 2 MB": (YAML + "#" * 2**21, 413, "2 MB"),
    "over any limit": ("#" * 2**22, 413, "2 MB"),
    "alias bomb": (BOMB, 413, "aliases"),
    "own alias": ("a: &a [*a]", 400, "no finished anchor"),
    "21 levels": ("a: " + "[" * 20 + "]" * 20, 400, "20 levels"),
    "long list": ("skills: [" + "a, " * 1001 + "]", 400, "Line 1: A list or a set of keys is too long"),
    "long JSON list": (json.dumps({"skills": ["a"] * 1001}), 400, "1,000 entries"),
    "deep YAML": ("a: " + "[" * 100_000, 400, "20 levels"),
    "deep JSON": ("[" * 100_000, 400, "20 levels"),
    "deep by aliases": ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30)), 400, "20 levels"),
    "tab": ("name: x\nskills:\n\t- Pilot", 400, "Line 3"),
    "non-breaking space": ("format:\xa01\nname: x", 400, "Line 1: This line has a non-breaking space"),
    "copied from a chat": (f"```yaml\n{YAML}```", 400, "Line 1: Remove the “```”"),
    "JSON with a comment": ('// Mine\n{"name": "x"}', 400, "comment"),
    "repeated key": (YAML + "name: Again\n", 400, "twice"),
    "NUL": (YAML.replace("Small pack", '"a\\0b"'), 400, "NUL"),
    "list": ("- Pilot", 400, "A pack is a set of keys"),
    "comment": ("# nothing", 400, "empty"),
    "nothing": ("", 400, "empty"),
    "misspelt": (YAML.replace("Vacc Suit +1", "Vac Suit +1"), 400, "Did you mean “Vacc Suit”?"),
    "other method": (YAML.replace("method: lifepath", "method: array"), 400, "lifepath"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refused_pack_says_why_and_leaves_the_old_one(table, case):
    raw, status, sentence = REFUSED[case]
    with nothing_changes():
        assert sentence in refusal(upload(table, raw), status)


def test_there_is_no_pack_for_an_unknown_method(table):
    assert "There is no such pack" in refusal(table.gm.get(f"{table.route}packs/tarot/"), 404)


def test_a_rename_reaches_a_character_even_through_back(table, waiting):
    waiting.rule("skip").choose("leave")
    renamed = YAML.replace("Pilot", "Helm").replace("{name: Helm,", "{name: Helm, formerly: [Pilot],")
    ok(upload(table, renamed))
    skills = waiting.look().back().sheet["skills"]
    assert (skills["Helm"], "Pilot" in skills) == (2, False)


def test_a_term_in_a_removed_career_is_finished_and_then_left(table, adult):
    adult.choose("Navy").roll(20).choose("Flight")
    table.publish(without_the_navy())
    adult.look().choose("Pilot +1", "Pilot +1").roll(20).roll(1).rule("skip")
    assert (adult.step, adult.sheet["age"], adult.sheet["careers"][0]["name"]) == ("path", 22, "Navy")


@pytest.mark.parametrize(
    "moment",
    [
        lambda life: life.choose("Navy"),
        lambda life: life.choose("Navy").roll(20),
        lambda life: life.serve_a_term(),
        lambda life: life.serve_a_term().rule("skip"),
    ],
    ids=["applying", "accepted", "waiting", "deciding"],
)
def test_removing_a_career_strands_nobody(table, adult, moment):
    moment(adult)
    table.publish(without_the_navy())
    for _ in range(12):
        assert "Ada" in words(table.ann.visit(adult.url("wizard")))
        assert "Ada" in words(table.gm.visit(table.url("desk")))
        if adult.look().step == "path":
            break
        if adult.step == "gm_moment":
            adult.rule("skip")
        else:
            offered = (each["id"] for each in adult.prompt.get("options", ()) if not each["unavailable"])
            adult.answer(next(offered, None))
    assert adult.step == "path"


def test_nobody_is_asked_to_stay_in_a_removed_career(table, waiting):
    assert waiting.rule("skip").step == "stay_or_leave"
    table.publish(without_the_navy())
    assert (waiting.look().step, waiting.sheet["age"]) == ("path", 22)


def test_the_method_may_be_capitalised(table):
    assert ok(upload(table, YAML.replace("method: lifepath", "method: Lifepath")))["method"] == "lifepath"
