"""Markdown and BBCode, in which what a person typed stays text."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

INVISIBLE = "\N{ZERO WIDTH SPACE}"
# What is markup anywhere, then what is markup at the start of a line, then :emoji: and @mentions.
MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>#|~&$^]|^[-+=](?!\d)|[:@](?=\w)")
LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Brackets belong to an address only in pairs, and the punctuation after it belongs to the sentence.
_IN_ADDRESS = r"""[^\s\x00-\x1f\x7f<>()\[\]"`|\\]"""
ADDRESS = re.compile(rf"(\bhttps?://(?=\w)(?:{_IN_ADDRESS}|\({_IN_ADDRESS}*\)|\[{_IN_ADDRESS}*\])+(?<![.,;:!?'*’”…]))")
ADDRESS_OR_SIGN = re.compile(f"{ADDRESS.pattern}|{MARKDOWN_SIGNS.pattern}")


def _as_markdown(line: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", ADDRESS_OR_SIGN.sub(_guarded, line))


def _guarded(found: re.Match[str]) -> str:
    """A backslash in an address, or just after it, would become part of it. Between < and >, nothing is markup."""
    if not (address := found[1]):
        return f"\\{found[0]}"
    return f"<{address}>" if MARKDOWN_SIGNS.search(found.string, found.start(), found.end() + 1) else address


def without_links(markdown: str) -> str:
    """For escaped text that goes inside a link, which cannot hold another."""
    return re.sub(rf"<{ADDRESS.pattern}>", lambda found: MARKDOWN_SIGNS.sub(r"\\\g<0>", found[1]), markdown)


def _as_bbcode(line: str) -> str:
    """Forums share no way to escape a tag, but none takes this for one."""
    return line.replace("[", f"[{INVISIBLE}")


@dataclass(frozen=True)
class Dialect:
    escape: Callable[[str], str]
    line_break: str
    title: str
    heading: str
    bold: str
    italic: str
    item: str
    items: str

    def inline(self, text: str, style: str = "{}") -> str:
        return style.format(self.escape(" ".join(text.split()))) if text.strip() else ""

    def prose(self, text: str) -> str:
        """Keeps the writer's lines and paragraphs. Indentation would make code, so it goes."""
        paragraphs = (each.splitlines() for each in re.split(r"\n\s*\n", text))
        return blocks(self.line_break.join(filter(None, map(self.inline, lines))) for lines in paragraphs)


def blocks(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))


MARKDOWN = Dialect(_as_markdown, "  \n", "# {}", "## {}", "**{}**", "*{}*", "- {}", "{}")
# Sizes are left alone, as one forum counts them in steps and another in per cent.
BBCODE = Dialect(
    _as_bbcode, "\n", "[b][u]{}[/u][/b]", "[u]{}[/u]", "[b]{}[/b]", "[i]{}[/i]", "[*]{}", "[list]\n{}\n[/list]"
)
