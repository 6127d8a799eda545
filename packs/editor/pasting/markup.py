"""Takes the markup off a paste, and keeps what it meant: headings, bullets, bold names and cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from markdown_it import MarkdownIt
from markdown_it.token import Token

from packs.editor.pasting import forum
from packs.editor.pasting.forum import BOLD_OFF, BOLD_ON
from packs.editor.pasting.lines import BOLD, Line, ends_a_sentence
from packs.editor.pasting.reading import Reading

BARS = re.compile(r"[|\t]")
BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]+[.)])\s+")
OTHER_BULLET = re.compile(r"^(?:[•◦▪■●○‣·►▶→\uf0b7\uf0a7]\s*|[–—]\s+(?!\|))")
RULE = re.compile(r"[-=_:+|─━═\s]+")
ALIGNED = re.compile(r"(?<=[^\s.!?:]) {2,}(?=\S)|(?<=[.!?:]) {3,}(?=\S)")
NOT_MARKUP = re.compile(r"(?<=[\w)])\*(?=[\w(])|^#(?= *[|\t])|^>(?==| ?[0-9]+\s)")
OPEN_QUOTE = re.compile(r'(?:^|\t)"(?:[^"\t]|"")*$')
CLOSING_QUOTE = re.compile(r'(?:[^"\t]|"")*"(?:\t|$)')
LONGEST_CELL = 20
"""In lines."""
ESCAPED_BAR = "\x04"
UNSEEN = dict.fromkeys([*range(9), *range(14, 32), 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
PLAINER = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("‐‑‒", "-")
    | dict.fromkeys("│┃", "|")
    | {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ＋"}
)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """`Bosun [Leadership-1](senior)` is no link."""
        return url.startswith(("http:", "https:", "#", "/"))


MARKDOWN = _Markdown("commonmark", {"html": False}).enable("strikethrough").disable(["code", "reference"])


def lines_of(text: str, reading: Reading) -> list[Line]:
    text = "\n".join(text.splitlines()).translate(UNSEEN).translate(PLAINER)
    text = text.replace("\u00ad\n", "-\n").replace("\u00ad", "")
    lines: list[Line] = []
    follows_gap = False
    for number, typed in _with_whole_cells(forum.as_markdown(text)):
        if not typed.strip("> \t"):
            follows_gap = True
        elif RULE.fullmatch(typed):
            if lines and not follows_gap:
                lines[-1] = _underlined(lines, typed)
            follows_gap = follows_gap or not (lines and lines[-1].is_row)
        elif line := _line(number, typed, reading, in_grid=bool(lines) and lines[-1].is_row and not follows_gap):
            lines.append(replace(line, follows_gap=follows_gap))
            follows_gap = False
    return _aligned(lines)


def _with_whole_cells(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A spreadsheet puts quotes round a cell that has several lines."""
    at = 0
    while at < len(lines):
        (number, typed), at = lines[at], at + 1
        while OPEN_QUOTE.search(typed):
            ahead = [text for _, text in lines[at : at + LONGEST_CELL]]
            end = next((index for index, text in enumerate(ahead, 1) if '"' in text or "\t" in text), 0)
            whole = " ".join([typed, *ahead[:end]])
            if not (end and CLOSING_QUOTE.match(ahead[end - 1]) and "\t" in whole):
                break
            typed, at = whole, at + end
            if not OPEN_QUOTE.search(typed):
                typed = "\t".join(next(csv.reader([typed], delimiter="\t")))
        yield number, typed


def _underlined(lines: list[Line], rule: str) -> Line:
    line = lines[-1]
    if line.is_row or "|" in rule:
        is_first = len(lines) == 1 or line.follows_gap or not lines[-2].is_row
        return replace(line, is_header=line.is_header or is_first)
    return replace(line, level=1 if "=" in rule else 2) if line.is_title and not line.text[0].isdigit() else line


def _line(number: int, typed: str, reading: Reading, *, in_grid: bool) -> Line | None:
    margin = typed[: len(typed) - len(typed.lstrip())]
    source = OTHER_BULLET.sub("- ", typed.strip()).replace("\\|", ESCAPED_BAR)
    tokens = MARKDOWN.parse(NOT_MARKUP.sub(r"\\\g<0>", source))
    inline = [child for token in tokens for child in token.children or ()]
    if any(token.type in ("s_open", "image") for token in inline) or "[img" in source.lower():
        reading.leave(number, _plain(typed), "It holds a picture, or words that are struck out.")
        return None
    numbering = "".join(
        f"{token.info}{token.markup} " for token in tokens if token.type == "list_item_open" and token.info
    )
    text = numbering + _with_bold(inline)
    if not _plain(text).strip("|"):
        return None
    cells = BARS.split(text.removeprefix("|").rstrip("|\t "))
    if in_grid or len(cells) > 1:
        cells = [""] * margin.count("\t") * (not BULLET.match(source)) + cells
    bold = [_bold_lead(cell) for cell in cells]
    plain = tuple(map(_plain, cells))
    is_all_bold = all(lead == cell.rstrip(":") or lead == cell for lead, cell in zip(bold, plain, strict=True))
    has_bullet = any(token.type == "bullet_list_open" for token in tokens)
    level = next((int(token.tag[1]) for token in tokens if token.type == "heading_open"), 0)
    is_heading = is_all_bold and len(cells) == 1 and not (has_bullet or numbering or source.startswith("|"))
    return Line(
        number,
        plain,
        lead="" if len(cells) > 1 else _bold_lead(text.removeprefix(numbering)),
        level=level or BOLD * (is_heading and not (ends_a_sentence(plain[0]) and len(plain[0].split()) > 4)),
        indent=len(margin.expandtabs(4)),
        has_bullet=has_bullet,
        is_header=is_all_bold and len(cells) > 1,
    )


def _with_bold(tokens: list[Token]) -> str:
    marks = {"strong_open": BOLD_ON, "strong_close": BOLD_OFF}
    text = "".join(marks.get(token.type, token.content) for token in tokens)
    # People write `**Ranks:**Hand`, which Markdown leaves as it is.
    turns = cycle(marks.values())
    return re.sub(r"\*\*", lambda _: next(turns), text) if text.count("**") % 2 == 0 else text


def _bold_lead(cell: str) -> str:
    cell = cell.strip()
    return _plain(cell.partition(BOLD_OFF)[0]) if cell.startswith(BOLD_ON) else ""


def _plain(cell: str) -> str:
    cell = re.sub(r"<br ?/?>", " ", cell)
    return cell.replace(BOLD_ON, "").replace(BOLD_OFF, "").replace(ESCAPED_BAR, "|").strip()


def _aligned(lines: list[Line]) -> list[Line]:
    """Wide spaces part columns only where a neighbouring line has them too."""
    split = [line.cells if line.is_row else tuple(ALIGNED.split(line.cells[0])) for line in lines]
    for at, (line, cells) in enumerate(zip(lines, split, strict=True)):
        neighbours = split[max(at - 1, 0) : at] + split[at + 1 : at + 2]
        if not line.is_row and len(cells) > 1 and any(len(each) > 1 for each in neighbours):
            line = replace(line, cells=cells, lead="", level=0, is_header=line.is_header or bool(line.level))
        tidy = tuple(" ".join(cell.split()) for cell in line.cells)
        lines[at] = replace(line, cells=tidy, lead=" ".join(line.lead.split()))
    return lines
