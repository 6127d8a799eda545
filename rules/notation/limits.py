"""How much of anything a person may type."""

import re

from rules.notation.errors import RuleError

NAME = 100
TEXT = 20_000
AMOUNT = 1_000_000_000
LEVEL = 100
SCORE = 1_000_000
AGE = 10_000
DEPTH = 20
LIST = 1_000
GEAR = 5_000
"""How many pieces a character, or the hold, may be given in all."""
PROBLEMS = 50
"""How many are spelt out in one refusal."""

TOO_DEEP = f"This is nested too deeply: the limit is {DEPTH} levels."
TOO_MANY = f"A list or a set of keys is too long: the limit is {LIST:,} entries."
CANNOT_BE_STORED = "This holds a character that cannot be stored, such as NUL. Remove it."

# PostgreSQL refuses NUL, and half of a surrogate pair cannot be written as UTF-8.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def clean_text(text: str, limit: int = TEXT) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > limit:
        raise RuleError(f"This is {len(text):,} characters long, and the limit is {limit:,}.")
    if UNSTORABLE.search(text):
        raise RuleError(CANNOT_BE_STORED)
    return text


def clean_name(name: str) -> str:
    return clean_text(" ".join(name.split()), NAME)


def check_tree(data: object, depth: int = 1) -> None:
    """Refuses JSON that is nested too deeply, or that holds text which cannot be stored."""
    if isinstance(data, str) and UNSTORABLE.search(data):
        raise RuleError(CANNOT_BE_STORED)
    if isinstance(data, dict | list):
        if depth > DEPTH:
            raise RuleError(TOO_DEEP)
        for inner in (*data, *data.values()) if isinstance(data, dict) else data:
            check_tree(inner, depth + 1)
