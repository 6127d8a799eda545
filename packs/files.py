"""Reads a pack file, YAML or JSON, as people save it."""

import json
from typing import Any

from charset_normalizer import from_bytes

from campaigns.errors import TooLargeError
from packs import plain_yaml
from rules import limits
from rules.content import refuse_repeats
from rules.errors import RuleError

MAX_BYTES = 2 * 1024 * 1024
TOO_LARGE = "This pack is too large: the limit is 2 MB, counted with its aliases written out."
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read(raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_BYTES:
        raise TooLargeError(TOO_LARGE)
    data = _parse(decode(raw))
    if not isinstance(data, dict):
        raise RuleError("A pack is a set of keys with values, such as “skills:” and “careers:”. This file is not.")
    limits.check_tree(data)
    return data


def decode(raw: bytes) -> str:
    try:
        if b"\0" not in raw:
            return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    # The threshold would turn down sound text that is mostly punctuation, as YAML can be.
    guess = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1).best()
    if guess is None:
        raise RuleError("This file's encoding is not recognised. Save it as UTF-8.")
    return str(guess)


def _parse(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=str, parse_float=str, parse_constant=str)
    except RecursionError:
        raise RuleError(limits.TOO_DEEP) from None
    except json.JSONDecodeError:
        # JSON with a slip in it gets YAML's message, which also gives the line.
        try:
            return plain_yaml.load(text, max_size=MAX_BYTES)
        except OverflowError:
            raise TooLargeError(TOO_LARGE) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    limits.check_tree([key for key, _ in pairs])
    refuse_repeats(key for key, _ in pairs)
    return dict(pairs)
