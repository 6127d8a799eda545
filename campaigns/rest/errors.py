"""Every refusal is `{code, detail}`."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from campaigns.errors import NotFoundError, status_of
from campaigns.pages.throttle import TOO_MANY
from rules.notation.errors import RuleError

CODES = {
    400: "invalid",
    401: "not_authenticated",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    408: "timed_out",
    409: "stale",
    413: "too_large",
    415: "unsupported_media_type",
    429: "too_many_requests",
    500: "server_error",
    503: "unavailable",
}
NO_SUCH_ROUTE = "There is nothing at this address. Every route ends with a slash, and is listed at /api/v1/schema/."
TOO_BIG = "The request is too large: the limit is 2 MB for a pack, and 2.5 MB for anything else."
REWORDED: dict[type[Exception], str] = {
    exceptions.NotAuthenticated: "Send the header “Authorization: Token …”.",
    exceptions.Throttled: TOO_MANY,
}


def body(status: int, detail: str) -> dict[str, str]:
    return {"code": CODES.get(status, "refused"), "detail": detail}


def refuse(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case RuleError():
            status, detail = status_of(error), str(error)
        case PermissionDenied():
            status, detail = 403, str(error)
        case Http404():
            status, detail = 404, str(error) if isinstance(error, NotFoundError) else NO_SUCH_ROUTE
        case RequestDataTooBig():
            status, detail = 413, TOO_BIG
        case _:
            return _reworded(error, exception_handler(error, context))
    return Response(body(status, detail), status=status)


def _reworded(error: Exception, response: Response | None) -> Response | None:
    if response is not None and isinstance(error, exceptions.APIException):
        detail = REWORDED.get(type(error)) or " ".join(_sentences(error.detail))
        response.data = body(response.status_code, detail)
    return response


def _sentences(detail: object, place: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _sentences(inner, place if key == "non_field_errors" or isinstance(key, int) else f"{key}: ")
    elif isinstance(detail, list):
        yield from dict.fromkeys(sentence for inner in detail for sentence in _sentences(inner, place))
    else:
        yield f"{place}{detail}"
