"""At home nobody thinks of backups, so Chargen keeps a few in its data folder."""

import logging
import time
from functools import partial
from pathlib import Path
from typing import NoReturn

from django.conf import settings
from django.db import connection
from django.utils import timezone

from campaigns.heavy import work
from chargen_site.backups import archive, schema

log = logging.getLogger(__name__)

DAYS_KEPT = 7
UPGRADES_KEPT = 3
SECONDS_BETWEEN_LOOKS = 600
MAX_SECONDS = 3600


def is_wanted() -> bool:
    return connection.vendor == "sqlite"


def before_upgrade() -> None:
    if schema.has_data():
        # Named for where it starts, so that an upgrade which fails again and again pushes no good backup out.
        _keep("before-upgrade", f"{len(schema.applied()):04}-{timezone.now():%Y-%m-%d}", UPGRADES_KEPT)


def daily() -> None:
    today = f"{timezone.now():%Y-%m-%d}"
    if not _path("daily", today).exists() and schema.has_data():
        work.run_with_database(partial(_keep, "daily", today, DAYS_KEPT), seconds=MAX_SECONDS)


def daily_forever() -> NoReturn:
    while True:
        try:
            daily()
        except Exception as error:
            log.warning("Today's backup failed, and will be tried again. %s", error)
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _path(kind: str, name: str) -> Path:
    return Path(settings.DATA_DIR) / "backups" / f"{kind}-{name}.zip"


def _keep(kind: str, name: str, how_many: int) -> None:
    path = _path(kind, name)
    path.parent.mkdir(exist_ok=True)
    archive.write(path)
    others = sorted(set(path.parent.glob(f"{kind}-*.zip")) - {path}, reverse=True)
    for old in others[how_many - 1 :]:
        old.unlink()
