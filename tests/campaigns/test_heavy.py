"""Heavy work: its processes, its own threads, its keys, and the caches that have a size."""

import os
import sys
import time
from functools import partial
from unittest.mock import Mock

import pytest
from django.db import connection

from campaigns import intentions
from campaigns.caching import SizedCache
from campaigns.errors import TooLargeError
from campaigns.heavy import lane, processes, work
from campaigns.models import StoredReply
from tests.table import nothing_changes, ok, refusal

LEDGER = b"date,player,currency,amount\n2024-03-01,Ann,spe,2\n"


@pytest.fixture
def apart(settings):
    settings.HEAVY_WORK_APART = True


def test_a_job_has_a_process_of_its_own_and_its_error_comes_back(apart):
    assert work.run(os.getpid, seconds=60) != os.getpid()
    with pytest.raises(ValueError, match="many"):
        work.run(partial(int, "many"), seconds=60)


def test_a_job_is_stopped_at_its_deadline(apart):
    with pytest.raises(TooLargeError, match="more time or memory"):
        work.run(partial(time.sleep, 60), seconds=0.1)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
def test_a_job_is_stopped_at_its_limit_on_memory():
    with pytest.raises(processes.CutShortError):
        processes.apart(partial(bytearray, 300 * 2**20), seconds=60, memory=100 * 2**20)


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", "/campaigns/1/export/pdf/", "lane"),
        ("HEAD", "/api/v1/campaigns/1/ledger/export/", "lane"),
        ("PUT", "/api/v1/characters/1/portrait/", "lane"),
        ("POST", "/campaigns/import/", "lane"),
        ("GET", "/api/v1/characters/1/portrait/", "usual"),
        ("GET", "/health/", "usual"),
        ("GET", "/nowhere", "usual"),
    ],
)
def test_heavy_requests_have_their_own_threads(method, path, expected):
    served = []

    async def serve(name, *_):
        served.append(name)

    application = lane.with_lane(partial(serve, "usual"), partial(serve, "lane"))
    with pytest.raises(StopIteration):
        application({"type": "http", "method": method, "path": path}, None, None).send(None)
    assert served == [expected]


@pytest.mark.parametrize(("seconds", "collections"), [(0.01, 0), (3, 1)])
def test_only_a_request_that_worked_for_a_while_stops_the_others_for_a_collection(monkeypatch, seconds, collections):
    clock, collect = [100], Mock()
    monkeypatch.setattr(lane, "monotonic", lambda: clock[0])
    monkeypatch.setattr(lane, "gc", Mock(collect=collect))

    async def serve(*_):
        clock[0] += seconds

    application = lane.with_lane(serve, serve)
    with pytest.raises(StopIteration):
        application({"type": "http", "method": "POST", "path": "/campaigns/import/"}, None, None).send(None)
    assert collect.call_count == collections


def send(table, body=LEDGER):
    route = f"{table.route}ledger/import/"
    return table.gm.post(route, body, content_type="text/csv", headers={"Idempotency-Key": "first-try"})


def test_a_heavy_deed_is_done_once_and_a_refusal_leaves_its_key_unused(table):
    with nothing_changes():
        refusal(send(table, LEDGER.replace(b",2\n", b",-90\n")))
    first = ok(send(table))
    with nothing_changes():
        assert ok(send(table)) == first


def test_a_heavy_deed_that_was_cut_short_is_not_done_again_unasked(table):
    ok(send(table))
    StoredReply.objects.update(status=0)
    assert "cut short" in refusal(send(table), 409)


def test_a_heavy_deeds_key_does_not_hold_sqlites_lock(table):
    depth = len(connection.atomic_blocks)
    with intentions.deed(table.gm.seat.user, "first-try", is_heavy=True):
        assert len(connection.atomic_blocks) == depth + (connection.vendor != "sqlite")


def test_a_cache_drops_what_was_used_longest_ago_to_stay_within_its_size():
    made, kept = [], SizedCache(10)
    for size in (4, 5, 4, 3, 4, 5, 30, 30):
        if not kept.get(size):
            made.append(kept.put(size, size, size))
    assert (made, kept.size) == ([4, 5, 3, 5, 30], 30)
