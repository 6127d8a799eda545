"""What a row from a file may hold, worked out from its model. It is the same on either database."""

from datetime import UTC, date, datetime
from functools import cache
from typing import Annotated, Any, Literal
from uuid import UUID

from django.db import models
from pydantic import AwareDatetime, Base64Bytes, BaseModel, ConfigDict, Field, StrictBool, StrictInt, create_model

from characters.exports.archive import check_sizes
from chargen_site.archives.contents import STATE, UNCHECKED, Table
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.schema import problems

LONGEST_TEXT = 10 * limits.TEXT
# Each leaves room below what its column can hold, so that play can go on adding to it.
LARGEST = {models.SmallIntegerField: limits.AGE, models.BigIntegerField: 10**15, models.IntegerField: limits.AMOUNT}
PLAIN = {
    models.BooleanField: StrictBool,
    models.DateTimeField: Annotated[
        AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), le=datetime(3000, 1, 1, tzinfo=UTC))
    ],
    models.DateField: date,
    models.UUIDField: UUID,
    models.BinaryField: Base64Bytes,
}


def read(table: Table, data: Any) -> dict[str, Any]:
    """A field that the row lacks keeps its default, as it must for a file that is older than the field."""
    if isinstance(data, dict) and (unknown := data.keys() - table.fields.keys()):
        raise RuleError(f"“{min(unknown)[:60]}” is not known here. The file may be from a newer release of Chargen.")
    row = problems.read(shape_of(table), data)
    check_sizes(row.model_dump(include={name for name, shape in table.json.items() if shape not in (STATE, UNCHECKED)}))
    # JSON is stored as it was written, and not as its shape would write it.
    return {name: data[name] if name in table.json else getattr(row, name) for name in data}


@cache
def shape_of(table: Table) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for name, field in table.fields.items():
        kind = table.json[name] if name in table.json else _kind_of(field)
        may_lack = name != "id" and (field.null or field.blank or field.has_default())
        fields[name] = (kind | None if field.null else kind, None if may_lack else ...)
    return create_model(table.model.__name__, __config__=ConfigDict(protected_namespaces=()), **fields)


def _kind_of(field: "models.Field[Any, Any]") -> Any:
    if field.primary_key or field.is_relation:
        return StrictInt
    if field.choices:
        return Literal[(*(str(value) for value, _ in field.flatchoices), *([""] if field.blank else []))]
    if isinstance(field, models.CharField | models.TextField):
        return Annotated[str, Field(max_length=field.max_length or LONGEST_TEXT)]
    for kind, largest in LARGEST.items():
        if isinstance(field, kind):
            least = 0 if field.get_internal_type().startswith("Positive") else -largest
            return Annotated[StrictInt, Field(ge=least, le=largest)]
    return next(shape for kind, shape in PLAIN.items() if isinstance(field, kind))
