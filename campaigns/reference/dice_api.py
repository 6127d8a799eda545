from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import chance
from campaigns.rest.fields import Body
from campaigns.rest.views import Endpoint
from rules.notation.dice import parse
from rules.notation.odds import distribution
from rules.notation.rolls import read_faces


class NotationSerializer(Body):
    roll = serializers.CharField(help_text="Such as `4d6H3`.")


class DiceQuerySerializer(NotationSerializer):
    faces = serializers.RegexField(
        r"^\s*[0-9]{1,9}(\s*,\s*[0-9]{1,9})*\s*$",
        required=False,
        help_text="Such as `6,5,4,1`.",
        error_messages={"invalid": "Give whole numbers with commas between them, such as 6,5,4,1."},
    )


class DiceSerializer(Body):
    reading = serializers.CharField()
    odds = serializers.DictField(
        child=serializers.FloatField(), required=False, allow_null=True, help_text="Null if too costly to work out."
    )
    total = serializers.IntegerField(required=False, help_text="In place of the odds, when faces are given.")


class RolledSerializer(Body):
    reading = serializers.CharField()
    faces = serializers.ListField(child=serializers.IntegerField())
    total = serializers.IntegerField()


class Roller(Endpoint):
    @extend_schema(parameters=[DiceQuerySerializer], responses=DiceSerializer)
    def get(self, request: Request) -> Response:
        """Reads dice notation, and gives its odds or totals the faces."""
        query = self.read(DiceQuerySerializer)
        notation = parse(query["roll"])
        if "faces" in query:
            (roll,) = read_faces([notation], [int(face.strip()) for face in query["faces"].split(",")], typed=True)
            return Response({"reading": roll.reading, "total": roll.total})
        chances = distribution(notation)
        odds = None if chances is None else {str(total): float(each) for total, each in chances.items()}
        return Response({"reading": notation.reading, "odds": odds})

    @extend_schema(request=NotationSerializer, responses=RolledSerializer)
    def post(self, request: Request) -> Response:
        """Rolls the dice. No journal records it."""
        (roll,) = chance.dice().roll(parse(self.read(NotationSerializer)["roll"]))
        return Response({"reading": roll.reading, "faces": [die.face for die in roll.dice], "total": roll.total})
