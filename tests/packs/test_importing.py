"""Files go out, and come in whole or in part."""

import json
from random import Random

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from packs import exports, files, starters
from packs.editor.merging import Merger
from packs.editor.nodes import tree
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.errors import RuleError
from tests.packs.editing import fields_of
from tests.table import SMALL_PACK, nothing_changes, ok, refusal, words

YAML = SMALL_PACK.read_text(encoding="utf-8")
FERRIER = """\
name: Ferrier
assignments:
  - {name: Nights, training: Pilot +1}
  - {name: Markets, training: Persuasion +1}
  - {name: Dredger, training: Strength +1}
"""


def read(method, raw):
    return METHODS[method].read_pack(files.read(raw), HouseRules())


@pytest.mark.parametrize("file_type", ["yaml", "json"])
def test_export_and_import_give_back_the_same_pack(editor, array_editor, file_type):
    editor.edit("paste", "skills", text="No\nnull\n~\nZoë's 🎲")
    editor.edit("add", "events", content={"title": "1984", "text": "a: b\n\n  #c\u2028d\x85e \x07", "hidden": True})
    for each in (editor, array_editor):
        before, exported = each.pack, each.gm.get(f"{each.route}export/{file_type}/").content
        each.load(copy="empty")
        assert ok(each.gm.put(each.route, exported, content_type=f"application/{file_type}")) == before


def test_a_part_is_merged_wherever_it_fits(editor):
    assert editor.load(FERRIER, merge=True) == ["Added careers › Ferrier"]
    deck = "- {title: a WINDFALL, text: More.}\n- title: Fog"
    assert editor.load(deck, merge=True)[-1] == "Added events › Fog"
    assert editor.names("events") == ["An old friend", "a WINDFALL", "Night classes", "Fog"]
    exported = editor.gm.get(f"{editor.route}export/yaml/", path="events/3").content.decode()
    assert editor.load(exported, merge=True, into="careers/2/events") == ["Added careers › Ferrier › events › Fog"]
    assert editor.load("Name: Theirs\nSkills: [Rowing]", merge=True) == ["Added skills › Rowing"]
    assert "Say which" in refusal(editor.try_import("[Rowing]", merge=True))


def test_separate_accents_are_joined():
    assert read("lifepath", YAML.replace("Small pack", "Zoe\u0308").encode()).name == "Zo\xeb"


def test_a_parts_problems_have_the_parts_lines(editor):
    with nothing_changes():
        said = refusal(editor.try_import(FERRIER.replace("Persuasion", "Persuation"), merge=True))
    assert said.startswith("Line 4, careers › Ferrier › assignments › Markets › training")


def test_every_problem_is_listed_at_once_with_its_line(editor):
    text = YAML
    for sound, spoilt in {
        "name: Small pack": "name: Small pack\nNAME: Again",
        "{name: Science,": "{name: Science, name: Art,",
        "    honours_margin: 5": "    honors_margin: 5",
        "{Navy: 3}": "{Navvy: 3}",
        "Gunnery +1": "Gunery +1",
        "name: Deck": "name: flight",
        "name: Drifter": "name: University",
    }.items():
        text = text.replace(sound, spoilt)
    with nothing_changes():
        said = refusal(editor.gm.put(editor.route, text, content_type="application/yaml")).splitlines()
    assert {
        "Line 5, name: “name” is here twice. Rename or remove one.",
        "Line 18, skills › Science › name: “name” is here twice. Rename or remove one.",
        "Line 28, schools › University › honors_margin: “honors_margin” is not known here. "
        "Did you mean “honours_margin”?",
        "Line 68, careers › Navy › assignments › flight: “flight” is here twice. Rename or remove one.",
    } <= set(said)
    for rest in ("Honours need", "Did you mean “Navy”?", "Did you mean “Gunnery”?", "their names must differ"):
        assert sum(rest in line for line in said) == 1, rest
    assert len(said) == 8


def test_an_upload_is_previewed_and_then_confirmed(editor):
    upload = SimpleUploadedFile("ferrier.yaml", FERRIER.replace("Ferrier", "Färje").encode("utf-16"))
    with nothing_changes():
        reply = editor.gm.send(editor.url("pack-import"), {"file": upload, "way": "merge"})
        assert "Added careers › Färje" in words(reply)
        assert editor.load(FERRIER, merge=True, preview=True) == ["Added careers › Ferrier"]
    form = fields_of(reply) | {"way": "merge", "confirm": ""}
    assert editor.gm.send(editor.url("pack-import"), form).status_code == 302
    assert editor.names("careers")[-1] == "Färje"


def test_a_gm_copies_only_from_a_campaign_that_they_run(table, editor):
    other = ok(table.gm.post("campaigns/", {"name": "Another"}), 201)
    assert "Added careers › Marines" in editor.load(copy=other["id"])
    ok(table.ann.post(f"invites/{other['invite_code']}/"))
    table.gm.patch(f"{table.route}members/Ann/", {"role": "gm"})
    assert "that you run" in refusal(table.ann.post(f"{editor.route}imports/", {"copy": other["id"]}), 404)


@pytest.mark.parametrize("method", ["lifepath", "array"])
def test_the_schema_is_public_and_knows_a_pack_from_a_slip(installation, method):
    validator = jsonschema.Draft202012Validator(ok(Client().get(f"/api/v1/packs/{method}/schema/")))
    pack = json.loads(exports.written(tree(starters.empty(method)), "json", "schema"))
    assert validator.is_valid(pack | {"roles" if method == "array" else "skills": ["A bare name"]})
    assert not validator.is_valid(pack | {"skils": []})


SCRAPS = [
    b"",
    b": ",
    b"- ",
    b"\n",
    b"\t",
    b"[",
    b"]",
    b"{",
    b"}",
    b",",
    b'"',
    b"&a ",
    b"*a",
    b"<<: ",
    b"? ",
    b"!!x ",
    b"~",
]
SCRAPS += [
    b"\xff",
    b"\0",
    b"---\n",
    b"hidden: yes\n",
    b"name: ",
    b"formerly: ",
    b"9" * 5000,
    b"\\ud800",
    b"[[]]",
    b"{a: b}",
]


def spoilt(raw, random):
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(raw))
        raw = raw[:at] + random.choice(SCRAPS) + raw[at + random.choice([0, 1, 8, 40]) :]
    return raw


@pytest.mark.parametrize(("method", "file_type"), [("lifepath", "yaml"), ("lifepath", "json"), ("array", "yaml")])
def test_a_spoilt_file_is_refused_in_words_or_makes_the_round_trip(method, file_type):
    pack = read(method, YAML.encode()) if method == "lifepath" else starters.empty(method)
    random, sound, accepted = Random(6), exports.written(tree(pack), file_type).encode(), 0
    for attempt in range(150):
        raw, merger = spoilt(sound, random), Merger(tree(pack))
        try:
            with files.naming_lines(raw, merger.origin):
                if attempt % 2:
                    merger.merge(files.read_part(raw))
                result = METHODS[method].read_pack(merger.root.data if attempt % 2 else files.read(raw), HouseRules())
        except RuleError as error:
            sentence = str(error)
            assert sentence.endswith((".", "?")), raw
            assert "Input should" not in sentence, raw
        else:
            accepted += 1
            assert read(method, exports.written(tree(result), "json").encode()) == result
    assert 0 < accepted < 150
