"""A list pasted in, one entry a line."""

import re
from typing import Any

from packs.editor.parts import Part, parts, title_key
from rules.notation.doubts import Pasted
from rules.notation.errors import RuleError

BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]+[.)])\s+")
BARS = re.compile(r"[|\t]")
DASH = re.compile(r": | [-–—] ")
SEVERAL = re.compile(r";|,(?![0-9]{3})")
LISTS = ("effects", "attributes")


def columns(part: Part) -> list[Part]:
    """What a line gives, in order; none if an entry needs more than a line can hold."""
    every = parts(part.model)
    needed = [key for key, each in every.items() if each.is_required or each.usually]
    if any(every[key].kind in ("entries", "check") for key in needed):
        return []
    keys = dict.fromkeys([title_key(part.model), *needed, "first", "second", "text", "attribute", "effects"])
    return [every[key] for key in keys if key in every]


def entries(part: Part, text: str) -> list[dict[str, Any]]:
    wanted = columns(part)
    if not wanted:
        raise RuleError(f"A {part.noun} needs more than a line. Add them one by one, or import a file.", field="text")
    lines = [(number, BULLET.sub("", line)) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines:
        raise RuleError("Paste at least one line.", field="text")
    return [_entry(number, line, wanted) for number, line in lines]


def _entry(number: int, line: str, wanted: list[Part]) -> dict[str, Any]:
    cells = BARS.split(line.rstrip("|\t "))
    if len(cells) == 1 and wanted[0].key != "text":
        cells = DASH.split(line, maxsplit=1)
    if len(cells) > len(wanted):
        raise RuleError(f"Line {number} has {len(cells)} columns, and only {len(wanted)} are read.", field="text")
    return {
        column.key: [Pasted(part.strip()) for part in SEVERAL.split(cell)] if column.kind in LISTS else cell.strip()
        for column, cell in zip(wanted, cells, strict=False)
        if cell.strip()
    }
