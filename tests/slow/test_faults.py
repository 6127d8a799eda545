"""Nothing acknowledged is lost, and nothing is applied twice."""

import resource
import signal

import psycopg
import pytest

from tests.services import PostgreSQL, eventually
from tests.slow.installation import CELERY, kill, next_event, stream_status
from tests.slow.writers import Writers
from tests.table import ok, refusal

NEWS = "[The Reach] Ada is waiting for the GM"


def cause_a_job(table):
    ok(table.gm.call("PATCH", "account/", {"email": "gwen@reach.invalid", "wants_mail": True}))
    table.start(table.seat("Dev")).submit()


def sql(site, statement):
    with psycopg.connect(site.env["DATABASE_URL"]) as database:
        return database.execute(statement).fetchall()


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_the_server_is_killed_in_the_middle_of_writes(install, database):
    site = install(database)
    server, writers = site.serve(), Writers(site)
    for _ in range(2):
        with writers.writing():
            kill(server)
            writers.until_all_have_failed()
        server = site.serve()
        writers.check()


def test_a_worker_is_killed_in_the_middle_of_a_job(hosted, post_office):
    hosted.serve()
    worker, _, writers = hosted.worker(), hosted.beat(), Writers(hosted)
    post_office.is_open.clear()
    with writers.writing():
        cause_a_job(writers.table)
        eventually(post_office.is_visited.is_set)
        kill(worker)
        writers.go_on()
    assert post_office.subjects == []
    post_office.is_open.set()
    # The job is still in the outbox, booked for another try. The test does not sit the pause out.
    assert len(sql(hosted, "UPDATE campaigns_job SET due_at = now() RETURNING id")) == 1
    hosted.worker()
    eventually(lambda: not sql(hosted, "SELECT id FROM campaigns_job"))
    assert post_office.subjects == [NEWS]
    writers.check()


def test_redis_stops(hosted, redis, post_office):
    hosted.serve()
    hosted.worker()
    hosted.beat()
    writers = Writers(hosted)
    table, ann = writers.table, writers.all[0]
    eventually(lambda: stream_status(table.gm, table.pulse) == 200)
    eventually(lambda: hosted.attempt([*CELERY, "inspect", "ping"]).returncode == 0)
    with table.gm.stream(table.pulse) as stream, writers.writing():
        redis.stop()
        writers.go_on()
        while next_event(stream):
            pass
    # A page whose stream ends, and is then refused, polls.
    assert stream_status(table.gm, table.pulse) == 503
    before = ok(table.gm.ask("GET", table.pulse))["changes"]
    assert ann.write()
    assert ok(table.gm.ask("GET", table.pulse))["changes"] == before + 1
    cause_a_job(table)
    assert post_office.subjects == []

    redis.start()
    assert eventually(lambda: post_office.subjects) == [NEWS]
    eventually(lambda: stream_status(table.gm, table.pulse) == 200)
    with table.gm.stream(table.pulse) as stream:
        assert (next_event(stream), ann.write(), next_event(stream)) == ("hello", True, "changed")
    writers.check()


def test_redis_hangs(hosted, redis):
    hosted.serve()
    writers = Writers(hosted)
    gm, pulse = writers.table.gm, writers.table.pulse
    eventually(lambda: stream_status(gm, pulse) == 200)
    with writers.writing():
        redis.process.send_signal(signal.SIGSTOP)
        try:
            writers.go_on()
            eventually(lambda: stream_status(gm, pulse) == 503)
        finally:
            redis.process.send_signal(signal.SIGCONT)
    eventually(lambda: stream_status(gm, pulse) == 200)
    writers.check()


def test_postgresql_crashes_and_starts_again(install):
    with PostgreSQL() as postgresql:
        site = install(DATABASE_URL=postgresql.new_database())
        site.serve()
        writers = Writers(site)
        with writers.writing():
            postgresql.stop()
            writers.until_all_have_failed()
        assert "database is away" in refusal(site.gm.ask("GET", "/health/"), 503)
        assert site.refusal("token", "Eve").startswith("CommandError: The database cannot be used")
        postgresql.start()
        writers.check()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit a process that is running")
def test_the_disk_is_full(install):
    """The system refuses the server's writes to its files, by a limit on their size that needs no disk of its own."""
    site = install()
    server, writers = site.serve(), Writers(site)
    room = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    with writers.writing():
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (4096, room[1]))
        writers.until_all_have_failed()
    assert "disk is full" in refusal(site.gm.post("campaigns/", {"name": "Another"}), 503)
    assert "disk is full" in refusal(site.gm.ask("GET", "/health/"), 503)
    assert [each.stored() for each in writers.all] == [each.acknowledged for each in writers.all]
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, room)
    assert ok(site.gm.ask("GET", "/health/")) == {"status": "ready"}
    writers.check()
    kill(server)
    site.serve()
    writers.check()
