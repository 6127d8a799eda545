"""Several processes that share PostgreSQL and Redis, behind a proxy."""

from contextlib import ExitStack

import pytest

from benchmarks.server.watching import news_in
from campaigns.notices.streams import MAX_STREAMS
from campaigns.pages.throttle import REQUESTS_A_MINUTE
from tests.chargen_site.running import Caller
from tests.services import eventually, free_port
from tests.slow.installation import RealTable, next_event, sign_in, stream_status, through
from tests.table import ok

# These are only ever headers: every connection goes to loopback.
HOST = "reach.invalid"
ANNS_HOME, ELSEWHERE = "192.0.2.10", "192.0.2.20"


def test_notices_and_evictions_reach_the_streams_of_another_replica(hosted):
    hosted.serve()
    hosted.serve(replica := free_port())
    table = RealTable(hosted)
    life = table.start(table.seat("Ann"))
    ann = through(replica, life.player)
    eventually(lambda: stream_status(ann, table.pulse) == 200)
    with ann.stream(table.pulse) as stream:
        assert next_event(stream) == "hello"
        life.answer()
        assert next_event(stream) == "changed"
        table.gm.call("DELETE", f"{table.route}members/Ann/")
        assert set(stream.read().decode().split()) <= {"event:", "changed", "data:"}
    assert stream_status(ann, table.pulse) == 404


def test_a_named_pulse_crosses_replicas_and_they_share_one_limit_of_streams(hosted):
    hosted.serve()
    hosted.serve(replica := free_port())
    table = RealTable(hosted)
    life = table.start(table.seat("Ann"))
    here, there = life.player, through(replica, life.player)
    eventually(lambda: stream_status(there, table.pulse) == stream_status(here, table.pulse) == 200)
    with ExitStack() as tabs:
        stream = tabs.enter_context(there.stream(f"{table.pulse}?named=true"))
        assert next_event(stream) == "hello"
        life.answer()
        assert stream.readline() == b"event: changed\n"
        assert set(news_in(stream.readline())) == {f"character:{life.id}", "you"}
        assert {tabs.enter_context(here.stream(table.pulse)).status for _ in range(MAX_STREAMS - 1)} == {200}
        assert (stream_status(there, table.pulse), stream_status(here, table.pulse)) == (429, 429)
    eventually(lambda: stream_status(there, table.pulse) == 200)


def test_replicas_share_one_allowance_of_requests(redis, install):
    site = install("postgresql", REDIS_URL=redis.url, CHARGEN_RATE_LIMITS="on")
    site.serve()
    ok(site.gm.get("account/"))
    # A third process uses up Gwen's allowance, for this minute and the next few.
    site.python(
        "import time; from django.core.cache import cache\n"
        f"for ahead in range(5): cache.set(f'requests-{{int(time.time() // 60) + ahead}}-1', {REQUESTS_A_MINUTE})"
    )
    assert site.gm.get("account/").status_code == 429
    redis.stop()
    ok(site.gm.get("account/"))


def test_an_https_address_leaves_djangos_deployment_check_nothing_to_say(install):
    said = install(CHARGEN_URL=f"https://{HOST}").run("check", "--deploy", "--fail-level", "DEBUG")
    assert "no issues (0 silenced)" in said


@pytest.mark.parametrize(("proxy", "from_elsewhere"), [("127.0.0.1", 302), ("192.0.2.1", 429)])
def test_only_the_configured_proxy_is_believed_about_a_visitors_address(install, proxy, from_elsewhere):
    site = install(CHARGEN_URL=f"https://{HOST}", CHARGEN_PROXIES=proxy, CHARGEN_RATE_LIMITS="on")
    site.serve()
    proxied = {"Host": HOST, "Origin": f"https://{HOST}", "X-Forwarded-Proto": "https"}
    site.run("token", "Ann")
    site.python("from campaigns.models import User; ann = User.objects.get(); ann.set_password('right'); ann.save()")

    def status(password, address):
        return sign_in(site.port, "Ann", password, **proxied, **{"X-Forwarded-For": address})[1]

    assert [status("wrong", ANNS_HOME) for _ in range(10)] == [200] * 9 + [429]
    assert (status("right", f"{ELSEWHERE}, {ANNS_HOME}"), status("right", ELSEWHERE)) == (429, from_elsewhere)
    with Caller(site.port).opened("GET", "/sign-in/") as unencrypted:
        assert (unencrypted.status, unencrypted.headers["Location"]) == (307, f"https://{HOST}/sign-in/")


@pytest.mark.parametrize(("name", "value"), [("DATABASE_URL", "chargen.db"), ("REDIS_URL", "6379")])
def test_a_misspelt_address_gets_one_sentence(install, name, value):
    assert install(**{name: value}).refusal("token", "Ann").startswith(f"{name} should look like")
