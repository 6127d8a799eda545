"""A campaign's file goes from SQLite to PostgreSQL and back."""

import json

PRELUDE = """
import json; from pathlib import Path
from campaigns import accounts
from campaigns.models import LedgerEntry, Membership
from tests.archives.played import *
from chargen_site.archives import ending, importing
"""


def test_a_played_campaign_crosses_to_the_other_database_and_back_and_plays_on(install, tmp_path):
    def run(site, code):
        return json.loads(site.python(f"{PRELUDE}file = Path({str(tmp_path / 'campaign.zip')!r})\n{code}"))

    hand_on = "file.write_bytes(exported(gm)); print(json.dumps(as_read(gm)))"
    count = "print(LedgerEntry.objects.count())"
    home = install()
    home.run("migrate")
    before = run(home, f"gm = play_a_campaign(); {hand_on}")
    for database in ("postgresql", "sqlite"):
        site = install(database)
        # With a campaign there already, no row can keep its id.
        site.run("migrate")
        site.run("demo")
        others = run(site, count)
        arrive = "importing.import_campaign(accounts.create_user('Hanna', may_open_campaigns=True), file.open('rb'))"
        assert run(site, f"gm = {arrive}; {hand_on}") == before
        hanna = "gm = Membership.objects.get(user__username='Hanna')"
        assert run(site, f"{hanna}; print(play_on(gm))") > 0
        assert run(site, f"{hanna}; ending.delete(gm, gm.campaign.name); {count}") == others > 0
        guarded = site.attempt(["python", "-m", "django", "shell", "-c", "LedgerEntry.objects.all().delete()"])
        assert "never changed or deleted" in guarded.stderr
