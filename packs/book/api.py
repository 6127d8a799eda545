from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.rest.fields import Body, NameField, TextField, WholeField, shaped_like
from campaigns.rest.views import Endpoint, FileEndpoint
from packs.book import copies, prose, searching, services
from packs.book.document import BookPack
from packs.book.forums import FORUMS
from packs.book.reader import reader_of
from packs.models import Page
from rules.notation import limits


class BookPageSerializer(Body):
    id = serializers.IntegerField(read_only=True)
    title = NameField()
    text = TextField(required=False, allow_blank=True, help_text="Markdown.")
    position = WholeField(
        min_value=1, max_value=limits.AMOUNT, required=False, help_text="From 1. One past the end is the last."
    )
    html = serializers.SerializerMethodField(help_text="The text, rendered and sanitised.")

    def get_html(self, page: Page) -> str:
        return prose.as_html(page.text)


class BookSerializer(Body):
    pages = BookPageSerializer(many=True)
    packs = serializers.ListField(child=shaped_like(BookPack))


class BookQuerySerializer(Body):
    q = NameField(help_text="Words, all of which must be found.")


class BookResultSerializer(Body):
    chapter = serializers.CharField(help_text="Its id. It is empty for a pack's description.")
    entry = serializers.CharField(help_text="Empty for a GM's page.")
    title = serializers.CharField()
    before = serializers.CharField()
    match = serializers.CharField()
    after = serializers.CharField()


class WholeBook(Endpoint):
    serializer_class = BookSerializer

    def get(self, request: Request, **door: Any) -> Response:
        """The GM's pages, and what players may know of each pack of a method that is on."""
        book = reader_of(request, **door).book
        return self.one({"pages": book.pages, "packs": [pack.model_dump(mode="json") for pack in book.packs]})


class Search(Endpoint):
    serializer_class = BookResultSerializer

    @extend_schema(parameters=[BookQuerySerializer], responses=BookResultSerializer(many=True))
    def get(self, request: Request, **door: Any) -> Response:
        results = searching.search(reader_of(request, **door).book, self.read(BookQuerySerializer)["q"])
        return self.many(results)


class Export(FileEndpoint):
    @extend_schema(
        parameters=[
            OpenApiParameter("format_name", location=OpenApiParameter.PATH, enum=list(FORUMS)),
            OpenApiParameter("chapter", description="A chapter's id, or `page-` and a page's. Left out, it is all."),
        ],
        responses={(200, forum.media_type): OpenApiTypes.STR for forum in FORUMS.values()},
    )
    def get(self, request: Request, format_name: str, **door: Any) -> HttpResponse:
        return copies.download(reader_of(request, **door).book, request.query_params.get("chapter", ""), format_name)


class Pages(Endpoint):
    serializer_class = BookPageSerializer

    @extend_schema(operation_id="campaigns_book_pages_list", responses=BookPageSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.many(access.seat(request, campaign_id).campaign.pages.all())

    @extend_schema(responses={201: BookPageSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        gm = access.gm_seat(request, campaign_id)
        return self.one(services.add(gm, **self.read(BookPageSerializer)), status=201)


class BookPageChangeSerializer(BookPageSerializer):
    title = NameField(required=False)


class OnePage(Endpoint):
    serializer_class = BookPageSerializer

    def get(self, request: Request, campaign_id: int, page_id: int) -> Response:
        return self.one(services.find(access.seat(request, campaign_id).campaign, page_id))

    @extend_schema(request=BookPageChangeSerializer)
    def patch(self, request: Request, campaign_id: int, page_id: int) -> Response:
        gm = access.gm_seat(request, campaign_id)
        return self.one(services.change(gm, page_id, **self.read(BookPageChangeSerializer)))

    def delete(self, request: Request, campaign_id: int, page_id: int) -> Response:
        services.remove(access.gm_seat(request, campaign_id), page_id)
        return Response(status=204)
