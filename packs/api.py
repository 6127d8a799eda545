from collections.abc import Mapping
from typing import IO, Any

from drf_spectacular.utils import extend_schema
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.rest.views import Endpoint
from packs import files, revisions
from rules.lifepath.pack import LifepathPack


class YamlPackParser(BaseParser):
    media_type = "application/yaml"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        return files.read(stream.read())


class JsonPackParser(YamlPackParser):
    media_type = "application/json"


class CampaignPack(Endpoint):
    parser_classes = [JsonPackParser, YamlPackParser]

    @extend_schema(responses=LifepathPack)
    def get(self, request: Request, campaign_id: int, method: str) -> Response:
        campaign = access.gm_seat(request, campaign_id).campaign
        revision = revisions.current(campaign)[revisions.method_named(method).name]
        return Response(revisions.as_json(revisions.content(revision)))

    @extend_schema(request=LifepathPack, responses=LifepathPack)
    def put(self, request: Request, campaign_id: int, method: str) -> Response:
        """Replaces the whole pack. Characters keep what they have."""
        gm = access.gm_seat(request, campaign_id)
        return Response(revisions.as_json(revisions.replace(gm, revisions.method_named(method), request.data)))
