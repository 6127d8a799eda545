"""Markdown and BBCode: one layout, in two dialects."""

from collections.abc import Iterable, Iterator

from campaigns.pages import dialects
from campaigns.pages.dialects import blocks
from characters.exports.document import STORY, Document, Passage
from rules.core.sheets import Entry


class Dialect(dialects.Dialect):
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
        return blocks([self.inline(passage.heading, self.bold), *map(self.prose, passage.paragraphs), small_print])

    def sheet(self, document: Document) -> str:
        return blocks(self._sheet(document)) + "\n"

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


MARKDOWN = Dialect(**vars(dialects.MARKDOWN))
BBCODE = Dialect(**vars(dialects.BBCODE))
