"""Makes one entry from one line, or from the cells of one row."""

import re
import textwrap
from typing import Any

from packs.editor.parts import Part, parts, title_key
from packs.editor.pasting import labels
from packs.editor.pasting.grids import Grid
from packs.editor.pasting.lines import Line, ends_a_sentence, is_a_name, is_blank
from packs.editor.pasting.notation import LONGEST, Notation, pieces
from packs.editor.pasting.reading import Json
from rules.notation import limits
from rules.notation.errors import RuleError

LISTS = ("effects", "attributes")
BARE_SKILL = {"training": "+1", "entry": "0", "ranks": "1", "graduate": "1", "honours": "+1"}
"""What a skill's name alone gives in each place."""
ALL_AT_A_LEVEL = re.compile(r",? \(?(?:all |each )?at (?:level )?([0-5])\)?\.?$", re.IGNORECASE)
IN_BRACKETS = re.compile(r"(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^\[\]]+)\])\.?$")
BEFORE_EFFECTS = re.compile(r"(?<=[.!?”\"]) |: | [-–—] | ?(?:->|→) ?")
EFFECTS_LABEL = re.compile(r"^(?:effects?|benefits?|bonus): ", re.IGNORECASE)
LOOKS_LIKE_AN_EFFECT = re.compile(r"[^\W\d] ?[-+−–] ?[0-9]|^[-+−–][0-9]")
SHORT_TITLE = 60


def columns(part: Part) -> list[Part]:
    """What a line gives, in order; none if an entry needs more than a line can hold."""
    every = parts(part.model)
    needed = [key for key, each in every.items() if each.is_required or each.usually]
    if any(every[key].kind in ("entries", "check") for key in needed):
        return []
    keys = dict.fromkeys([title_key(part.model), *needed, "first", "second", "text", "attribute", "effects"])
    return [every[key] for key in keys if key in every]


def value(field: Part, text: str, number: int, notation: Notation, bare: str = "") -> Any:
    match field.kind:
        case "effects":
            level = ALL_AT_A_LEVEL.search(text)
            bare = level[1] if level else BARE_SKILL.get(field.key, bare)
            return notation.effects(text[: level.start()] if level else text, number, bare)
        case "check":
            return notation.check(text, number)
        case "number":
            return notation.price(text, number) if field.key == "cost" else notation.number(text, number)
        case "attributes" | "names":
            return pieces(text, re.compile("[,;/]| or "))
        case "formula" if notation.vocabulary:
            try:
                return notation.vocabulary.formula(text.rstrip("."))
            except RuleError as error:
                return notation.reading.leave(number, text, str(error))
    return text


def put(entry: Json, field: Part, text: str, number: int, notation: Notation, bare: str = "") -> None:
    """Text and effects are added to what the entry has. Anything else can be said only once."""
    if is_blank(text):
        return
    if field.key in entry and field.kind not in ("effects", "text"):
        notation.reading.leave(number, text, f"The {field.key.replace('_', ' ')} was given already.")
    elif (read := value(field, text, number, notation, bare)) not in (None, []):
        before = entry.get(field.key)
        entry[field.key] = read if before is None else f"{before}\n\n{read}" if field.kind == "text" else before + read


def keys_of(part: Part, grid: Grid) -> list[str]:
    """The key that each column gives, or nothing for one that has no place. Only effects may have several."""
    if not grid.heads:
        return [column.key for column in columns(part)]
    fields = {key: each for key, each in parts(part.model).items() if each.kind != "entries"}
    title, keys = title_key(part.model), list[str]()
    for head in grid.heads:
        is_title = labels.tidied(head) in (part.noun, part.key, *labels.WORDS["name"]) and title not in keys
        keys.append(title if is_title else labels.key_of(head, fields.keys() - (set(keys) - {"effects"})))
    for key in (title, "text"):
        if key not in keys and "" in keys:
            keys[keys.index("")] = key
    return keys


def from_row(part: Part, line: Line, keys: list[str], notation: Notation) -> Json:
    every, title, bare = parts(part.model), title_key(part.model), BARE_SKILL.get(part.key, "")
    entry: Json = {}
    cells = line.cells
    if not line.is_row and keys[0] == title != "text":
        cells, keys = _name_and_rest(part, line, notation), [title, *[key for key in keys[1:] if key][:1], "text"]
    for at, cell in enumerate(cells):
        key = _fitting(keys[at] if at < len(keys) else "", cell, part, notation)
        if key:
            put(entry, every[key], cell, line.number, notation, bare)
        elif not is_blank(cell):
            notation.reading.leave(line.number, cell, f"A {part.noun} has no place for this column.")
    if "effects" in every and "effects" not in entry:
        _find_effects(entry, part, line.number, notation)
    aside = IN_BRACKETS.search(entry.get(title, "")[-LONGEST:]) if "attribute" in every else None
    if aside and (attribute := notation.attribute(aside[1] or aside[2])):
        entry |= {title: entry[title].removesuffix(aside[0]).strip(), "attribute": attribute}
    return _titled(entry, part, line)


