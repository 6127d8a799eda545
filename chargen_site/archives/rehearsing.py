"""SQLite has one lock for all who write. So a long import is made in a database of its own, and then copied over."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from copy import copy
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model

from chargen_site.backups import rows


@contextmanager
def rehearsal(counts: Mapping[type[Model], int], path: Path, given: Model) -> Iterator[None]:
    """One transaction, which adds at most `counts` rows and sees no others but `given`. They keep their ids."""
    if connection.vendor != "sqlite":
        with transaction.atomic():
            yield
        return
    tables = {model._meta.db_table: count for model, count in counts.items()}
    _make_empty(path, _reserve_ids(tables))
    with _standing_in(path), transaction.atomic():
        rows.add(copy(given))
        yield
    with closing(sqlite3.connect(path)) as made, transaction.atomic(), connection.cursor() as cursor:
        for table in map(connection.ops.quote_name, tables):
            found: Any = made.execute(f"SELECT * FROM {table} ORDER BY id")
            cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(found.description))})", found)


@transaction.atomic
def _reserve_ids(tables: Mapping[str, int]) -> dict[str, int]:
    """Gives the id after which each table's reserved ones begin."""
    with connection.cursor() as cursor:
        used = dict(cursor.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
        last = {table: used.get(table, 0) for table in tables}
        for table, count in tables.items():
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last[table] + count])
    return last


def _make_empty(path: Path, last_ids: Mapping[str, int]) -> None:
    with connection.cursor() as cursor, closing(sqlite3.connect(path)) as empty, empty:
        cursor.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY type != 'table'")
        empty.execute("BEGIN")
        for (statement,) in cursor.fetchall():
            empty.execute(statement)
        empty.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", last_ids.items())


@contextmanager
def _standing_in(path: Path) -> Iterator[None]:
    """Only for this thread, since each has connections of its own."""
    real, stand_in = connections[DEFAULT_DB_ALIAS], connections.create_connection(DEFAULT_DB_ALIAS)
    stand_in.settings_dict = real.settings_dict | {"NAME": path, "OPTIONS": {}}
    connections[DEFAULT_DB_ALIAS] = stand_in
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = real
        stand_in.close()
