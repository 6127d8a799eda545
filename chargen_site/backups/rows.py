"""A table as lines of JSON, in the order of its primary key."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import connection
from django.db.models import Field, JSONField, Model

# Small, because a row may hold a picture.
BATCH = 200


def fields_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {each.column: each for each in model._meta.local_concrete_fields if each.column and not each.generated}


def read(model: type[Model]) -> Iterator[bytes]:
    rows = model._base_manager.order_by("pk").values_list(*(each.attname for each in fields_of(model).values()))
    for row in rows.iterator(chunk_size=BATCH):
        yield line_of(row)


def line_of(row: object) -> bytes:
    return json.dumps(row, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: object) -> str:
    """As `Field.to_python` reads it. Django's own encoder would drop a time's microseconds."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def insert(model: type[Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """One row after another, for the ledger's trigger; and in SQL, since the ORM would stamp each with a new time."""
    fields, quote = [fields_of(model)[each] for each in columns], connection.ops.quote_name
    names, places = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
    rows = ([_for_database(*pair) for pair in zip(fields, json.loads(line), strict=True)] for line in lines)
    with connection.cursor() as cursor:
        # Not executemany: psycopg sends that down a pipeline, where a refused row is reported late or as another error.
        for row in rows:
            cursor.execute(f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({places})", row)


def add(row: Model) -> int:
    """Gives its new id. It is saved raw, as a fixture is, so that it keeps its own times."""
    row.save_base(raw=True, force_insert=True)
    return int(row.pk)


def _for_database(field: "Field[Any, Any]", value: object) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return field.get_db_prep_value(None, connection)
    return field.get_db_prep_save(field.to_python(value), connection)


def delete(model: type[Model]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")


def delete_these(model: type[Model], ids: Sequence[int]) -> None:
    """In SQL, since the ORM would read each row first, and refuse those that another protects."""
    table = connection.ops.quote_name(model._meta.db_table)
    with connection.cursor() as cursor:
        for start in range(0, len(ids), BATCH):
            batch = ids[start : start + BATCH]
            cursor.execute(f"DELETE FROM {table} WHERE id IN ({', '.join(['%s'] * len(batch))})", batch)
