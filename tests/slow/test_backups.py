import json
import resource
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from rules.house_rules import HouseRules
from tests.services import eventually
from tests.slow.installation import sign_in, through
from tests.slow.writers import Writers
from tests.table import ok

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("*.zip"))
LEDGER, STEPS = "tables/campaigns.ledgerentry.jsonl", "tables/characters.step.jsonl"


def contents(backup):
    with ZipFile(backup) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def tables(backup):
    """PostgreSQL keeps the keys of JSON in an order of its own."""
    files = contents(backup)
    return {name: [json.loads(each) for each in files[name].splitlines()] for name in files if name != "manifest.json"}


def edited(backup, path, name, change):
    with ZipFile(path, "w") as archive:
        for each, data in contents(backup).items():
            archive.writestr(each, change(data) if each == name else data)
    return path


def with_manifest(**facts):
    return "manifest.json", lambda data: json.dumps(json.loads(data) | facts)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_backup_from_each_release_opens_and_plays_on(install, sample):
    site = install()
    site.run("restore", sample)
    drafts = "from characters.models import Character; print(Character.objects.filter(status='draft').count())"
    assert int(site.python(drafts)) > 20
    assert site.python(f"from tests.samples.playing import play_on; play_on(); {drafts}") == "0"


def test_the_latest_sample_has_every_method_and_a_draft_at_each_kind_of_step(install):
    site = install()
    site.run("restore", SAMPLES[-1])
    said = site.python(
        "from characters.dossier import Dossier; from characters.models import Character\n"
        "for each in Character.objects.filter(status='draft'): print(each.method, Dossier.open(each).prompt.kind)"
    )
    assert set(said.split()) == {
        *HouseRules().methods,
        "roll",
        "assign",
        "choose",
        "pick",
        "swap",
        "write",
        "confirm",
        "wait",
    }


def test_a_backup_goes_from_sqlite_to_postgresql_and_back_unchanged(install, tmp_path):
    backups = [SAMPLES[-1]]
    for database in ("sqlite", "postgresql", "sqlite"):
        site = install(database)
        site.run("restore", backups[-1])
        backups.append(tmp_path / f"{len(backups)}.zip")
        site.run("backup", backups[-1])
    assert tables(backups[1])[LEDGER]
    assert tables(backups[1]) == tables(backups[2]) == tables(backups[3])


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_a_backup_taken_amid_writes_keeps_tokens_and_drops_sign_ins_and_jobs(install, tmp_path, source, target):
    old, new, backup = install(source), install(target), tmp_path / "chargen.zip"
    old.serve()
    writers = Writers(old)
    browser, _ = sign_in(old.port, "Ann")
    jobs = "from campaigns.models import Job"
    old.python(f"{jobs}; Job.objects.create(task='later', arguments=[], due_at='2999-01-01T00:00Z')")
    with writers.writing():
        before = [each.acknowledged.copy() for each in writers.all]
        assert "4 accounts, 1 campaign, 3 characters" in old.run("backup", backup)
        writers.go_on()
    assert backup.stat().st_mode & 0o077 == 0
    # As with Compose, the new database has been migrated already.
    new.run("migrate")
    new.run("restore", backup)
    new.serve()
    gm = through(new.port, old.gm)
    for writer, earlier in zip(writers.all, before, strict=True):
        stored = writer.stored(gm)
        assert earlier <= stored <= writer.acknowledged
        # One moment: the journal, the ledger and the character, each a table of its own, agree on how far it got.
        assert 0 <= stored["steps"] - stored["points"] <= stored["steps"] - stored["backs"] <= 1
        assert ok(gm.get(writer.life.route))["version"] == writer.life.version + stored["steps"] + stored["backs"]
    assert (browser.ask("GET", "/").status_code, through(new.port, browser).ask("GET", "/").status_code) == (200, 302)
    assert new.python(f"{jobs}; print(Job.objects.count())") == "0"
    ok(gm.post(f"{writers.table.route}ledger/", {"currency": "spe", "amount": 1, "player": "Ann"}), 201)
    assert "never overwrites" in new.refusal("restore", backup)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_restore_that_fails_part_way_leaves_nothing(install, tmp_path, database):
    site = install(database)
    backwards = edited(SAMPLES[-1], tmp_path / "bad.zip", LEDGER, lambda data: b"".join(data.splitlines(True)[::-1]))
    assert "damaged" in site.refusal("restore", backwards)
    assert site.python("from django.db import connection; print(connection.introspection.table_names())") == "[]"


def test_what_is_not_a_sound_backup_is_refused_in_a_sentence(install, tmp_path):
    site, sample = install(), SAMPLES[-1]
    (cut_short := tmp_path / "short.zip").write_bytes(sample.read_bytes()[:-100])
    assert "cannot be read" in site.refusal("restore", tmp_path / "missing.zip")
    assert "damaged" in site.refusal("restore", cut_short)
    for complaint, change in [
        ("damaged", (STEPS, lambda data: data.partition(b"\n")[2])),
        ("newer release", with_manifest(format=1000)),
        ("newer release", with_manifest(migrations=[["campaigns", "9999_future"]])),
    ]:
        assert complaint in site.refusal("restore", edited(sample, tmp_path / "edited.zip", *change))


def test_a_backup_that_cannot_be_written_spares_what_was_there(install, tmp_path):
    site, backup = install(), tmp_path / "kept" / "chargen.zip"
    site.run("restore", SAMPLES[-1])
    assert "could not be written" in site.refusal("backup", backup)
    assert "is not a backup" in site.refusal("backup", site.data / "chargen.sqlite3")
    backup.parent.mkdir()
    site.run("backup", backup)
    before = backup.read_bytes()
    half = (len(before) // 2,) * 2
    said = site.refusal("backup", backup, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, half))
    assert ("could not be written" in said, list(backup.parent.iterdir())) == (True, [backup])
    assert backup.read_bytes() == before


def test_a_database_from_a_newer_release_is_left_alone(install):
    site = install()
    site.run("migrate")
    with closing(sqlite3.connect(site.data / "chargen.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('packs', '9999_future', '2999-01-01')"
        )
    for command in (["serve", "--no-browser", "--port", "0"], ["migrate"]):
        assert "from a newer release" in site.refusal(*command)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_an_upgrade_at_home_makes_a_backup_first_and_that_older_shape_restores(install, database):
    site, other = install(), install(database)
    site.run("token", "Ann")
    assert not (site.data / "backups").exists()
    # Without the tables of one package, it stands for an earlier release.
    site.run("migrate", "points", "zero", "--no-backup")
    site.run("token", "Ben")
    [backup] = (site.data / "backups").iterdir()
    assert "tables/points.game.jsonl" not in contents(backup)
    other.run("migrate")
    assert "Restored 1 account," in other.run("restore", backup)
    other.run("migrate", "--check")


def test_a_server_at_home_makes_a_backup_each_day_and_keeps_a_week(install):
    site = install()
    site.run("token", "Ann")
    (folder := site.data / "backups").mkdir()
    earlier = [folder / f"daily-2020-01-0{day}.zip" for day in range(1, 9)]
    for each in (*earlier, mine := folder / "mine.zip"):
        each.touch()
    site.serve()
    eventually(lambda: not earlier[0].exists())
    *kept, today, last = sorted(folder.iterdir())
    assert (kept, last, len(tables(today)["tables/campaigns.user.jsonl"])) == (earlier[2:], mine, 1)
