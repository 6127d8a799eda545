import copy
import json
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import reverse

from campaigns.seats import seating
from chargen_site import services
from rules.house_rules import HouseRules
from tests.characters.finished import award, export, finish, picture, write
from tests.table import Life, error_beside, nothing_changes, ok, refusal, words

PAGES = ("sheet", "journal", "words", "gm-character")
SPOILINGS = 6


def send(table, file, route=None):
    body = file if isinstance(file, bytes) else json.dumps(file)
    return table.gm.post(f"{route or table.route}players/Ben/import/", body, content_type="application/json")


def imported(table, file, route=None):
    return Life(table, table.ben, ok(send(table, file, route), 201))


def elsewhere(table):
    """Another campaign, which has the starter packs and none of this one's revisions."""
    campaign = services.open_campaign(table.gm.user, "Far away").campaign
    seating.join(table.ben.user, campaign.invites.get().code)
    return f"campaigns/{campaign.pk}/"


def sums(life):
    sheet = ok(life.player.get(f"{life.route}sheet/"))
    return sheet | {"tallies": [(each["name"], each["value"]) for each in sheet["tallies"]]}


@pytest.mark.parametrize("method", HouseRules().methods)
def test_the_round_trip_keeps_the_sheet_the_story_and_the_journal(table, method):
    life = award(finish(table, method).give("credits +40", "ally: Old Tom").play("Rain", text="It pours."), 900)
    write(life, **{f"event:{life.journal[-1]['number']}": "I got wet."})
    table.gm.put(f"{life.route}portrait/", picture(), content_type="image/png")
    twin = imported(table, export(life, "json"), elsewhere(table))
    assert (twin.sheet, twin.seen["texts"], sums(twin)) == (life.sheet, life.seen["texts"], sums(life))
    assert twin.journal[:-1] == [each | {"actor": each["actor"] or "Automatic"} for each in life.journal]
    assert ok(twin.player.get(f"{twin.route}timeline/")) == ok(life.player.get(f"{life.route}timeline/"))
    assert (twin.seen["is_imported"], twin.seen["player"], twin.status) == (True, "Ben", "approved")
    assert "Imported by the GM" in words(table.ben.visit(twin.url("sheet")))
    assert table.ben.get(f"{twin.route}portrait/").status_code == 200
    assert imported(table, export(twin, "json")).sheet == life.sheet


def test_a_pack_that_lacks_its_abilities_still_shows_their_texts(table):
    file = json.loads(export(finish(table, "array"), "json"))
    text = file["state"]["carried"][name := file["state"]["abilities"][0]["name"]]
    twin = imported(table, json.dumps(file).replace(json.dumps(name), '"Home brew"').encode())
    assert f"Home brew {'item ' * file['state']['abilities'][0]['item']}{text}" in words(
        table.ben.visit(twin.url("sheet"))
    )


def test_no_back_or_rewind_reaches_behind_the_import_and_play_goes_on(table, submitted):
    twin = imported(table, export(submitted.play("Rain", open=True), "json"), elsewhere(table))
    assert (twin.step, twin.awaits) == ("review", "gm")
    with nothing_changes():
        assert "Back cannot undo" in refusal(twin.try_back())
        assert "no unanswered event" in refusal(twin.try_ruling("withdraw"))
        for entry in twin.journal:
            assert "an import" in refusal(twin.try_ruling("rewind", number=entry["number"]))
    twin.rule("return").answer().back().answer().rule("approve").give("promotion", "Pilot +1")
    assert "Pilot" not in twin.rule("rewind", number=twin.journal[-1]["number"]).sheet["skills"]
    assert all(table.gm.visit(twin.url(page)).status_code == 200 for page in PAGES)
    assert table.gm.visit(reverse("thread", args=[twin.id, submitted.journal[-1]["number"]])).status_code == 200


def test_the_gm_imports_on_a_page_however_the_file_was_saved(table, submitted):
    def upload(content):
        form = {"player": table.ben.seat.pk, "file": SimpleUploadedFile("ada.json", content)}
        return table.gm.send(table.url("import-character"), form)

    text = export(submitted, "json").decode()
    for encoding in ("utf-8-sig", "utf-16"):
        assert "Ada" in words(table.ben.visit(upload(text.replace("\n", "\r\n").encode(encoding)).url))
    with nothing_changes():
        assert "line 1" in error_beside(upload(b"Ada, aged 23"), "id_file")


def test_a_bad_file_is_refused_with_its_cause(table, submitted):
    good = json.loads(export(submitted, "json"))

    def with_state(**changes):
        return good | {"state": good["state"] | changes}

    faults = {
        "not a character file": json.loads(export(submitted, "foundry")),
        "newer release": good | {"format": "2"},
        "empty": b" ",
        "does not play": good | {"method": "tarot"},
        "never finished": with_state(status="draft"),
        "from 1 to 30": with_state(attributes=good["state"]["attributes"] | {"Wits": 31}),
        "“Strength” is missing": with_state(attributes={"Wits": 3}),
        "state › level": with_state(level="high"),
        "at most 1,000,000,000": with_state(credits=str(10**20)),
        "entry 1 is missing": good | {"journal": good["journal"][1:]},
        "limit is 20,000": good | {"texts": {"name": "Ada", "family": "x" * 20_001}},
        "NUL": good | {"texts": {"name": "A\0"}},
        "not a whole JPEG": good | {"portrait": "d29yZHM="},
        "nested too deeply": b"[" * 5000,
    }
    with nothing_changes():
        for cause, file in faults.items():
            assert cause in refusal(send(table, file))
        assert "10 MB" in refusal(send(table, b" " * (10 * 1024 * 1024 + 1)), 413)


def places(data):
    for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(inner, dict | list):
            yield from places(inner)


@pytest.mark.parametrize("method", ["lifepath", "array", "basic"])
def test_a_spoilt_file_is_refused_or_else_breaks_no_page(table, method):
    good, random = json.loads(export(finish(table, method), "json")), Random(7)
    good["journal"] = good["journal"][:12]
    for _ in range(SPOILINGS):
        file = copy.deepcopy(good)
        holder, key = random.choice(list(places(file[random.choice(["state", "state", "journal"])])))
        holder[key] = random.choice([None, "", "event", "²", -1, 0, 10**9, 10**30, [], {}, ["x"], {"x": 1}, True])
        with transaction.atomic():
            reply = send(table, file)
            assert reply.status_code in (201, 400), key
            if reply.status_code == 201:
                twin = Life(table, table.ben, reply.json()).give("Strength +1")
                assert table.gm.visit(twin.url("sheet")).status_code == 200, key
                assert export(twin, "markdown")
            transaction.set_rollback(True)
