"""Finds the pages and entries that have all of some words, whatever their case and accents."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from packs.book import prose
from packs.book.contents import Book
from packs.book.document import BookPack

MOST_RESULTS = 50
BEFORE, AFTER = 60, 140


@dataclass(frozen=True)
class Result:
    chapter: str
    """Its id. It is empty for a pack's description, which stands in the contents."""
    entry: str
    title: str
    place: str
    before: str
    match: str
    after: str


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    return "'" if letter == "’" else unicodedata.normalize("NFD", letter)[0].lower()[0]


def _folded(text: str) -> str:
    """Letter for letter, so that a place in it is the same place in the text."""
    return text.translate({ord(letter): _plain(letter) for letter in set(text)})


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


@dataclass(frozen=True)
class Passage:
    chapter: str
    entry: str
    title: str
    place: str
    text: str

    def result(self, words: list[str]) -> Result | None:
        text = _tidy(self.text)
        folded, title = _folded(text), _folded(self.title)
        if not all(word in folded or word in title for word in words):
            return None
        word = next((word for word in words if word in folded), "")
        start = folded.find(word)
        end = start + len(word)
        before = "…" * (start > BEFORE) + text[max(start - BEFORE, 0) : start]
        after = text[end : end + AFTER] + "…" * (len(text) > end + AFTER)
        return Result(self.chapter, self.entry, self.title, self.place, before, text[start:end], after)


def _passages_of(pack: BookPack) -> Iterator[Passage]:
    yield Passage("", "", pack.name, "Contents", prose.as_text(pack.markdown))
    for chapter in pack.chapters:
        for entry in chapter.parts:
            _, *texts = entry.texts()
            place = f"{pack.title} · {chapter.title}"
            yield Passage(chapter.id, entry.title, entry.title, place, " · ".join(filter(None, texts)))


def search(book: Book, query: str) -> list[Result]:
    """Those whose title has the words come first, and otherwise they stand in the book's order."""
    words = _folded(_tidy(query)).split()
    pages = [
        Passage(each.id, "", each.title, "The setting", prose.as_text(each.page.text)) for each in book.own_chapters
    ]
    passages = [*pages, *(passage for pack in book.packs for passage in _passages_of(pack))] if words else []
    results = filter(None, (passage.result(words) for passage in passages))
    return sorted(results, key=lambda result: not all(word in _folded(result.title) for word in words))
