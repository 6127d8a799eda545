"""Every form does its deed once. `{% csrf_token %}` gives it a key, and this middleware checks that key."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.contrib import messages
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.crypto import salted_hmac

from campaigns import intentions, pages
from campaigns.access import user_of
from campaigns.errors import status_of
from campaigns.heavy import lane
from campaigns.models import StoredReply
from rules.notation.errors import RuleError

V = TypeVar("V", bound=Callable[..., Any])

FIELD = "intention"
OUTCOME = "Chargen-Outcome"
"""Tells the page's script that the key was looked at, and whether the deed is `done` or was `refused`."""
# They say what the page showed and not what the person meant, and a live update renews them between two tries.
OF_THE_PAGE = {FIELD, "csrfmiddlewaretoken", "version", "revision", "after", "occasion", "shown", "terms"}
ARRIVED = "That had arrived already, and was not done twice."
DIFFERS = "Your first try had arrived, and this one differs from it, so it was not done. To do both, send it again."

_confirmed_by: dict[Callable[..., Any], str | None] = {}


def changes_only_with(field: str) -> Callable[[V], V]:
    """For a view whose POST is only a preview until it has this field. A preview then holds no transaction open."""

    def mark(view: V) -> V:
        _confirmed_by[view] = field
        return view

    return mark


def changes_nothing(view: V) -> V:
    """For a preview, which is posted with all the fields of its form and must not use up that form's key."""
    _confirmed_by[view] = None
    return view


class OnceMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _is_a_deed(request):
            return self.get_response(request)
        try:
            is_heavy = lane.is_heavy(request.method, request.path_info)
            with intentions.deed(user_of(request), request.POST[FIELD], is_heavy=is_heavy) as set_rollback:
                response = self._once(request)
                set_rollback(response.status_code >= 400)
        except DatabaseError:
            # Reading them drops them: the next page must not say that a deed is done if its commit failed.
            list(messages.get_messages(request))
            raise
        if response.status_code < 500:
            response[OUTCOME] = "done" if response.status_code < 400 else "refused"
        return response

    def _once(self, request: HttpRequest) -> HttpResponse:
        fingerprint = _fingerprint(request)
        try:
            reply, is_first = intentions.claim(user_of(request), request.POST[FIELD], fingerprint, called=FIELD)
        except RuleError as error:
            return pages.refusal(request, str(error), status_of(error))
        if reply.fingerprint != fingerprint:
            return pages.refusal(request, DIFFERS, 409)
        if not is_first:
            return _again(request, reply)
        response = self.get_response(request)
        if response.status_code < 400:
            # Never the page itself, which may show a token or a link that must not be stored.
            place = response.get("Location") or response.get("HX-Redirect", "")
            reply.status, reply.body = response.status_code, json.dumps([pages.said_to(request), place])
            reply.save(update_fields=["status", "body"])
        return response


def _is_a_deed(request: HttpRequest) -> bool:
    if request.method != "POST" or request.path.startswith("/api/") or not request.user.is_authenticated:
        return False
    with suppress(Resolver404):
        needed = _confirmed_by.get(resolve(request.path_info).func, FIELD)
        return bool(request.POST.get(FIELD)) and needed in request.POST
    return False


def _fingerprint(request: HttpRequest) -> str:
    """Keyed with the site's secret, since a form may hold a password."""
    typed = {name: values for name, values in request.POST.lists() if name not in OF_THE_PAGE}
    files = {name: _digest(request.FILES[name]) for name in request.FILES}
    asked = json.dumps([request.path, typed, files], sort_keys=True)
    return salted_hmac(__name__, asked, algorithm="sha256").hexdigest()


def _digest(upload: Any) -> str:
    digest = hashlib.file_digest(upload.file, "sha256").hexdigest()
    upload.seek(0)
    return digest


def _again(request: HttpRequest, reply: StoredReply) -> HttpResponse:
    said, place = json.loads(reply.body)
    sentence = f"{ARRIVED} {said}".strip()
    if place:
        return pages.go_with(request, sentence, place)
    return pages.done(request, sentence, pages.came_from(request))
