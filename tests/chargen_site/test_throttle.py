import pytest
from django.core.cache import cache
from django.test import Client

from campaigns.pages import throttle
from tests.table import nothing_changes, ok, refusal, words


@pytest.fixture
def clock(monkeypatch):
    now = [6015.0]
    monkeypatch.setattr(throttle, "time", lambda: now[0])
    return now


def test_pages_and_api_share_six_hundred_requests_a_minute(table, child, clock):
    cache.set(f"requests-100-{table.ann.user.pk}", 598)
    ok(table.ann.get("account/"))
    assert table.ann.visit("/").status_code == 200
    with nothing_changes():
        api, page, fragment = child.try_step(), child.send(), child.send(htmx=True)
    for said in (refusal(api, 429), words(page, 429), words(fragment, 429)):
        assert "600 requests a minute" in said
    assert (api["Retry-After"], page["Retry-After"], "HX-Trigger" in fragment) == ("45", "45", False)
    ok(table.ben.get("account/"))
    clock[0] += 45
    ok(child.try_step())


def test_strangers_are_counted_by_address_and_the_health_check_is_not(installation, clock, monkeypatch):
    monkeypatch.setattr(throttle, "REQUESTS_A_MINUTE", 2)
    assert [Client().get("/sign-in/").status_code for _ in range(3)] == [200, 200, 429]
    assert Client().get("/health/").status_code == 200
    assert Client(REMOTE_ADDR="192.0.2.1").get("/sign-in/").status_code == 200


def test_the_operator_can_lift_the_limit(table, clock, settings):
    settings.RATE_LIMITS = False
    cache.set(f"requests-100-{table.ann.user.pk}", 600)
    assert (table.ann.get("account/").status_code, table.ann.visit("/").status_code) == (200, 200)
