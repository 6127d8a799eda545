import json
from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import IntegrityError, connection, transaction

from campaigns.models import Campaign, LedgerEntry, Membership, User
from characters.models import ShareLink, Step
from chargen_site.archives import ending, files, proving
from chargen_site.archives.contents import CARRIED, STAYING
from chargen_site.archives.importing import import_campaign
from tests.archives.played import WEBHOOK, as_read, exported, play_a_campaign, play_on, unzipped
from tests.table import Person, nothing_changes, ok, refusal, words

SAMPLES = Path(__file__).parent / "samples"


def send(person, data, **headers):
    return person.post("campaigns/import/", data, content_type="application/zip", headers=headers)


@pytest.mark.tour
def test_a_played_campaign_arrives_whole_and_plays_on_without_the_original(installation):
    gm = play_a_campaign()
    User.objects.update(email="someone@example.org", password="a-hash-of-a-password")
    before, data = as_read(gm), exported(gm)
    assert 0 not in before["rows"].values(), "Give that table a row in play_a_campaign."
    keys = ("example.org", "a-hash", WEBHOOK.split("/")[-1], ShareLink.objects.get().secret)
    everything = b"".join(unzipped(data).values()).decode()
    assert [key for key in (*keys, gm.campaign.invites.get().code) if key in everything] == []

    copy = import_campaign(gm.user, BytesIO(data))
    assert as_read(copy) == as_read(gm) == before
    shared = Step.objects.exclude(shared_as=None).values_list("shared_as", flat=True)
    assert (len(shared), len(set(shared))) == (4, 2)

    old_id = gm.campaign_id
    ending.delete(gm, gm.campaign.name)
    connection.check_constraints()
    assert {table.label: table.model.objects.count() for table in CARRIED} == before["rows"]
    assert not any(table.rows(old_id).exists() for table in STAYING)
    assert as_read(copy) == before
    assert play_on(copy) > 0


def test_the_sample_of_format_1_reads_as_it_did(installation):
    hanna = Person("Hanna", may_open_campaigns=True)
    campaign = ok(send(hanna, (SAMPLES / "format-1.zip").read_bytes()), 201)
    gm = Membership.objects.get(campaign=campaign["id"], user=hanna.user)
    seen, pinned = as_read(gm), json.loads((SAMPLES / "format-1.json").read_text(encoding="utf-8"))
    assert seen["balances"] == pinned["balances"]
    assert seen["rows"].items() >= pinned["rows"].items()
    for now, then in zip(seen["numbers"], pinned["numbers"], strict=True):
        assert {key: now[key] for key in then} == then


def test_the_importer_is_the_gm_and_the_other_seats_wait_to_be_claimed(table, adult):
    table.gm.patch(f"{table.route}members/Ben/", {"role": "gm"})
    reply = table.gm.get(f"{table.route}export/campaign/")
    assert (reply["Content-Type"], "the-reach-" in reply["Content-Disposition"]) == ("application/zip", True)
    hanna = Person("Hanna", may_open_campaigns=True)
    campaign = ok(send(hanna, b"".join(reply.streaming_content)), 201)
    route = f"campaigns/{campaign['id']}/"
    seats = Membership.objects.filter(campaign=campaign["id"])
    assert [(str(each), each.role, each.is_claimed) for each in seats] == [
        ("Hanna", "gm", True),
        ("Ann", "player", False),
        ("Ben", "player", False),
    ]
    assert table.ann.get(route).status_code == 404
    ok(table.ann.post(f"invites/{ok(hanna.post(f'{route}invites/', {'seat': 'Ann'}), 201)['code']}/"))
    [ada] = ok(table.ann.get(f"{route}characters/"))["results"]
    assert ada["sheet"] == adult.sheet
    ok(table.ann.post(f"characters/{ada['id']}/steps/", {"version": ada["version"], "answer": "Navy"}))


def test_a_seat_with_the_importers_name_is_told_apart(table):
    User.objects.update(may_open_campaigns=True)
    campaign = ok(send(table.ann, exported(table.gm.seat)), 201)
    assert list(map(str, Membership.objects.filter(campaign=campaign["id"]))) == ["Ann", "Ann 2", "Ben"]


def test_a_file_sent_twice_under_one_key_is_imported_once(table):
    data = exported(table.gm.seat)
    first, second = (ok(send(table.gm, data, **{"Idempotency-Key": "k"}), 201) for _ in range(2))
    assert first == second
    assert "different request" in refusal(send(table.gm, data + b" ", **{"Idempotency-Key": "k"}))


def test_the_page_imports_or_says_why_not(table):
    def upload(data):
        return table.gm.send("/campaigns/import/", {"file": SimpleUploadedFile("reach.zip", data)})

    assert "This is not a campaign's file" in words(upload(b"PK"), 400)
    assert "Make their link" in words(table.gm.visit(upload(exported(table.gm.seat)).url))


def test_no_file_is_given_that_could_not_be_imported(table, monkeypatch):
    monkeypatch.setattr(files, "MAX_ROWS", 5)
    assert "too large" in refusal(table.gm.get(f"{table.route}export/campaign/"), 413)


def test_an_archived_campaign_is_read_only_and_folded_away_until_it_is_reopened(table, adult):
    assert ok(table.gm.put(f"{table.route}archived/"))["archived_at"]
    with nothing_changes():
        assert "archived" in refusal(adult.try_step("Navy"))
    assert "This campaign is archived" in words(table.ann.visit(adult.url("sheet")))
    home = words(table.ann.visit("/"))
    assert "1 archived campaign" in home
    assert "Your turn" not in home
    assert ok(table.gm.delete(f"{table.route}archived/"))["archived_at"] is None
    assert adult.choose("Navy").step != "path"


def test_deleting_asks_for_the_name_offers_the_file_and_leaves_the_ledger_guarded(table, adult):
    other = import_campaign(table.gm.user, BytesIO(exported(table.gm.seat)))
    assert table.url("export-campaign") in table.gm.visit(table.url("delete-campaign")).content.decode()
    with nothing_changes():
        assert "give its name" in refusal(table.gm.delete(f"{table.route}?name=Another"))
    table.gm.put(f"{table.route}archived/")
    assert table.gm.delete(f"{table.route}?name=the reach").status_code == 204
    assert ok(table.ann.get("campaigns/"))["results"] == []
    assert LedgerEntry.objects.count() == other.campaign.entries.count() == 2
    with pytest.raises(IntegrityError, match="never changed or deleted"), transaction.atomic():
        other.campaign.entries.all().delete()


def test_on_sqlite_an_import_is_proved_in_a_database_of_its_own(table, monkeypatch):
    seen = []
    monkeypatch.setattr(proving, "prove", lambda gm: seen.append(Campaign.objects.count()))
    ok(send(table.gm, exported(table.gm.seat)), 201)
    assert (seen, Campaign.objects.count()) == ([1 if connection.vendor == "sqlite" else 2], 2)
