"""Django's own refusals, as a page or, under the API, as JSON."""

import sys

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import RequestDataTooBig
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt

from campaigns import pages
from campaigns.errors import NotFoundError
from campaigns.rest import errors
from chargen_site.bodies import UnreadBodyError

FAULT = "Try again. If this keeps happening, the terminal or log of the server says why."
NO_DATABASE = "The database is away, or its disk is full. Try again shortly, and tell the operator if this lasts."


def _refuse(request: HttpRequest, sentence: str, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(errors.body(status, errors.NO_SUCH_ROUTE if status == 404 else sentence), status=status)
    return pages.refusal(request, sentence, status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, UnreadBodyError):
        return _refuse(request, str(exception), exception.status)
    if isinstance(exception, RequestDataTooBig):
        return _refuse(request, errors.TOO_BIG, 413)
    return _refuse(request, "That request could not be understood, and nothing was changed.", 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse(request, str(exception) or "You may not do that.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse(request, str(exception) if isinstance(exception, NotFoundError) else "There is no such page.", 404)


def server_error(request: HttpRequest) -> HttpResponse:
    """Renders without the request, since finding its user would need the database."""
    status, sentence = (503, NO_DATABASE) if isinstance(sys.exception(), OperationalError) else (500, FAULT)
    if request.path.startswith(("/api/", "/health/")):
        return JsonResponse(errors.body(status, sentence), status=status)
    return HttpResponse(render_to_string("500.html", {"sentence": sentence, "status": status}), status=status)


@csrf_exempt
@login_not_required
def no_such_route(request: HttpRequest) -> HttpResponse:
    """Django would redirect to the address with its last slash, and a client would follow that with a GET."""
    return _refuse(request, errors.NO_SUCH_ROUTE, 404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _refuse(
        request, "This page is out of date, or cookies are off. Nothing was changed: reload it, and try again.", 403
    )
