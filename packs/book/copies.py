"""The book, or one chapter of it, as text for a forum."""

from collections.abc import Iterator

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns.errors import NotFoundError
from campaigns.pages.dialects import blocks
from packs.book.contents import Book, Chapter, PackChapter, PageChapter
from packs.book.document import BookFact, BookSection
from packs.book.forums import FORUMS, Forum
from rules.notation.words import listing


def copy_of(book: Book, chapter: Chapter | None, forum: Forum) -> str:
    return blocks(_chapter(chapter, forum, 1) if chapter else _whole(book, forum)) + "\n"


def download(book: Book, chapter_id: str, format_name: str) -> HttpResponse:
    if format_name not in FORUMS:
        raise NotFoundError(f"The book is copied as {listing(list(FORUMS), 'or')}.")
    forum, chapter = FORUMS[format_name], book.chapter(chapter_id) if chapter_id else None
    name = slugify(f"{book.campaign} {chapter.title if chapter else 'book'}", allow_unicode=True) or "book"
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.{forum.extension}")
    return HttpResponse(
        copy_of(book, chapter, forum),
        content_type=f"{forum.media_type}; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _heading(title: str, forum: Forum, level: int) -> str:
    return forum.heading(forum.dialect.inline(title), level)


def _whole(book: Book, forum: Forum) -> Iterator[str]:
    yield _heading(book.campaign.name, forum, 1)
    for page in book.own_chapters:
        yield from _chapter(page, forum, 2)
    for pack in book.packs:
        yield _heading(pack.title, forum, 2)
        yield forum.rewritten(pack.markdown, 2)
        for section in pack.chapters:
            yield from _chapter(PackChapter(pack, section), forum, 3)


def _chapter(chapter: Chapter, forum: Forum, level: int) -> Iterator[str]:
    if isinstance(chapter, PageChapter):
        yield _heading(chapter.title, forum, level)
        yield forum.rewritten(chapter.page.text, level)
    else:
        yield from _section(chapter.section, forum, level)


def _section(section: BookSection, forum: Forum, level: int) -> Iterator[str]:
    yield _heading(section.title, forum, level)
    yield forum.dialect.prose(section.text)
    if section.facts:
        yield forum.listed([_fact(fact, forum) for fact in section.facts])
    if section.marks and section.parts:
        yield forum.listed([_row(row, forum) for row in section.parts])
    else:
        for part in section.parts:
            yield from _section(part, forum, level + 1)


def _fact(fact: BookFact, forum: Forum) -> str:
    dialect = forum.dialect
    return f"{dialect.inline(f'{fact.name}:', dialect.bold)} {dialect.inline(' · '.join(fact.values))}"


def _row(row: BookSection, forum: Forum) -> str:
    dialect = forum.dialect
    first = f"{dialect.inline(row.mark, dialect.bold)} {dialect.inline(row.title)}"
    lines = [first, dialect.inline(row.text), *(_fact(fact, forum) for fact in row.facts)]
    return dialect.line_break.join(filter(None, lines))
