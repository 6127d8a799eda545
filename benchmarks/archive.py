"""Times the export, import and deletion of a ten-year campaign, each in a process of its own, with its memory."""

import os
import resource
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import django

CHARACTERS, ENTRIES, GAMES = 100, 20_000, 500


def fill() -> None:
    from django.core.management import call_command

    from campaigns import ledger
    from campaigns.models import LedgerEntry
    from characters.party import npcs
    from chargen_site.demo import add_sample_campaign

    call_command("migrate", verbosity=0)
    campaign = add_sample_campaign()
    gm, *players = campaign.memberships.all()
    while campaign.characters.count() < CHARACTERS:
        npcs.make(gm, "lifepath", 4)
    days = [date(2016, 1, 1) + timedelta(weeks=week) for week in range(GAMES)]
    for day in days:
        campaign.games.create(date=day)
    award = {"campaign": campaign, "currency": "spe", "amount": 1, "cause": "award", "reason": "A fine evening"}
    ledger.post_all(
        [LedgerEntry(player=players[n % 4], date=days[n * GAMES // ENTRIES], **award) for n in range(ENTRIES)]
    )


def measure(deed: str, file: Path) -> None:
    import chargen_site.urls  # noqa: F401 (a running server has loaded all this already)
    from campaigns.models import Membership
    from chargen_site.archives import ending, exporting, files, importing

    gm = Membership.objects.earliest("pk")
    assert gm.user
    idle, began = _peak(), time.perf_counter()
    with file.open("w+b" if deed == "export" else "rb") as opened:
        if deed == "export":
            exporting.write(gm, opened)
        elif deed == "import":
            importing.import_campaign(gm.user, opened)
        else:
            ending.delete(gm, gm.campaign.name)
        took, rows = time.perf_counter() - began, sum(files.CampaignFile(opened).manifest.rows.values())
    size = file.stat().st_size / files.MB
    sys.stdout.write(
        f"{deed}: {rows:,} rows, {size:.1f} MB, {took:.1f} s ({time.process_time():.1f} s of processor since start), "
        f"memory from {idle} MB to {_peak()} MB\n"
    )


def _peak() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


if __name__ == "__main__":
    if sys.argv[1:]:
        django.setup()
        fill() if sys.argv[1] == "fill" else measure(sys.argv[1], Path(sys.argv[2]))
    else:
        with TemporaryDirectory() as folder:
            env = os.environ | {"CHARGEN_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "chargen_site.settings"}
            for each in ("fill", "export", "import", "delete"):
                subprocess.run(
                    [sys.executable, "-m", "benchmarks.archive", each, f"{folder}/c.zip"], env=env, check=True
                )
