from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.heavy.lane import heavy
from campaigns.rest.parsers import BytesParser, charset_of
from campaigns.rest.views import Endpoint, FileEndpoint
from points import access
from points.spreadsheets import export, grids, importing
from points.spreadsheets.questions import Answers
from points.spreadsheets.serializers import AnswersSerializer, ImportSerializer, KindSerializer, PlanSerializer
from points.spreadsheets.views import as_download
from rules.notation.errors import RuleError


class SpreadsheetParser(BytesParser):
    """The file's own bytes say what it is, whatever the request calls it."""

    media_type = "*/*"
    max_bytes = grids.MAX_BYTES


@heavy("GET")
class Export(FileEndpoint):
    @extend_schema(
        parameters=[KindSerializer], responses={(200, each): OpenApiTypes.BINARY for each in (export.CSV, export.XLSX)}
    )
    def get(self, request: Request, campaign_id: int) -> HttpResponse:
        return as_download(access.seat(request, campaign_id), self.read(KindSerializer)["kind"])


@heavy("POST")
class Import(Endpoint):
    serializer_class = PlanSerializer
    parser_classes = [SpreadsheetParser]
    limits_its_own_body = True

    @extend_schema(
        parameters=[AnswersSerializer], request=dict.fromkeys((export.CSV, export.XLSX), OpenApiTypes.BINARY)
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Imports a text file or a workbook, all or nothing. A preview shows how it is read, and what is asked."""
        gm, query = access.gm_seat(request, campaign_id), AnswersSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        said, raw = dict(query.validated_data, charset=charset_of(request)), request.data
        if not isinstance(raw, bytes):
            raise RuleError("Send the file as the body of the request.")
        is_a_preview, name = said.pop("preview"), said.pop("name", "")
        answers = Answers(**said)
        return self.one(
            importing.preview(gm, raw, answers) if is_a_preview else importing.carry_out(gm, raw, answers, name)
        )


class Imports(Endpoint):
    serializer_class = ImportSerializer

    @extend_schema(responses=ImportSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.many(access.gm_seat(request, campaign_id).campaign.imports.all())


class Undo(Endpoint):
    serializer_class = ImportSerializer

    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: int, import_id: int) -> Response:
        """Undoes a whole import by reversing its entries."""
        gm = access.gm_seat(request, campaign_id)
        return self.one(importing.undo(gm, access.ledger_import(gm, import_id)))
