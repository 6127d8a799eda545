from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from django.db.models import QuerySet
from rest_framework.generics import GenericAPIView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.pagination import PageNumberPagination
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from campaigns.rest import idempotency


class Pages(PageNumberPagination):
    page_size = 100


class Endpoint(GenericAPIView[Any]):
    pagination_class = Pages
    post: Callable[..., Response]
    limits_its_own_body = False
    handles_secrets = False
    """A password or token must not be kept for replay, so such a POST ignores its Idempotency-Key."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # Reading the body holds it to Django's limit on size, which a parser's stream would go around.
        if not self.limits_its_own_body:
            _ = request.body
        if request.headers.get(idempotency.HEADER) and hasattr(self, "post") and not self.handles_secrets:
            self.post = partial(idempotency.once, self.post)

    def read(self, serializer_class: type[BaseSerializer[Any]]) -> dict[str, Any]:
        data = self.request.query_params if self.request.method in ("GET", "HEAD", "DELETE") else self.request.data
        serializer = serializer_class(data=data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def one(self, thing: object, status: int = 200) -> Response:
        return Response(self.get_serializer(thing).data, status=status)

    def all(self, things: Sequence[object]) -> Response:
        """A short list that an action made, in the shape of any other."""
        return Response({"count": len(things), "next": None, "results": self.get_serializer(things, many=True).data})

    def many(
        self,
        things: QuerySet[Any] | Sequence[Any],
        each: Callable[[Any], object] = lambda thing: thing,
        **context: object,
    ) -> Response:
        shown = [each(thing) for thing in self.paginate_queryset(things) or []]
        serializer = self.get_serializer(shown, many=True, context={**self.get_serializer_context(), **context})
        return self.get_paginated_response(serializer.data)


class WhateverIsAccepted(DefaultContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return JSONRenderer(), JSONRenderer.media_type


class FileEndpoint(Endpoint):
    """Answers with a file, so a client that accepts only that kind is served too. A refusal is JSON as ever."""

    content_negotiation_class = WhateverIsAccepted
