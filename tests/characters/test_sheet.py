"""The sheet's sums, its portrait and its link, and what the crew has between them."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image
from pypdf import PdfReader

from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.models import Character
from rules.house_rules import HouseRules
from rules.sheet.sentences import AT_LAST
from rules.sheet.sums import UNEXPLAINED
from tests.characters.finished import award, finish, picture
from tests.table import error_beside, nothing_changes, ok, refusal, words


def told(entry):
    return [(each.name, each.number) for each in entry.parts]


@pytest.mark.parametrize("method", HouseRules().methods)
def test_the_parts_of_every_number_add_up_to_it(table, method):
    life = finish(table, method).give("Strength +40", "Strength -2", "credits +1500", "credits -200")
    award(award(life, 1200), -50).rule("level", level=6)
    table.house_rules(money="gold")
    record = JournalRecord(Dossier.open(life.give("gold +7").character))
    sheet = record.sheet
    numbers = [*sheet.attributes, *sheet.skills, *sheet.saves, *sheet.untrained, record.money, *record.tallies]
    numbers += [each for each in (*sheet.history, *(() if sheet.pools else sheet.vitals)) if each.number is not None]
    for entry in numbers:
        assert entry.parts, entry.name
        assert sum(amount for _, amount in told(entry)) == entry.number, entry.name
        assert UNEXPLAINED not in dict(told(entry)), entry.name
    assert [sum(amount for _, amount in told(pool)) for pool in sheet.pools] == [pool.max for pool in sheet.pools]
    assert (record.money.name, told(record.money)[-3:]) == ("Gold", [("The GM", 1500), ("The GM", -200), ("The GM", 7)])
    assert told(record.xp) == [("The heist", 1200), ("The heist", -50)]
    page = words(table.ben.visit(life.url("sheet")))
    assert all(f"Why {entry.value}?" in page for entry in numbers)


def test_the_api_tells_where_a_number_came_from_and_the_story_in_prose(adult):
    sheet = ok(adult.choose("Navy").roll(1).choose("Strength").serve_a_term().player.get(f"{adult.route}sheet/"))
    strength, health = sheet["attributes"][0], sheet["vitals"][0]
    assert [(each["name"], each["value"]) for each in strength["parts"]] == [
        ("Rolled", "+10"),
        ("Strength focus", "+1"),
    ]
    assert [each["value"] for each in health["parts"]] == ["+12", "+11", "+10"]
    assert [(each["age"], *each["paragraphs"]) for each in sheet["story"][1:]] == [
        (18, "You set your heart on the Navy life. The answer is no."),
        (19, "You set two years aside to work on your Strength."),
        (21, f"{AT_LAST} You take up the Navy life, and your first assignment is Flight."),
    ]


def test_a_portrait_is_turned_upright_and_loses_its_metadata(child):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Taken at home"
    photo = Image.new("RGB", (80, 80), "blue")
    photo.paste("red", (0, 0, 40, 80))
    upload = SimpleUploadedFile("me.jpg", picture(photo, "JPEG", exif=exif, comment="Taken at home"))
    assert child.player.send(child.url("portrait"), {"picture": upload}).status_code == 302
    kept = child.table.ben.get(f"{child.route}portrait/").content
    shown = Image.open(BytesIO(kept))
    assert (shown.format, shown.size, dict(shown.getexif()), b"Taken" in kept) == ("JPEG", (512, 512), {}, False)
    assert shown.getpixel((450, 50))[0] > 200 > shown.getpixel((50, 450))[0]
    assert b'<img class="seal"' in child.player.visit(child.url("sheet")).content
    child.player.delete(f"{child.route}portrait/")
    assert "no portrait" in refusal(child.player.get(f"{child.route}portrait/"), 404)


def test_what_is_no_picture_or_too_large_is_refused(child):
    def put(body):
        return child.player.put(f"{child.route}portrait/", body, content_type="image/png")

    with nothing_changes():
        for body in (b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", picture()[:-40]):
            assert "not a whole JPEG" in refusal(put(body))
        for body in (bytes(25 * 1024 * 1024 + 1), picture(Image.new("1", (8100, 8100)))):
            assert "25 MB and 65 megapixels" in refusal(put(body), 413)
        page = child.player.send(child.url("portrait"), {"picture": SimpleUploadedFile("me.png", b"words")})
        assert "not a whole JPEG" in error_beside(page, "id_picture")
    assert put(picture() + bytes(3 * 1024 * 1024)).status_code == 204


def test_a_link_shows_the_sheet_to_a_stranger_until_it_is_revoked(table, adult):
    adult.play("The vault", gm_note="It is a trap")
    url = ok(table.ann.post(f"{adult.route}share/"))["url"]
    assert ok(table.ann.post(f"{adult.route}share/"))["url"] == url
    page = Client().get(url)
    assert (page["Referrer-Policy"], page["X-Robots-Tag"]) == ("no-referrer", "noindex")
    assert all(each in words(page) for each in ("Ada", "The vault", "Why 10?"))
    assert not any(each in page.content.decode() for each in ("trap", "Ann", "The Reach", "<form", "/campaigns/"))
    table.ann.send(adult.url("revoke-share"))
    assert "does not work any more" in words(Client().get(url), 404)
    assert ok(table.ann.post(f"{adult.route}share/"))["url"] != url


@pytest.mark.parametrize("end", ["discard", "leave"])
def test_a_link_ends_with_the_character_or_its_players_seat(table, child, end):
    url = ok(table.ann.post(f"{child.route}share/"))["url"]
    child.discard() if end == "discard" else table.gm.delete(f"{table.route}members/Ann/")
    assert Client().get(url).status_code == 404


def test_the_party_sees_who_is_best_at_what_and_what_nobody_has(table, adult):
    table.start(table.ben).until("path", name="Bo").give("Medicine +2")
    coverage = ok(table.ann.get(f"{table.route}coverage/"))
    hands = {each["skill"]: [(hand["name"], hand["bonus"]) for hand in each["hands"]] for each in coverage["covered"]}
    assert hands["Medicine"] == [("Bo", 2), ("Ada", 0)]
    assert "Pilot" in coverage["uncovered"]
    assert not set(hands) & set(coverage["uncovered"])
    assert "Medicine Bo +2 Ada +0" in words(table.ann.visit(table.url("party")))


def test_the_gm_issues_from_the_locker_to_one_or_to_all(table, adult):
    bo = table.start(table.ben).until("path", name="Bo")
    table.start(table.gm)
    ok(table.gm.post(f"{table.route}locker/", {"gear": ["Rope: 50 m or so"], "credits": 100}))
    table.gm.send(table.url("locker"), {"character": bo.id, "gear": "items\nitems", "credits": "-30"})
    assert [(each["gear"], each["credits"]) for each in ok(table.ann.get(f"{table.route}locker/"))["results"]] == [
        ({"Rope: 50 m or so": 1}, 100),
        ({"Rope: 50 m or so": 1, "items": 2}, 70),
    ]
    assert "items 2 Credits 70" in words(table.ann.visit(table.url("party")))
    with nothing_changes():
        assert "Name some gear" in error_beside(table.gm.send(table.url("locker"), {"gear": " "}), "id_gear")


def test_the_crew_costs_no_query_for_each_character(table, adult):
    def queries():
        with CaptureQueriesContext(connection) as made:
            table.ann.visit(table.url("party"))
        return len(made)

    alone = queries()
    table.start(table.ben).until("path").give("gear: Rope")
    assert queries() == alone


def test_a_hidden_npc_is_in_nothing_that_a_player_or_a_stranger_can_get(table, adult):
    spy = table.start(table.gm).until("path", name="The spy").give("Pilot +3", "gear: Dagger")
    url = ok(table.gm.post(f"{spy.route}share/"))["url"]
    Character.objects.filter(pk=spy.id).update(is_npc=True, is_hidden=True)
    for route in ("coverage/", "locker/"):
        assert b"The spy" not in table.ann.get(table.route + route).content
    assert "The spy" not in words(table.ann.visit(table.url("party")))
    pdf = PdfReader(BytesIO(table.ann.get(f"{table.route}export/pdf/").content))
    assert not any("The spy" in page.extract_text() for page in pdf.pages)
    assert (table.ann.get(f"{spy.route}export/json/").status_code, Client().get(url).status_code) == (404, 404)
    assert "hidden" in refusal(table.gm.post(f"{spy.route}share/"))
