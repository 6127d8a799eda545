"""Bytes to text, for every file that people bring."""

import codecs
import math
import re
from contextlib import suppress
from dataclasses import dataclass

from charset_normalizer import from_bytes

from rules.notation.errors import RuleError
from rules.notation.words import quoted

# Left free to choose, the library reads “Señor” as “Seńor”. A file that is sound in several has the lowest number.
ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
# The library's score for text that is garbled, as UTF-16 is in any other encoding. Dense punctuation stays below it.
GARBLED = 2.5
OFFERED = {
    "cp1252": "Western (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "mac-roman": "Western (Mac Roman)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
    "utf-16-le": "UTF-16, little-endian",
    "utf-16-be": "UTF-16, big-endian",
}
TELLING_WORDS = re.compile(rb"[^\n\r\t,;:\"\x80-\xff]{0,20}[\x80-\xff][^\n\r\t,;:\"]{0,40}")


@dataclass(frozen=True)
class Decoded:
    text: str
    charset: str
    is_a_guess: bool

    @property
    def warnings(self) -> list[str]:
        sentence = (
            f"This file is not marked as Unicode, and was read as {OFFERED.get(self.charset, self.charset)}. "
            "If its letters look wrong, choose another encoding (charset), or save it as UTF-8."
        )
        return [sentence] if self.is_a_guess else []


def decode(raw: bytes, charset: str = "") -> Decoded:
    considered = [_codec(charset)] if charset else list(ENCODINGS)
    sound = from_bytes(raw, cp_isolation=considered, threshold=math.inf, preemptive_behaviour=False)
    # The library may file one encoding under another, though they give different letters.
    garbled = {name: each.chaos > GARBLED for each in sound for name in each.could_be_from_charset}
    found = min(garbled, key=lambda name: (garbled[name], ENCODINGS.get(name, 0)), default=None)
    if found is None:
        fault = f"This file is not in {quoted(charset)}" if charset else "This file's encoding is not recognised"
        raise RuleError(f"{fault}. Choose its encoding (charset), or save it as UTF-8.", field="charset")
    return Decoded(raw.decode(found).removeprefix("\ufeff"), _codec(found), not charset and ENCODINGS[found] > 0)


def _codec(charset: str) -> str:
    try:
        return codecs.lookup(charset).name.removesuffix("-sig")
    except (LookupError, ValueError):
        raise RuleError(f"{quoted(charset)} is not an encoding. Name one such as cp1250.", field="charset") from None


def choices(raw: bytes) -> list[tuple[str, str]]:
    """The encodings in which the file can be read, each with how it spells some words that are not plain ASCII."""
    first = re.search(rb"[\x80-\xff]", raw)
    telling = first and TELLING_WORDS.search(raw, max(0, first.start() - 20))
    words = telling[0].strip() if telling else b""
    found = []
    for charset, name in OFFERED.items():
        with suppress(UnicodeDecodeError):
            raw.decode(charset)
            found.append((charset, f"{words.decode(charset, 'ignore')} · {name}"))
    return found
