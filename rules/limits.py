"""How much of anything a person may type."""

import re

from rules.errors import RuleError

NAME = 100
TEXT = 20_000
AMOUNT = 1_000_000_000

# PostgreSQL refuses NUL, and half of a surrogate pair cannot be written as UTF-8.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def clean_text(text: str, limit: int = TEXT) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > limit:
        raise RuleError(f"This is {len(text):,} characters long, and the limit is {limit:,}.")
    if UNSTORABLE.search(text):
        raise RuleError("This holds a character that cannot be stored, such as NUL. Remove it.")
    return text


def clean_name(name: str) -> str:
    return clean_text(" ".join(name.split()), NAME)
