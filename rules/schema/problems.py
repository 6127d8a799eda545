"""Validates content, and words each problem with its place by name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import count, quoted, suggestion
from rules.schema.content import AGAIN
from rules.schema.flaws import Location as Location
from rules.schema.flaws import tidy_key, twice

M = TypeVar("M", bound=BaseModel)

WHOLE_NUMBER = "This should be a whole number."
KEYS = "This should be a set of keys with values."
SENTENCES = {
    "missing": "This is required.",
    "model_type": KEYS,
    "dict_type": KEYS,
    "string_type": "This should be text.",
    "int_type": WHOLE_NUMBER,
    "int_parsing": WHOLE_NUMBER,
    "int_parsing_size": WHOLE_NUMBER,
    "int_from_float": WHOLE_NUMBER,
    "bool_type": "This should be true or false.",
    "bool_parsing": "This should be true or false.",
    "literal_error": "This should be {expected}.",
    "greater_than_equal": "This should be at least {ge}.",
    "less_than_equal": "This should be at most {le}.",
    "too_short": "This needs at least {min_length}, and has {actual_length}.",
    "too_long": "This may have at most {max_length}.",
    "value_error": "{error}",
}


@dataclass(frozen=True)
class Problem:
    location: Location
    place: str
    sentence: str
    line: int | None = None

    def __str__(self) -> str:
        where = ", ".join(filter(None, [f"Line {self.line}" if self.line else "", self.place]))
        return f"{where}: {self.sentence}" if where else self.sentence


class InvalidContentError(RuleError):
    def __init__(self, problems: Sequence[Problem], total: int) -> None:
        lines = [str(problem) for problem in problems]
        if total > len(problems):
            lines.append(f"And {count(total - len(problems), 'more problem')}.")
        super().__init__("\n".join(lines))
        self.problems, self.total = problems, total


def read(model: type[M], data: object, vocabulary: Vocabulary | None = None, warnings: list[str] | None = None) -> M:
    """What is legal but probably not meant is added to `warnings`."""
    try:
        return model.model_validate(data, context=vocabulary and vocabulary.for_one_reading(warnings))
    except ValidationError as invalid:
        errors = _causes(invalid.errors(include_url=False))
        problems = [
            Problem(error["loc"], _place(error["loc"], data), _sentence(error, model))
            for error in errors[: limits.PROBLEMS]
        ]
        raise InvalidContentError(problems, len(errors)) from None


def _causes(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """A list whose entries were refused is also reported as too short, which would mislead."""
    parents = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
    return [error for error in errors if not (error["type"] == "too_short" and error["loc"] in parents)]


def _sentence(error: ErrorDetails, model: type[BaseModel]) -> str:
    if error["type"] == "extra_forbidden":
        key = str(error["loc"][-1])
        if key.endswith(AGAIN):
            return twice(key.strip())
        return f"{quoted(key)} is not known here.{suggestion(key, _keys_at(model, error['loc'][:-1]))}"
    template = SENTENCES.get(error["type"])
    return template.format(**error.get("ctx", {})) if template else f"{error['msg']}."


def _keys_at(model: type[BaseModel], location: Location) -> list[str]:
    """Those that may stand at this place."""
    for key in location:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return list(model.model_fields)


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _place(location: Location, data: Any) -> str:
    parts = []
    for key in location:
        if isinstance(key, str):
            data = _value(data, key)
            parts += [] if key == "[key]" else [key.strip()]
        else:
            data = data[key] if isinstance(data, list) and key < len(data) else data
            name = _value(data, "name") or _value(data, "title") or _value(data, "label")
            parts.append(name if isinstance(name, str) else f"no. {key + 1}")
    return " › ".join(part[:60] for part in parts)


def _value(data: Any, key: str) -> Any:
    return (
        next((value for each, value in data.items() if tidy_key(each) == key), None) if isinstance(data, dict) else None
    )
