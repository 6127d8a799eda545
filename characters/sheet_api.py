"""The API of what surrounds a sheet: its sums, its portrait, its link, and the crew."""

from collections.abc import Mapping
from typing import IO, Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel
from rest_framework import serializers
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import addresses
from campaigns.access import gm_seat, seat
from campaigns.errors import NotFoundError
from campaigns.rest.fields import Body, TextField, WholeField, id_field
from campaigns.rest.views import Endpoint, FileEndpoint
from characters import access, crew, portraits, sharing
from characters.exports import document
from characters.models import ShareLink
from characters.party import Party
from characters.record import Record
from rules import limits
from rules.sheets import Entry, Pool, Section


class Sums(BaseModel):
    """Each entry's `parts` add up to its value, and each pool's to its maximum."""

    attributes: tuple[Entry, ...]
    vitals: tuple[Entry, ...]
    pools: tuple[Pool, ...]
    rolls: tuple[Section, ...]
    history: Section
    tallies: tuple[Entry, ...]
    story: tuple[document.Passage, ...]


class FullSheet(Endpoint):
    @extend_schema(responses=Sums)
    def get(self, request: Request, character_id: int) -> Response:
        """Where each number came from, and the life story."""
        _, dossier = access.dossier(request, character_id)
        told = document.of(Record(dossier))
        return Response(Sums.model_validate(told, from_attributes=True).model_dump(mode="json"))


class PictureParser(BaseParser):
    media_type = "image/*"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return {"picture": stream.read(portraits.MAX_BYTES + 1)}


class Portrait(FileEndpoint):
    parser_classes = [PictureParser]
    limits_its_own_body = True

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    def get(self, request: Request, character_id: int) -> HttpResponse:
        _, character = access.character(request, character_id)
        if jpeg := portraits.of(character):
            return HttpResponse(jpeg, "image/jpeg")
        raise NotFoundError(f"{character} has no portrait.")

    @extend_schema(request=OpenApiTypes.BINARY, responses={204: None})
    def put(self, request: Request, character_id: int) -> Response:
        """The body is the picture itself."""
        viewer, character = access.character(request, character_id)
        access.require_player_or_gm(viewer, character)
        portraits.put(viewer, character, dict(request.data).get("picture", b""))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, character_id: int) -> Response:
        portraits.remove(*access.character(request, character_id))
        return Response(status=204)


class ShareSerializer(Body):
    url = serializers.CharField(allow_null=True)


class Share(Endpoint):
    serializer_class = ShareSerializer
    handles_secrets = True

    def get(self, request: Request, character_id: int) -> Response:
        return self._told(sharing.link_of(*access.character(request, character_id)))

    @extend_schema(request=None)
    def post(self, request: Request, character_id: int) -> Response:
        """Makes a read-only link for people outside the campaign, unless there is one."""
        return self._told(sharing.share(*access.character(request, character_id)))

    def delete(self, request: Request, character_id: int) -> Response:
        sharing.revoke(*access.character(request, character_id))
        return Response(status=204)

    def _told(self, link: ShareLink | None) -> Response:
        return self.one({"url": link and addresses.for_others(self.request, link.get_absolute_url())})


class HandSerializer(Body):
    character = serializers.IntegerField(source="character.pk")
    name = serializers.CharField(source="character")
    bonus = serializers.IntegerField()


class CoverSerializer(Body):
    skill = serializers.CharField()
    hands = HandSerializer(many=True, help_text="The best first.")


class CoverageSerializer(Body):
    covered = CoverSerializer(many=True)
    uncovered = serializers.ListField(child=serializers.CharField())


class Coverage(Endpoint):
    serializer_class = CoverageSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        """Who is best at what, and what nobody has."""
        return self.one(crew.Crew(Party(seat(request, campaign_id))))


class ShelfSerializer(Body):
    character = serializers.IntegerField(source="character.pk")
    name = serializers.CharField(source="character")
    gear = serializers.DictField(child=serializers.IntegerField(), help_text="How many of each thing.")
    credits = serializers.IntegerField()


class IssueSerializer(Body):
    character = id_field(default=None, allow_null=True, help_text="Leave it out to issue to all.")
    gear = serializers.ListField(child=TextField(), default=list)
    credits = WholeField(default=0, min_value=-limits.AMOUNT, max_value=limits.AMOUNT, help_text="For each.")


class Locker(Endpoint):
    serializer_class = ShelfSerializer

    @extend_schema(responses=ShelfSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.all(crew.Crew(Party(seat(request, campaign_id))).shelves)

    @extend_schema(request=IssueSerializer, responses=ShelfSerializer(many=True))
    def post(self, request: Request, campaign_id: int) -> Response:
        """Issues gear and credits to one character or all, and gives the locker as it then is."""
        gm = gm_seat(request, campaign_id)
        body = self.read(IssueSerializer)
        character = access.visible_by_id(gm, [body["character"]])[0] if body["character"] else None
        crew.issue(gm, character, body["gear"], body["credits"])
        return self.get(request, campaign_id)
