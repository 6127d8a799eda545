"""A simulation as the GM meets it: queued, watched, cancelled and read."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from campaigns.models import Job
from campaigns.notices import outbox
from packs import revisions
from packs.models import Simulation
from packs.simulator import jobs, lives
from rules.house_rules import HouseRules
from rules.lifepath.attributes import MAIN
from rules.methods import METHODS
from tests.table import error_beside, nothing_changes, ok, refusal, small_pack, words


def ask(table, **body):
    return ok(table.gm.post(f"{table.route}simulations/", {"lives": 10, **body}), 201)


def look(table, run):
    return ok(table.gm.get(f"{table.route}simulations/{run['id']}/"))


def cancel(table, run):
    return table.gm.post(f"{table.route}simulations/{run['id']}/cancellation/")


@pytest.fixture
def after_three_lives(monkeypatch):
    """Has something happen in the middle of a run."""

    def arrange(deed):
        def simulate(*arguments, progress, **options):
            return lives.simulate(*arguments, progress=lambda n: (progress(n), n == 3 and deed()), **options)

        monkeypatch.setattr(jobs, "SECONDS_BETWEEN_REPORTS", 0)
        monkeypatch.setattr(jobs, "simulate", simulate)

    return arrange


def test_it_plays_the_pack_and_house_rules_that_it_was_asked_with_and_not_among_the_notices(table):
    table.house_rules(term_years=2)
    rules = HouseRules(term_years=2)
    expected = lives.simulate(revisions.pack_of(table.campaign, "lifepath"), rules, lives=10, seed=5, player="random")
    run = ask(table, seed=5, player="random")
    table.house_rules(term_years=8)
    table.publish(small_pack() | {"name": "Edited"})
    outbox.drain()
    assert (look(table, run)["status"], look(table, run)["report"]) == ("waiting", None)
    outbox.drain(long=True)
    assert look(table, run) == run | {"status": "done", "played": 10, "report": expected.model_dump()}
    assert "have changed since this run" in words(table.gm.visit(table.url("simulation", run["id"])))
    assert not Job.objects.exists()


def test_progress_shows_and_cancel_stops_the_run(table, after_three_lives):
    run, seen = ask(table), []
    url = table.url("simulation", run["id"])
    after_three_lives(lambda: seen.extend([words(table.gm.visit(url, htmx=True)), ok(cancel(table, run))]))
    outbox.drain(long=True)
    assert seen[0] == "3 of 10 played"
    assert look(table, run) == run | {"status": "cancelled", "played": 3}
    assert table.gm.visit(url, htmx=True)["HX-Refresh"] == "true"
    assert "was cancelled" in words(table.gm.visit(url))
    assert "nothing to cancel" in refusal(cancel(table, run))


def test_a_second_worker_leaves_a_run_alone_until_it_falls_silent(table):
    run = ask(table)
    Simulation.objects.update(status="running", played=4, heard_at=timezone.now())
    outbox.drain(long=True)
    assert (look(table, run)["played"], Job.objects.get().attempts) == (4, 0)
    Simulation.objects.update(heard_at=timezone.now() - timedelta(minutes=1))
    Job.objects.update(due_at=timezone.now())
    outbox.drain(long=True)
    assert look(table, run)["status"] == "done"


@pytest.mark.parametrize(("fault", "status", "retries"), [(KeyError, "failed", 0), (OperationalError, "running", 1)])
def test_only_a_fault_of_the_database_is_tried_again(table, after_three_lives, fault, status, retries):
    def fail():
        raise fault

    run = ask(table)
    after_three_lives(fail)
    outbox.drain(long=True)
    assert (look(table, run)["status"], Job.objects.count()) == (status, retries)


def test_a_campaign_has_one_run_under_way_and_keeps_ten(table):
    for _ in range(10):
        ok(cancel(table, ask(table)))
    latest = ask(table)
    assert "Wait for it, or cancel it" in refusal(table.gm.post(f"{table.route}simulations/"))
    listed = ok(table.gm.get(f"{table.route}simulations/"))["results"]
    assert (len(listed), listed[0]) == (10, latest)


def test_bad_input_is_refused(table):
    with nothing_changes():
        for body in (
            {"lives": 0},
            {"lives": 100_001},
            {"lives": "9"},
            {"seed": -1},
            {"seed": 2**70},
            {"player": "x"},
            {"method": "old_school"},
        ):
            assert next(iter(body)) in refusal(table.gm.post(f"{table.route}simulations/", body))
        reply = table.gm.send(table.url("simulator"), {"lives": 100_001, "player": "random"})
        assert "100000" in error_beside(reply, "id_lives")
        assert "no such simulation" in refusal(table.gm.get(f"{table.route}simulations/7/"), 404)


@pytest.mark.parametrize("many", [1, 40])
def test_each_plot_has_its_table(table, many):
    table.publish(small_pack() | {"name": "<i>Ours</i>"})
    url = table.gm.send(table.url("simulator"), {"lives": many, "player": "sensible"}).url
    outbox.drain(long=True)
    page = table.gm.visit(url)
    spreads = Simulation.objects.get().report["spreads"]
    assert page.content.count(b'role="img"') == page.content.count(b"As a table") == 9 + len(spreads)
    navy = Simulation.objects.get().report["careers"][0]
    assert f"Career Rolls Rate Navy {navy['acceptance']['rolls']} " in words(page)
    assert "<i>Ours</i>" in words(page)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_has_its_report_and_its_page(table, method):
    run = ask(table, method=method, lives=3)
    outbox.drain(long=True)
    assert run["method"] == look(table, run)["report"]["method"] == method
    page = words(table.gm.visit(table.url("simulation", run["id"])))
    assert "Finished characters" in page
    assert "have changed since" not in page
    assert ("Careers" in page) == (method == "lifepath")


def test_the_page_starts_with_the_method_of_the_pack_that_the_gm_came_from(table):
    for pack, method in {"": "lifepath", "old_school": "basic", "custom": "custom"}.items():
        page = table.gm.visit(f"{table.url('simulator')}?method={pack}").content.decode()
        assert f'<option value="{method}" selected>' in page
        assert ('value="custom"' in page) == (pack == "custom")
    table.gm.send(table.url("simulator"), {"lives": 1, "player": "random", "method": "custom"})
    assert Simulation.objects.get().method == "custom"


def test_a_report_that_was_stored_with_fewer_keys_opens_and_claims_no_more(table):
    rate = {"rolls": 40, "rate": 0.5}
    navy = {"name": "Navy", "stints": 20, "years": 80, "levels_a_year": 0.5, "points_a_year": -0.1}
    age = {"start_age": 30, "lives": 10, "skill_levels": 6, "best_skill": 2, "years_refused": 0}
    report = {
        **{"pack": "Ours", "lives": 10, "seed": 1, "player": "random", "has_events": True, "skill_levels": 6},
        **{"years_refused": 0, "lives_by_years_refused": [10], "schools": [], "untrained_skills": []},
        "ages": [age | {"attributes": dict.fromkeys(MAIN, 12)}],
        "careers": [navy | dict.fromkeys(("acceptance", "mishap", "promotion"), rate)],
        "outliers": [{"career": "Navy", "figure": "mishap", "text": "It is deadly."}],
        "unseen_events": [{"deck": "Navy", "title": "Mutiny"}],
    }
    run = ask(table)
    Simulation.objects.update(status="done", report=report)
    page = words(table.gm.visit(table.url("simulation", run["id"])))
    assert all(said in page for said in ("It is deadly.", "Mutiny", "6.0 skill levels"))
    assert "Everything came up" not in page
    assert look(table, run)["report"] == report
