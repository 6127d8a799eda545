from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import path
from rest_framework.permissions import AllowAny

from packs.book import api, views, writing_views

BOOK = "campaigns/<int:campaign_id>/book/"
PAGE = f"{BOOK}pages/<int:page_id>/"
READING: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("", views.contents, "book"),
    ("chapters/<slug:chapter_id>/", views.chapter, "book-chapter"),
    ("copy/", views.copy, "copy-book"),
    ("export/<slug:format_name>/", views.export, "export-book"),
]
READING_BY_API = {"": api.WholeBook, "search/": api.Search, "export/<slug:format_name>/": api.Export}


def _for_guests(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A view of its own, since `login_not_required` marks the very function that it is given."""

    @login_not_required
    @wraps(view)
    def opened(request: HttpRequest, **route: Any) -> HttpResponse:
        response = view(request, **route)
        response["X-Robots-Tag"] = "noindex"
        return response

    return opened


urlpatterns = [
    *(path(BOOK + route, view, name=name) for route, view, name in READING),
    *(
        path(f"join/<slug:code>/book/{route}", _for_guests(view), name=f"invited-{name}")
        for route, view, name in READING
    ),
    path(f"{BOOK}pages/new/", writing_views.write, name="add-page"),
    path(PAGE, writing_views.write, name="edit-page"),
    path(f"{PAGE}move/", writing_views.move, name="move-page"),
    path(f"{PAGE}remove/", writing_views.remove, name="remove-page"),
]

api_patterns = [
    *(path(BOOK + route, view.as_view()) for route, view in READING_BY_API.items()),
    *(
        path(f"invites/<slug:code>/book/{route}", view.as_view(permission_classes=[AllowAny]))
        for route, view in READING_BY_API.items()
    ),
    path(f"{BOOK}pages/", api.Pages.as_view()),
    path(PAGE, api.OnePage.as_view()),
]
