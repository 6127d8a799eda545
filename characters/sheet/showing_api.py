"""The portrait, and the link for people outside the campaign."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.errors import NotFoundError
from campaigns.heavy.lane import heavy
from campaigns.pages import addresses
from campaigns.rest.fields import Body
from campaigns.rest.parsers import BytesParser
from campaigns.rest.views import Endpoint, FileEndpoint
from characters import access
from characters.models import ShareLink
from characters.sheet import portraits, sharing


class PictureParser(BytesParser):
    media_type = "image/*"
    max_bytes = portraits.MAX_BYTES

    def read(self, raw: bytes) -> object:
        return {"picture": raw}


@heavy("PUT")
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
