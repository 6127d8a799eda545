"""The GM writes, orders and removes the book's own pages."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import access, pages
from packs.book import services
from packs.book.contents import PageChapter
from packs.book.forms import MoveForm, PageForm
from rules.notation.errors import RuleError


@require_http_methods(["GET", "POST"])
def write(request: HttpRequest, campaign_id: int, page_id: int | None = None) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    page = None if page_id is None else services.find(gm.campaign, page_id)
    form = PageForm(request.POST or None, initial={"title": page.title, "text": page.text} if page else {})
    if form.is_valid():
        with pages.refusals_in(form):
            saved = services.change(gm, page.pk, **form.changes) if page else services.add(gm, **form.cleaned_data)
            return pages.go_with(request, "Saved.", reverse("book-chapter", args=[campaign_id, PageChapter(saved).id]))
    return pages.form_page(request, "book/write.html", {"viewer": gm, "page": page, "form": form})


@require_POST
def move(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    gm, form = access.gm_seat(request, campaign_id), MoveForm(request.POST)
    if not form.is_valid():
        raise RuleError("A page’s place is a whole number, counted from 1.")
    page = services.change(gm, page_id, **form.cleaned_data)
    return pages.go_with(request, f"{page} is now page {page.position}.", reverse("book", args=[campaign_id]))


@require_POST
def remove(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    services.remove(access.gm_seat(request, campaign_id), page_id)
    return pages.go_with(request, "The page is removed.", reverse("book", args=[campaign_id]))
