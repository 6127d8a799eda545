"""What each key of a pack's models holds, read from its annotation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from annotated_types import MinLen
from pydantic.fields import FieldInfo

from rules.schema.checks import Check
from rules.schema.content import AttributeName, Content, DiceText, EffectText, FormulaText, Refers, Text, Usually
from rules.schema.scores import Modifier

Kind = Literal[
    "entries", "check", "inner", "effects", "attribute", "attributes", "bonuses",
    "names", "number", "tick", "choice", "text", "formula", "name", "numbers", "modifier"
]  # fmt: skip

FIXED = ("format", "method", "game")
"""The keys that no entry's form shows, and that a save leaves as they are. The game has a page of its own."""
TITLES = ("name", "title", "label")


@dataclass(frozen=True)
class Part:
    key: str
    kind: Kind
    is_required: bool
    default: Any
    model: type[Content]
    """What an `entries`, a `check` or an `inner` holds."""
    least: int
    choices: tuple[str, ...]
    refers_to: str
    usually: int = 0

    @property
    def noun(self) -> str:
        return singular(self.key)


def singular(plural: str) -> str:
    if plural.endswith("ies"):
        return plural.removesuffix("ies") + "y"
    return plural.removesuffix("es" if plural.endswith("sses") else "s")


@cache
def parts(model: type[Content]) -> dict[str, Part]:
    return {key: _part(key, field) for key, field in model.model_fields.items() if key not in FIXED}


def lists(model: type[Content]) -> list[Part]:
    return [part for part in parts(model).values() if part.kind == "entries"]


def title_key(model: type[Content]) -> str:
    """The key by which one is known. A mishap has only its text."""
    return next((key for key in TITLES if key in model.model_fields), "text")


def _part(key: str, field: FieldInfo) -> Part:
    found = [*field.metadata, *_within(field.annotation)]
    model = next((each for each in found if isinstance(each, type) and issubclass(each, Content)), Content)
    return Part(
        key=key,
        kind=_kind(found, model),
        is_required=field.is_required(),
        default=None if field.is_required() else field.get_default(call_default_factory=True),
        model=model,
        least=next((each.min_length for each in found if isinstance(each, MinLen)), 0),
        usually=next((mark.many for mark in found if isinstance(mark, Usually)), 0),
        choices=next((get_args(each) for each in found if get_origin(each) is Literal), ()),
        refers_to=next((each.key for each in found if isinstance(each, Refers)), ""),
    )


def _within(annotation: object) -> Iterator[Any]:
    yield annotation
    for inner in get_args(annotation):
        yield from _within(inner)


def _kind(found: list[Any], model: type[Content]) -> Kind:
    def is_a(alias: object) -> bool:
        return get_args(alias)[-1] in found

    origins: set[object] = set(map(get_origin, found))
    is_list, is_model = tuple in origins, model is not Content
    tests: dict[Kind, bool] = {
        "entries": is_model and is_list,
        "check": model is Check,
        "inner": is_model,
        "effects": is_a(EffectText),
        "modifier": is_a(Modifier),
        "bonuses": dict in origins,
        "attributes": is_a(AttributeName) and is_list,
        "attribute": is_a(AttributeName),
        "numbers": is_list and int in found,
        "names": is_list,
        "number": int in found,
        "tick": bool in found,
        "choice": Literal in origins,
        "text": is_a(Text),
        "formula": is_a(FormulaText) or is_a(DiceText),
    }
    return next((kind for kind, holds in tests.items() if holds), "name")
