"""The shapes in which a pack is printed. They hold plain text, from which HTML, Markdown and BBCode are written."""

from collections.abc import Iterator

from django.utils.safestring import SafeString
from pydantic import BaseModel

from packs.book import prose


class BookFact(BaseModel, frozen=True):
    name: str
    values: tuple[str, ...]


class BookSection(BaseModel, frozen=True):
    """A chapter, an entry in it such as a career, a part of that, or one row of a table."""

    title: str
    text: str = ""
    mark: str = ""
    """The roll or number beside a row."""
    facts: tuple[BookFact, ...] = ()
    parts: tuple["BookSection", ...] = ()
    marks: str = ""
    """If its parts are the rows of a table, the heading of their marks."""

    def texts(self) -> Iterator[str]:
        yield from (self.title, self.text)
        yield from (f"{fact.name}: {', '.join(fact.values)}" for fact in self.facts)
        for part in self.parts:
            yield from part.texts()


class BookChapter(BookSection, frozen=True):
    id: str


class BookPack(BaseModel, frozen=True):
    method: str
    name: str
    text: str
    used_by: str
    """The titles of the methods that use it."""
    chapters: tuple[BookChapter, ...]

    @property
    def title(self) -> str:
        """Two packs may have one name."""
        return f"{self.name} ({self.used_by})"

    @property
    def markdown(self) -> str:
        return prose.as_showable(self.text)

    @property
    def html(self) -> SafeString:
        return prose.as_html(self.markdown)
