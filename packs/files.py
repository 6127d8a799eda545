"""Reads a pack file, YAML or JSON, as people save it."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from campaigns import decoding
from campaigns.errors import TooLargeError
from packs import plain_yaml
from rules.core.method import AnyMethod
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold, listing
from rules.schema.content import keeping_repeats, tidy_keys
from rules.schema.flaws import Location
from rules.schema.pack import Pack
from rules.schema.problems import InvalidContentError

MAX_BYTES = 2 * 1024 * 1024
TOO_LARGE = "This pack is too large: the limit is 2 MB, counted with its aliases written out."
MAX_ENTRIES = 30_000
TOO_MANY = f"This pack is too large: the limit is {MAX_ENTRIES:,} entries in all of its lists together."


def read(raw: bytes, charset: str = "", warnings: list[str] | None = None) -> dict[str, Any]:
    data = read_part(raw, charset, warnings)
    if not isinstance(data, dict):
        raise RuleError("A pack is a set of keys with values, such as “skills:” and “careers:”. This file is not.")
    return data


def read_part(raw: bytes, charset: str = "", warnings: list[str] | None = None) -> object:
    """A part of a pack may also be a list."""
    data = _parse(text_of(raw, charset, warnings))
    check_entries(data)
    limits.check_tree(data)
    # That key tells an editor where the JSON Schema is.
    return {key: value for key, value in data.items() if key != "$schema"} if isinstance(data, dict) else data


def check_entries(data: object) -> None:
    """An entry costs far more to check than to write, so a limit in bytes is not enough."""
    left, unseen = MAX_ENTRIES, [data]
    while unseen:
        part = unseen.pop()
        if isinstance(part, dict):
            unseen += part.values()
        elif isinstance(part, list):
            if (left := left - len(part)) < 0:
                raise TooLargeError(TOO_MANY)
            unseen += part


def text_of(raw: bytes, charset: str = "", warnings: list[str] | None = None) -> str:
    if len(raw) > MAX_BYTES:
        raise TooLargeError(TOO_LARGE)
    decoded = decoding.decode(raw, charset)
    if warnings is not None:
        warnings += decoded.warnings
    return decoded.text


@contextmanager
def naming_lines(
    raw: bytes, origin: Callable[[Location], Location | None] = lambda place: place, charset: str = ""
) -> Iterator[None]:
    """Adds to each problem its line in the file. `origin` says where in the file a place in the pack came from."""
    try:
        yield
    except InvalidContentError as invalid:
        origins = [origin(problem.location) for problem in invalid.problems]
        lines = plain_yaml.lines(decoding.decode(raw, charset).text, [each or () for each in origins])
        located = [
            problem if place is None else replace(problem, line=line)
            for problem, place, line in zip(invalid.problems, origins, lines, strict=True)
        ]
        raise InvalidContentError(sorted(located, key=lambda each: each.line or 0), invalid.total) from None


def _parse(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_mapping, parse_int=str, parse_float=str, parse_constant=str)
    except RecursionError:
        raise RuleError(limits.TOO_DEEP) from None
    except json.JSONDecodeError:
        # JSON with a slip in it gets YAML's message, which also gives the line.
        try:
            return plain_yaml.load(text, max_size=MAX_BYTES, max_entries=MAX_ENTRIES)
        except plain_yaml.TooManyError:
            raise TooLargeError(TOO_MANY) from None
        except OverflowError:
            raise TooLargeError(TOO_LARGE) from None


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if any(isinstance(each, list) and len(each) > limits.LIST for each in (pairs, *dict(pairs).values())):
        raise RuleError(limits.TOO_MANY)
    return keeping_repeats(pairs)


def read_pack(
    raw: bytes, rules: HouseRules, warnings: list[str] | None = None, charset: str = ""
) -> tuple[AnyMethod, Pack]:
    """A whole pack from a file that belongs to no campaign, and so has to tell its own method."""
    data = read(raw, charset, warnings)
    method = _method_of(tidy_keys(data))
    with naming_lines(raw, charset=charset):
        return method, method.read_pack(data, rules, warnings)


def _method_of(data: dict[str, Any]) -> AnyMethod:
    """The one that it names or, as an upload need not name one, the one whose keys it has."""
    methods = {method.pack_owner.name: method.pack_owner for method in METHODS.values() if method.has_pack}
    if "method" not in data:
        return max(methods.values(), key=lambda method: len(data.keys() & method.pack_type.model_fields.keys()))
    if method := {fold(name): method for name, method in methods.items()}.get(fold(str(data["method"]))):
        return method
    raise RuleError(f"method: This should be {listing(list(methods), 'or')}.")
