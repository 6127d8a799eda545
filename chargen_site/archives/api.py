import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO, Any

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat, user_of
from campaigns.heavy.lane import heavy
from campaigns.rest.views import Endpoint, FileEndpoint
from chargen_site.archives import ending, exporting, files, importing
from chargen_site.serializers import CampaignSerializer
from chargen_site.services import require_opener
from rules.notation.errors import RuleError


@dataclass(frozen=True)
class Upload:
    digest: str
    """What an Idempotency-Key knows it by."""
    file: IO[bytes] = field(repr=False)


class ZipParser(BaseParser):
    """Puts the body on disk, but no more of it than shows that it is too large."""

    media_type = "*/*"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        file, digest = TemporaryFile(), hashlib.sha256()  # noqa: SIM115 (the view closes it)
        while file.tell() <= files.MAX_BYTES and (chunk := stream.read(files.MB)):
            file.write(chunk)
            digest.update(chunk)
        return Upload(digest.hexdigest(), file)


@heavy("GET")
class Export(FileEndpoint):
    @extend_schema(responses={(200, files.MEDIA_TYPE): OpenApiTypes.BINARY})
    def get(self, request: Request, campaign_id: int) -> FileResponse:
        """The whole campaign, with its secrets, as one zip file."""
        return exporting.download(gm_seat(request, campaign_id))


@heavy("POST")
class Import(Endpoint):
    serializer_class = CampaignSerializer
    parser_classes = [ZipParser]
    limits_its_own_body = True

    @extend_schema(
        request=dict.fromkeys((files.MEDIA_TYPE, "application/octet-stream"), OpenApiTypes.BINARY),
        responses={201: CampaignSerializer},
    )
    def post(self, request: Request) -> Response:
        """The body is a campaign's zip file. You become the GM of a new campaign, whose other seats are unclaimed."""
        user = require_opener(user_of(request))
        upload: object = request.data
        if not isinstance(upload, Upload):
            raise RuleError("Send the campaign's zip file as the body.")
        with upload.file:
            return self.one(importing.import_campaign(user, upload.file), status=201)


class Archived(Endpoint):
    serializer_class = CampaignSerializer

    @extend_schema(request=None)
    def put(self, request: Request, campaign_id: int) -> Response:
        """Archives the campaign. Its members can still read it, and every change is refused."""
        return self.one(ending.set_archived(gm_seat(request, campaign_id), True))

    @extend_schema(responses={200: CampaignSerializer})
    def delete(self, request: Request, campaign_id: int) -> Response:
        """Opens an archived campaign again."""
        return self.one(ending.set_archived(gm_seat(request, campaign_id), False))
