"""How large a pack may be, and what stays in memory of those that were read."""

import gc
import json
import weakref

import pytest

from campaigns.caching import SizedCache
from campaigns.errors import TooLargeError
from campaigns.models import Campaign
from packs import files, parsed, revisions
from tests.table import nothing_changes, ok, refusal


def decks(events):
    return {"decks": [{"events": [{} for _ in range(count)]} for count in events]}


@pytest.mark.parametrize("written", [json.dumps, lambda data: json.dumps(data).replace('"', "")], ids=["json", "yaml"])
def test_all_the_lists_together_have_a_limit(written):
    assert len(files.read(written(decks([999] * 30)).encode())["decks"]) == 30
    with pytest.raises(TooLargeError, match="30,000 entries"):
        files.read(written(decks([999] * 29 + [1000])).encode())


def test_a_pack_of_too_many_entries_changes_nothing(table):
    with nothing_changes():
        assert "30,000 entries" in refusal(table.gm.put(f"{table.route}packs/lifepath/", decks([1000] * 31)), 413)


def test_nothing_keeps_a_revision_that_the_cache_has_dropped(table, monkeypatch, request):
    monkeypatch.setattr(parsed, "_packs", SizedCache(1))
    route = f"{table.route}packs/lifepath/"
    request.getfixturevalue("adult").look()
    assert table.ann.visit(table.url("book")).status_code == 200
    pack = revisions.pack_of(table.gm.seat.campaign, "lifepath")
    watched = [weakref.ref(pack), weakref.ref(pack.careers[0])]
    del pack
    ok(table.gm.put(route, ok(table.gm.get(route)) | {"name": "Ours"}))
    ok(table.gm.get(route))
    gc.collect()
    assert [each() for each in watched] == [None, None]


def test_campaigns_with_the_same_pack_share_one_in_memory(table):
    first, second = (ok(table.gm.post("campaigns/", {"name": name}), 201)["id"] for name in ("Here", "There"))

    def pack_of(campaign):
        return revisions.pack_of(Campaign.objects.get(pk=campaign), "lifepath")

    shared = pack_of(first)
    assert pack_of(second) is shared
    ok(table.gm.post(f"campaigns/{first}/packs/lifepath/game/", {"game": {"money": "marks"}}))
    assert pack_of(first) is not shared
    assert pack_of(second) is shared
