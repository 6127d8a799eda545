from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.rest.fields import Body, ChoiceField, NameField
from campaigns.rest.parsers import CharsetSerializer
from points.models import LedgerImport
from points.spreadsheets import grid_view
from points.spreadsheets.grids import SEPARATORS
from points.spreadsheets.planning import Plan
from points.spreadsheets.reading.columns import Role
from points.spreadsheets.reading.layout import Layout


def texts(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(allow_blank=True), **options)


class KindSerializer(Body):
    kind = ChoiceField(["csv", "xlsx"], default="csv")


class MatchesField(serializers.ListField):
    child = serializers.RegexField(r".+=.+", error_messages={"invalid": "Write it as name=match."})

    def to_internal_value(self, data: Any) -> Any:
        return dict(each.rsplit("=", 1) for each in super().to_internal_value(data))


class AnswersSerializer(CharsetSerializer):
    preview = serializers.BooleanField(default=False, help_text="Only says what would happen.")
    name = NameField(required=False, help_text="What to call it in the list of imports.")
    dates = ChoiceField(["dmy", "mdy", "ymd"], required=False, help_text="Where a date has several readings.")
    repeats = ChoiceField(["skip", "again"], required=False, help_text="For rows that are in the ledger already.")
    players = MatchesField(required=False, help_text="`name=player` for each unknown name, or `name=+` to add a seat.")
    characters = MatchesField(required=False, help_text="`name=character`, or `name=-` to leave its XP out.")
    separator = ChoiceField(list(SEPARATORS), required=False)
    roles = MatchesField(required=False, help_text="`place=role`, such as `2=ignored`, `1:C=spent` or `1:5=skipped`.")
    currencies = MatchesField(required=False, help_text="`place=currency`, for a table or a column.")
    holders = MatchesField(required=False, help_text="`place=name`, for a table or a column.")
    words = MatchesField(required=False, help_text="`word=meaning`, for a word that is asked about.")
    thousands = ChoiceField(["dot", "none"], required=False, help_text="Whether the dot in 1.200 marks thousands.")
    minus = ChoiceField(["spent", "refund"], required=False, help_text="For a minus among unsigned spending.")
    blanks = ChoiceField(["above"], required=False, help_text="A row that names nobody has the name above it.")
    totals = ChoiceField(["amounts", "running"], required=False, help_text="Which are right, where they differ.")


class TotalSerializer(Body):
    holder = serializers.CharField()
    currency = serializers.CharField()
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class ImportQuestionSerializer(Body):
    parameter = serializers.CharField(help_text="Answer with `parameter=choice`, or `parameter=place=choice`.")
    place = serializers.CharField(allow_blank=True)
    where = serializers.CharField(source="spot")
    why = serializers.CharField()
    text = serializers.CharField()
    choices = serializers.DictField(child=serializers.CharField(), help_text="Each answer, with what it means.")


class GridColumnSerializer(Body):
    place = serializers.CharField()
    heading = serializers.CharField(allow_blank=True)
    role = serializers.CharField(help_text=f"One of: {', '.join(Role.values)}.")
    currency = serializers.CharField(allow_null=True)
    holder = serializers.CharField(allow_blank=True)


class GridRowSerializer(Body):
    place = serializers.CharField()
    status = serializers.CharField(help_text="`used`, `skipped` or `wrong`.")
    note = serializers.CharField(allow_blank=True)
    cells = texts(help_text="One for each column.")


class GridSerializer(serializers.Serializer[Layout]):
    place = serializers.CharField()
    sheet = serializers.CharField(source="table.sheet.name", allow_blank=True)
    role = serializers.SerializerMethodField(help_text="`used`, `balances` or `ignored`.")
    note = serializers.CharField(allow_blank=True)
    currency = serializers.CharField(allow_null=True)
    holder = serializers.CharField(allow_blank=True)
    columns = GridColumnSerializer(many=True)
    rows = serializers.SerializerMethodField()

    def get_role(self, layout: Layout) -> str:
        return layout.role or "used"

    @extend_schema_field(GridRowSerializer(many=True))
    def get_rows(self, layout: Layout) -> Any:
        return GridRowSerializer(grid_view.rows_of(layout), many=True).data


class PlanSerializer(serializers.Serializer[Plan]):
    id = serializers.IntegerField(source="record.pk", allow_null=True, help_text="The import's, once it is made.")
    rows = serializers.SerializerMethodField()
    totals = TotalSerializer(many=True)
    obstacles = texts(help_text="Why it cannot be imported yet.")
    questions = ImportQuestionSerializer(many=True, source="findings.shown_questions")
    warnings = texts(source="findings.warnings")
    new_seats = texts()
    unlinked = texts(help_text="Characters that are not in this campaign.")
    tables = GridSerializer(many=True, source="reading.layouts")

    def get_rows(self, plan: Plan) -> int:
        return len(plan.lines)


class ImportSerializer(serializers.ModelSerializer[LedgerImport]):
    class Meta:
        model = LedgerImport
        fields = ["id", "name", "date", "rows", "is_undone"]
