"""Reads lists, tables and careers as people have them. All markup is first brought to one shape, the `Line`."""

from typing import Any

from packs.editor.parts import Part
from packs.editor.pasting import assignments, careers, lists, markup, numbering, tables, wrapping
from packs.editor.pasting.fields import LISTS, columns
from packs.editor.pasting.lines import DASH
from packs.editor.pasting.markup import BARS, BULLET
from packs.editor.pasting.notation import SEVERAL, Notation
from packs.editor.pasting.reading import Json, LeftOver, Reading
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import fold
from rules.schema.flaws import Draft

__all__ = ["BARS", "BULLET", "DASH", "LISTS", "SEVERAL", "LeftOver", "Reading", "columns", "entries", "read"]

NOTHING = "Paste at least one line."


def read(
    part: Part, text: str, vocabulary: Vocabulary | None = None, owner: Json | None = None, *, add_skills: bool = False
) -> Reading:
    """`owner` is the pack, the career or the table whose list it is."""
    limits.clean_text(text)
    reading, held = Reading(), Draft(owner or {})
    notation = Notation(reading, vocabulary and vocabulary.for_one_reading(), add_skills)
    lines = wrapping.unwrapped(numbering.numbered(markup.lines_of(text, reading)), reading)
    if not lines and not reading.left_over:
        raise RuleError(NOTHING, field="text")
    if len(lines) > limits.LIST * 2:
        raise RuleError(f"This has {len(lines):,} lines, and the limit is {limits.LIST * 2:,}.", field="text")
    if part.key == "tables":
        reading.entries = tables.read(part, lines, notation, {fold(each.name) for each in held.entries(part.key)})
    elif part.key == "assignments":
        reading.entries = assignments.read(part, lines, notation)
    elif columns(part):
        reading.entries = lists.read(part, lines, notation, keep_rolls=held.has("dice"))
    else:
        reading.entries = careers.read(part, lines, notation) if lines else []
    reading.left_over = sorted(dict.fromkeys(reading.left_over), key=lambda each: each.line)
    return reading


def entries(part: Part, text: str) -> list[dict[str, Any]]:
    """For a caller that shows no preview, so that a line left over is a refusal."""
    reading = read(part, text)
    if reading.left_over:
        raise RuleError("\n".join(map(str, reading.left_over[: limits.PROBLEMS])), field="text")
    return reading.entries
