"""Markdown and BBCode: one layout, in two dialects."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from characters.exports.document import STORY, Document, Passage
from rules.core.sheets import Entry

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
        return _blocks(self.line_break.join(filter(None, map(self.inline, lines))) for lines in paragraphs)

    def listed(self, entries: Iterable[Entry]) -> str:
        rows = (
            " ".join(filter(None, [self.inline(each.name, self.bold), self.inline(each.value), self._aside(each.note)]))
            for each in entries
        )
        return self.items.format("\n".join(map(self.item.format, rows)))

    def _aside(self, note: str) -> str:
        return self.inline(f"({note})") if note else ""

    def passage(self, passage: Passage) -> str:
        small_print = self.line_break.join(self.inline(each, self.italic) for each in passage.small_print)
        return _blocks([self.inline(passage.heading, self.bold), *map(self.prose, passage.paragraphs), small_print])

    def sheet(self, document: Document) -> str:
        return _blocks(self._sheet(document)) + "\n"

    def _sheet(self, document: Document) -> Iterator[str]:
        yield self.inline(document.name, self.title)
        yield self.inline(document.calling, self.italic)
        yield self.inline(" · ".join(document.facts))
        pools = (Entry(each.name, f"{each.current} of {each.max}", each.condition) for each in document.pools)
        yield self.listed([*document.attributes, *document.vitals, *pools, *document.tallies])
        for section in document.lists:
            yield self.inline(section.title, self.heading)
            yield self.listed(section.entries)
        for section in document.readings:
            yield self.inline(section.title, self.heading)
            for entry in section.entries:
                name = f"{self.inline(entry.name, self.bold)} {self._aside(entry.value)}".rstrip()
                yield self.line_break.join(filter(None, [name, self.prose(entry.note)]))
        if document.story:
            yield self.inline(STORY, self.heading)
            yield from map(self.passage, document.story)


def _blocks(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))


MARKDOWN = Dialect(_as_markdown, "  \n", "# {}", "## {}", "**{}**", "*{}*", "- {}", "{}")
# Sizes are left alone, as one forum counts them in steps and another in per cent.
BBCODE = Dialect(
    _as_bbcode, "\n", "[b][u]{}[/u][/b]", "[u]{}[/u]", "[b]{}[/b]", "[i]{}[/i]", "[*]{}", "[list]\n{}\n[/list]"
)
