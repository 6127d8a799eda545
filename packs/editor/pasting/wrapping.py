"""Joins again the lines that a PDF or an e-mail has broken."""

import re
from dataclasses import replace
from itertools import zip_longest

from packs.editor.pasting import labels
from packs.editor.pasting.lines import DASH, NARROWEST, Line, ends_a_sentence, is_a_name
from packs.editor.pasting.numbering import is_a_run, roll_in
from packs.editor.pasting.reading import Reading

FULL = 40
UNFINISHED = re.compile(r"(?:[,;(&]|[^\W\d]-| (?:a|an|the|and|or|of|to|with|by|from|your|but|into|at|as)|[ (][+−])$")
CHECK_BEGUN = re.compile(r"\b(?:survival|risk|promotion|advancement):?(?: [^\W\d]+){0,3}$", re.IGNORECASE)
CHECK_ENDED = re.compile(r"(?:[^\W\d]+ ){0,3}[0-9]{1,3}\+")
BROKEN_WORD = re.compile(r"([^\W\d_]{1,40})-$")
KEEP_THEIR_HYPHEN = ("well", "self", "half", "ill", "non", "one", "two", "three", "twenty", "thirty", "forty", "fifty")
PAGE_NUMBER = re.compile(r"page [0-9]{1,4}(?: of [0-9]{1,4})?|[-–—] ?[0-9]{1,4} ?[-–—]", re.IGNORECASE)
LONGEST_ITEM = 12
"""In lines."""


def unwrapped(lines: list[Line], reading: Reading) -> list[Line]:
    width = max((len(line.in_full) for line in lines if not line.is_row), default=0)
    has_rolls = any(line.roll for line in lines)
    joined: list[Line] = []
    above = ""
    for at, line in enumerate(lines):
        if line.is_plain and (PAGE_NUMBER.fullmatch(line.text) or (has_rolls and line.text.isdigit())):
            reading.leave_all([line], "It looks like the number of a page.")
            continue
        if joined and _goes_on(joined[-1], above, line, lines[at + 1 : at + LONGEST_ITEM], width):
            joined[-1] = _joined(joined[-1], line)
        else:
            joined.append(line)
        above = line.in_full
    return joined


def _goes_on(start: Line, above: str, line: Line, ahead: list[Line], width: int) -> bool:
    """`start` is all that has been joined so far, and `above` the last line of it."""
    if start.level or start.is_header or line.is_item or line.level or line.is_header:
        return False
    if line.is_row:
        is_under_its_roll = bool(start.roll) and not line.cells[0] and not line.follows_gap
        return is_under_its_roll and (len(line.cells) == 2 == len(start.cells) + 1 or line.text[0].islower())
    if start.roll and not start.text:
        return True
    if line.lead or _is_a_label(line, above):
        return False
    if _is_cut_short(start, above, line):
        return True
    if line.follows_gap or (start.is_row and not start.roll):
        return False
    if start.is_item and line.indent > start.indent and len(above) >= NARROWEST:
        return True
    return _ran_out_of_room(start, above, line, ahead, width)


def _is_a_label(line: Line, above: str) -> bool:
    key, _, value = labels.labelled(line, labels.WORDS)
    return bool(key and (value or line.text[0].isupper())) and not UNFINISHED.search(above[-8:])


def _is_cut_short(start: Line, above: str, line: Line) -> bool:
    if ends_a_sentence(above) and not above.endswith(")"):
        return line.text[0] in "([" and not line.follows_gap
    if CHECK_BEGUN.search(above[-FULL:]) and CHECK_ENDED.match(line.text):
        return True
    is_long = len(above) >= NARROWEST or start.is_item
    if line.text[0].islower():
        # Some people write every entry in small letters.
        return is_long and (not start.text[:1].islower() or (start.is_item and not line.follows_gap))
    is_open = above.count("(") > above.count(")") or line.text[0] in "(["
    is_named = line.text != line.named()[0] and not labels.labelled(line, labels.WORDS)[0]
    return not line.follows_gap and (is_open or (is_long and bool(UNFINISHED.search(above[-8:])) and not is_named))


def _ran_out_of_room(start: Line, above: str, line: Line, ahead: list[Line], width: int) -> bool:
    is_full = len(above) + len(line.text.split()[0]) >= max(width * 0.85, FULL)
    following = next((each for each in ahead if not each.is_plain), None)
    if start.roll and following and is_a_run([roll_in(start.roll), roll_in(following.roll)]):
        return is_full or len(above) >= NARROWEST or not is_a_name(line.text)
    if DASH.search(line.text[:NARROWEST]):
        return False
    if start.has_bullet and following and following.has_bullet and not following.follows_gap:
        return is_full
    if ends_a_sentence(above):
        # The last item may be followed by a word of farewell, so it must be in a list that is wrapped.
        return start.is_item and is_full and above != start.in_full
    is_sentence = ends_a_sentence(line.text) or (bool(ahead) and ahead[0].is_plain and ahead[0].text[0].islower())
    return is_full and is_sentence and not above.endswith((")", "]", "+")) and not above[-1].isdigit()


def _joined(start: Line, line: Line) -> Line:
    if line.is_row:
        return replace(
            start, cells=tuple(_mended(*pair) for pair in zip_longest(start.cells, line.cells[1:], fillvalue=""))
        )
    return replace(start, cells=(*start.cells[:-1], _mended(start.cells[-1], line.text)))


def _mended(first: str, second: str) -> str:
    if (broken := BROKEN_WORD.search(first[-41:])) and second:
        is_one_word = second[0].islower() and broken[1].lower() not in KEEP_THEIR_HYPHEN
        return first.removesuffix("-" * is_one_word) + second
    return f"{first} {second}".strip()
