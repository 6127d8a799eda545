import html
import json
import re
from io import BytesIO

import bbcode
import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from characters.exports.formats import FORMATS
from characters.exports.text import INVISIBLE
from rules.house_rules import HouseRules
from tests.characters.finished import export, finish, write
from tests.table import ok, refusal, small_pack

MARKUP = '*a* _b_ `c` [b]d[/b] <i>e</i> &amp; #f[g] $h$ \\n [x](y) ~~z~~ [[/r 1d6]] {} "q"'
LINES = f"# {MARKUP}\n- one\n1. two\n===\n\n    > three\n---\n+ four"


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def visible(kind, content):
    """What a person reads once another program has rendered it, without its spaces."""
    if kind == "pdf":
        text = "".join(page.extract_text() for page in pages(content))
    else:
        rendered = {
            "markdown": MarkdownIt().enable(["strikethrough", "table"]).render,
            "bbcode": bbcode.Parser(replace_cosmetic=False, replace_links=False).format,
            "foundry": lambda actor: json.loads(actor)["system"]["biography"],
        }[kind](content.decode())
        text = html.unescape(re.sub(r"<[^>]*>", "", rendered))
    return squeezed(text)


def squeezed(text):
    return "".join(text.replace(INVISIBLE, "").split())


def test_markup_in_any_text_comes_out_as_the_same_visible_text(adult):
    short = {field: f"{field} {MARKUP}" for field in ("name", "pronouns")}
    long = {field: f"{LINES} {field}" for field in ("homeworld", "childhood", "reason:Medicine")}
    write(adult, **short, **long).play(f"title {MARKUP}", text=f"{LINES} event", effects=[f"ally: {LINES} ally"])
    adult.play("A gift", effects=[f"gear: gear {MARKUP}"])
    typed = [*long.values(), short["pronouns"], f"title {MARKUP}", f"{LINES} event", f"{LINES} ally", f"gear {MARKUP}"]
    for kind in ("pdf", "markdown", "bbcode", "foundry"):
        seen = visible(kind, export(adult, kind))
        assert [each for each in typed if squeezed(each) not in seen] == [], kind
        assert kind == "foundry" or squeezed(short["name"]) in seen
    actor = json.loads(export(adult, "foundry"))
    assert (actor["name"], "[[/r" in actor["system"]["biography"]) == (short["name"], False)
    assert json.loads(export(adult, "json"))["texts"].items() >= (short | long).items()


def test_nothing_secret_is_in_any_export_even_the_gms(table, adult):
    choice = {"label": "Open it", "text": "HUSH", "effects": ["gear: HUSH"], "secret": True}
    adult.rule("prepare", event={"title": "HUSH"}).play("The vault", gm_note="HUSH", choices=[choice])
    event = f"{adult.route}journal/{adult.journal[-1]['number']}/export/markdown/"
    files = [export(adult, kind, by=table.gm).decode() for kind in FORMATS if kind != "pdf"]
    for seen in (*files, table.gm.get(event).content.decode(), visible("pdf", export(adult, "pdf", by=table.gm))):
        assert ("vault" in seen, "HUSH" in seen) == (True, False)


@pytest.mark.parametrize("method", HouseRules().methods)
def test_every_method_has_every_format(table, method):
    life = write(finish(table, method).give("gear: Rope", "gear: Rope"), name="Łucja Σοφία Ирина")
    for kind in ("pdf", "markdown", "bbcode"):
        assert all(each in visible(kind, export(life, kind)) for each in ("ŁucjaΣοφίαИрина", "Strength", "Rope"))
    actor = json.loads(export(life, "foundry"))
    system, sheet = actor["system"], life.sheet
    assert actor["prototypeToken"] == {"name": actor["name"], "actorLink": True}
    assert system["health"]["max"] == sheet.get("health", sheet.get("hit_points", {}).get("max", 0))
    assert {key: each["value"] for key, each in system["attributes"]["scores"].items()} == sheet["attributes"]
    for key, group in system["groups"].items():
        assert group["key"] == key
        assert all(
            each["group"] == key and not set(name) & set(" .") for name, each in system["attributes"][key].items()
        )
    assert {each["name"]: each["system"]["quantity"] for each in actor["items"]}["Rope"] == 2


def test_a_long_story_and_thirty_skills_flow_over_pages(table, adult):
    skills, pack = [f"Lore of {letter}{ending}" for letter in "ABCDEFGHIJ" for ending in ("a", "o", "u")], small_pack()
    table.publish(pack | {"skills": [*pack["skills"], *skills]})
    write(adult.give(*(f"{each} +1" for each in skills)), childhood=f"{'So it went. ' * 1600}{'x' * 790} The end.")
    pdf = export(adult, "pdf", paper="letter")
    seen = visible("pdf", pdf)
    assert [round(each) for each in pages(pdf)[0].mediabox[2:]] == [612, 792]
    assert all(squeezed(f"{each} level 1") in seen for each in skills)
    assert (seen.count("went."), seen.count("x") >= 790, "Theend." in seen) == (1600, True, True)


def test_a_character_that_has_barely_begun_exports_too(child):
    assert all(export(child, kind) for kind in FORMATS)
    assert "pdf, markdown" in refusal(child.player.get(f"{child.route}export/doc/"), 404)
    assert "a4 or letter" in refusal(child.player.get(f"{child.route}export/pdf/", paper="A0"))
    reply = child.player.api.get(f"/api/v1/{child.route}export/pdf/", headers={"Accept": "application/pdf"})
    assert reply["Content-Disposition"] == 'attachment; filename="character.pdf"'


def test_the_party_is_one_file_without_the_discarded(table, adult):
    table.start(table.ben).until("path", name="Ghost").discard()
    table.start(table.ben).until("path", name="Bo")
    pdf = table.ben.visit(table.url("export-party")).content
    assert {page.extract_text().split()[-2] for page in pages(pdf)[1:]} == {"Ada", "Bo"}
    assert "Ghost" not in pages(pdf)[0].extract_text()


def test_one_event_or_roll_is_ready_for_a_forum(adult):
    choice = {
        "label": "Jump",
        "story": "You jump.",
        "check": {"attribute": "Agility", "difficulty": 10},
        "success": {"text": "You land."},
    }
    adult.play("The gap", text="It is wide.", choices=[choice]).choose("Jump").roll(14)
    *_, event, _, roll = (each["number"] for each in ok(adult.player.get(f"{adult.route}journal/"))["results"])
    assert adult.player.get(f"{adult.route}journal/{event}/export/bbcode/").content.decode() == (
        "[b]Ada: The gap[/b]\n\nIt is wide.\n\nYou jump. You land.\n\n[i]The gap: 14 + 0 = 14 against 10, success[/i]"
    )
    assert (
        b"*The gap: 1d20 rolled 14 (typed in)*"
        in adult.player.get(f"{adult.route}journal/{roll}/export/markdown/").content
    )
    assert "no entry 99" in refusal(adult.player.get(f"{adult.route}journal/99/export/markdown/"), 404)
