"""SQLite rebuilds a table to alter it, and drops its triggers. A later migration of the ledger must make them again."""

from typing import Any

from django.db import migrations

TABLE = "campaigns_ledgerentry"
UNCHANGING = "A ledger entry is never changed or deleted."
UNBROKEN = "A balance is the one before it, plus the amount."
# With no entry before it, an account is at position 0 and holds nothing.
DOES_NOT_FOLLOW = f"""
    NEW.balance - NEW.amount IS {{distinct_from}} CASE WHEN NEW.position = 1 THEN 0 ELSE
        (SELECT balance FROM {TABLE} WHERE account = NEW.account AND position = NEW.position - 1) END
"""

CREATE = {
    "sqlite": [
        f"CREATE TRIGGER ledger_no_update BEFORE UPDATE ON {TABLE} BEGIN SELECT RAISE(ABORT, '{UNCHANGING}'); END",
        f"CREATE TRIGGER ledger_no_delete BEFORE DELETE ON {TABLE} BEGIN SELECT RAISE(ABORT, '{UNCHANGING}'); END",
        f"""CREATE TRIGGER ledger_follows BEFORE INSERT ON {TABLE} WHEN {DOES_NOT_FOLLOW.format(distinct_from="NOT")}
            BEGIN SELECT RAISE(ABORT, '{UNBROKEN}'); END""",
    ],
    "postgresql": [
        f"""CREATE FUNCTION guard_ledger() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                IF TG_OP <> 'INSERT' THEN
                    RAISE integrity_constraint_violation USING MESSAGE = '{UNCHANGING}';
                ELSIF ({DOES_NOT_FOLLOW.format(distinct_from="DISTINCT FROM")}) THEN
                    RAISE integrity_constraint_violation USING MESSAGE = '{UNBROKEN}';
                END IF;
                RETURN NEW;
            END $$""",
        f"""CREATE TRIGGER ledger_guard BEFORE INSERT OR UPDATE OR DELETE ON {TABLE}
            FOR EACH ROW EXECUTE FUNCTION guard_ledger()""",
    ],
}
DROP = {
    "sqlite": [f"DROP TRIGGER ledger_{name}" for name in ("no_update", "no_delete", "follows")],
    "postgresql": ["DROP FUNCTION guard_ledger() CASCADE"],
}


def create(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def drop(apps: Any, editor: Any) -> None:
    for statement in DROP[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_points")]
    operations = [migrations.RunPython(create, drop)]
