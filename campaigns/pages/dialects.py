"""Markdown and BBCode, in which what a person typed stays text."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

INVISIBLE = "\N{ZERO WIDTH SPACE}"
# What is markup anywhere, then what is markup at the start of a line, then :emoji: and @mentions.
MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>#|~&$^]|^[-+=](?!\d)|[:@](?=\w)")
LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def _as_markdown(line: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", MARKDOWN_SIGNS.sub(r"\\\g<0>", line))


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