def _name_and_rest(part: Part, line: Line, notation: Notation) -> tuple[str, ...]:
    name, rest = line.named()
    is_an_effect = part.key == "rows" and notation.trial(line.text).is_whole and bool(notation.vocabulary)
    if is_an_effect or name.count("(") > name.count(")") or len(name) > limits.NAME:
        return (line.text,)
    aside = re.match(r"\(([^()]+)\)[:.]? ?(?:[-–—] )?", rest)
    if aside and notation.attribute(aside[1]) and "attribute" in parts(part.model):
        return f"{name} ({aside[1]})", rest[aside.end() :]
    return name, rest


def _fitting(key: str, cell: str, part: Part, notation: Notation) -> str:
    """People swap columns, and head a column of stories “Effect”."""
    every = parts(part.model)
    if not notation.vocabulary or is_blank(cell):
        return key
    if "attribute" in every and key in ("text", "attribute"):
        return "attribute" if notation.attribute(cell) else "text" if len(cell.split()) > 1 else key
    if key == "effects" and not (trial := notation.trial(cell, BARE_SKILL.get(part.key, ""))).is_whole:
        is_prose = ends_a_sentence(cell) or not (trial.found or LOOKS_LIKE_AN_EFFECT.search(cell))
        return "text" if is_prose and len(cell.split()) > 1 else key
    return key


def _find_effects(entry: Json, part: Part, number: int, notation: Notation) -> None:
    title = title_key(part.model)
    for key in dict.fromkeys(["text", title]):
        if key not in entry:
            continue
        may_be_all = key != title or part.key == "rows"
        words, effects = parted(entry[key], number, notation, BARE_SKILL.get(part.key, ""), may_be_all=may_be_all)
        if effects:
            entry |= {key: words, "effects": effects}
            if not words:
                del entry[key]
            return


def parted(text: str, number: int, notation: Notation, bare: str, *, may_be_all: bool) -> tuple[str, list[str]]:
    """The words, and the effects with which they end."""
    start = max(len(text) - LONGEST, 0)
    if aside := IN_BRACKETS.search(text, start):
        inside, words = EFFECTS_LABEL.sub("", aside[1] or aside[2]), text[: aside.start()].strip()
        effects = notation.if_effects(inside, number, bare, known_only=not re.search("[0-9]", inside))
        if effects and (words or may_be_all):
            return words + "." * (text.endswith(".") and bool(words) and not ends_a_sentence(words)), effects
        if LOOKS_LIKE_AN_EFFECT.search(inside) and (refused := notation.trial(inside).refused):
            notation.reading.leave(number, inside, f"It is kept as text. {refused[0][1]}")
            return text, []
    cuts = [(0, 0)] * may_be_all + [found.span() for found in BEFORE_EFFECTS.finditer(text, start)]
    # A PDF leaves only a space between a rank and what it gives.
    spaces = [found.span() for found in re.finditer(" ", text)] if bare and is_a_name(text) else []
    for end, begin in cuts + spaces:
        tail = EFFECTS_LABEL.sub("", text[begin:])
        is_sure = (end, begin) in cuts and LOOKS_LIKE_AN_EFFECT.search(tail) and not ends_a_sentence(tail)
        if effects := notation.if_effects(tail, number, bare * ((end, begin) in cuts), known_only=not is_sure):
            return text[:end].strip(), effects
    return text, []


def _titled(entry: Json, part: Part, line: Line) -> Json:
    """A row needs no name, a rank can go by its number, and an event by its first words."""
    key = title_key(part.model)
    title = entry.get(key, "")
    if part.key == "ranks" and not title and line.roll:
        return {key: f"Rank {line.roll}"} | entry
    if part.key == "rows" and (len(title) > limits.NAME or (line.roll and ends_a_sentence(title))):
        return _as_text(entry, key)
    if key in ("title", "label") and (len(title) > limits.NAME or (not title and "text" in entry)):
        entry = _as_text(entry, key)
        sentence = re.split(r"(?<=[.!?]) ", entry["text"], maxsplit=1)[0].removesuffix(".")
        return {key: textwrap.shorten(sentence, SHORT_TITLE, placeholder="…")} | entry
    return entry


def _as_text(entry: Json, key: str) -> Json:
    text = " ".join(filter(None, [entry.get(key), entry.get("text")]))
    return {each: entry[each] for each in entry if each != key} | {"text": text}
