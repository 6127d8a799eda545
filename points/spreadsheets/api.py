from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.rest.fields import Body, ChoiceField
from campaigns.rest.parsers import BytesParser
from campaigns.rest.views import Endpoint, FileEndpoint
from points import access
from points.spreadsheets import export, grids, importing
from points.spreadsheets.planning import Answers, Plan
from points.spreadsheets.views import as_download
from rules.notation.errors import RuleError


class SpreadsheetParser(BytesParser):
    """The file's own bytes say what it is, whatever the request calls it."""

    media_type = "*/*"
    max_bytes = grids.MAX_BYTES


class KindSerializer(Body):
    kind = ChoiceField(["csv", "xlsx"], default="csv")


class MatchesField(serializers.ListField):
    child = serializers.RegexField(r".+=.+", error_messages={"invalid": "Write it as name=match."})

    def to_internal_value(self, data: Any) -> Any:
        return dict(each.rsplit("=", 1) for each in super().to_internal_value(data))


class AnswersSerializer(Body):
    preview = serializers.BooleanField(default=False, help_text="Only says what would happen.")
    dates = ChoiceField(["dmy", "mdy"], required=False, help_text="Where day and month could be either.")
    repeats = ChoiceField(["skip", "again"], required=False, help_text="For rows that are in the ledger already.")
    players = MatchesField(required=False, help_text="`name=player` for each unknown name, or `name=+` to add a seat.")
    characters = MatchesField(required=False, help_text="`name=character`, or `name=-` to leave its XP out.")


class TotalSerializer(Body):
    holder = serializers.CharField()
    currency = serializers.CharField()
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class PlanSerializer(serializers.Serializer[Plan]):
    rows = serializers.SerializerMethodField()
    totals = TotalSerializer(many=True)
    obstacles = serializers.ListField(child=serializers.CharField(), help_text="Why it cannot be imported yet.")
    new_seats = serializers.ListField(child=serializers.CharField())
    unlinked = serializers.ListField(
        child=serializers.CharField(), help_text="Characters that are not in this campaign."
    )

    def get_rows(self, plan: Plan) -> int:
        return len(plan.lines)


class Export(FileEndpoint):
    @extend_schema(
        parameters=[KindSerializer], responses={(200, each): OpenApiTypes.BINARY for each in (export.CSV, export.XLSX)}
    )
    def get(self, request: Request, campaign_id: int) -> HttpResponse:
        return as_download(access.seat(request, campaign_id), self.read(KindSerializer)["kind"])


class Import(Endpoint):
    serializer_class = PlanSerializer
    parser_classes = [SpreadsheetParser]
    limits_its_own_body = True

    @extend_schema(
        parameters=[AnswersSerializer], request=dict.fromkeys((export.CSV, export.XLSX), OpenApiTypes.BINARY)
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Imports a CSV or xlsx file, all or nothing."""
        gm, query = access.gm_seat(request, campaign_id), AnswersSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        answers, raw = dict(query.validated_data), request.data
        if not isinstance(raw, bytes):
            raise RuleError("Send the file as the body of the request.")
        service = importing.preview if answers.pop("preview") else importing.carry_out
        return self.one(service(gm, raw, Answers(**answers)))
