"""Reading the book. Each view serves a member under the campaign's address, and a guest under an invite's."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import pages
from campaigns.errors import NotFoundError
from packs.book import copies, searching
from packs.book.contents import PackChapter
from packs.book.forms import SearchForm
from packs.book.forums import FORUMS
from packs.book.reader import Reader, reader_of
from packs.book.services import MOST_PAGES


def _context(reader: Reader, **more: object) -> dict[str, Any]:
    return {"viewer": reader.seat, "reader": reader, "book": reader.book, **more}


@require_safe
def contents(request: HttpRequest, **door: Any) -> HttpResponse:
    reader, form = reader_of(request, **door), SearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    results = searching.search(reader.book, query) if query else []
    context = _context(
        reader,
        form=form,
        query=query,
        found=len(results),
        results=results[: searching.MOST_RESULTS],
        most_pages=MOST_PAGES,
    )
    return pages.page(request, "book/contents.html", context, partial="listed", status=400 if form.errors else 200)


@require_safe
def chapter(request: HttpRequest, chapter_id: str, **door: Any) -> HttpResponse:
    reader = reader_of(request, **door)
    shown, chapters = reader.book.chapter(chapter_id), reader.book.chapters
    if name := request.GET.get("entry"):
        entries = shown.section.parts if isinstance(shown, PackChapter) else ()
        entry = next((each for each in entries if each.title == name), None)
        if entry is None:
            raise NotFoundError("The book has no such entry. The GM may have renamed or removed it.")
        return pages.page(request, "book/entry.html", _context(reader, chapter=shown, entry=entry), partial="opened")
    place = [each.id for each in chapters].index(shown.id)
    beside = {"previous": chapters[place - 1] if place else None, "next": next(iter(chapters[place + 1 :]), None)}
    return render(request, "book/chapter.html", _context(reader, chapter=shown, **beside))


@require_safe
def copy(request: HttpRequest, **door: Any) -> HttpResponse:
    reader, chapter_id = reader_of(request, **door), request.GET.get("chapter")
    shown = reader.book.chapter(chapter_id) if chapter_id else None
    texts = [(name, forum.label, copies.copy_of(reader.book, shown, forum)) for name, forum in FORUMS.items()]
    return render(request, "book/copy.html", _context(reader, chapter=shown, texts=texts))


@require_safe
def export(request: HttpRequest, format_name: str, **door: Any) -> HttpResponse:
    return copies.download(reader_of(request, **door).book, request.GET.get("chapter", ""), format_name)
