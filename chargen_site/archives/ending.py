"""Archiving a campaign, which can be undone, and deleting it, which cannot."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from django.utils import timezone

from campaigns.access import require_gm
from campaigns.locking import lock
from campaigns.models import Campaign, LedgerEntry, Membership, name_key
from chargen_site.archives.contents import CARRIED, STAYING
from chargen_site.backups import rows
from rules.notation.errors import RuleError


def set_archived(gm: Membership, is_archived: bool) -> Membership:
    with lock(require_gm(gm).campaign_id, even_if_archived=True):
        when = timezone.now() if is_archived else None
        Campaign.objects.filter(pk=gm.campaign_id, archived_at__isnull=is_archived).update(archived_at=when)
    gm.campaign.refresh_from_db()
    return gm


def delete(gm: Membership, name: str) -> None:
    """Its people keep their accounts."""
    with lock(require_gm(gm).campaign_id, even_if_archived=True):
        if name_key(name) != name_key(gm.campaign.name):
            raise RuleError(f"To delete this campaign, give its name: {gm.campaign}", field="name")
        # All are found first, because a row is found through those that it hangs on.
        doomed = {
            each.model: list(each.rows(gm.campaign_id).values_list("pk", flat=True)) for each in STAYING + CARRIED
        }
        with _ledger_unguarded():
            for model, ids in doomed.items():
                rows.delete_these(model, ids)


@contextmanager
def _ledger_unguarded() -> Iterator[None]:
    """Only this transaction sees the triggers off, and if it fails they never were."""
    table = LedgerEntry._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT sql FROM sqlite_master WHERE name = 'ledger_no_delete'")
            off, on = "DROP TRIGGER ledger_no_delete", cursor.fetchone()[0]
        else:
            off, on = (f"ALTER TABLE {table} {switch} TRIGGER ledger_guard" for switch in ("DISABLE", "ENABLE"))

        def switch(statement: str) -> None:
            if connection.vendor != "sqlite":
                # PostgreSQL alters no table while checks of its foreign keys are put off.
                connection.check_constraints()
            cursor.execute(statement)

        switch(off)
        yield
        switch(on)
