from collections.abc import Sequence

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import chance
from campaigns.rest.fields import Body
from campaigns.rest.views import Endpoint
from rules.notation.dice import parse_several
from rules.notation.odds import distribution
from rules.notation.rolls import Roll, read_faces

SEVERAL = "In place of the total, for several rolls such as `6#3d6`."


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
    totals = serializers.ListField(child=serializers.IntegerField(), required=False, help_text=SEVERAL)


class RolledSerializer(Body):
    reading = serializers.CharField()
    faces = serializers.ListField(child=serializers.IntegerField())
    total = serializers.IntegerField(required=False)
    totals = serializers.ListField(child=serializers.IntegerField(), required=False, help_text=SEVERAL)


class Roller(Endpoint):
    @extend_schema(parameters=[DiceQuerySerializer], responses=DiceSerializer)
    def get(self, request: Request) -> Response:
        """Reads dice notation, and gives its odds or totals the faces."""
        query = self.read(DiceQuerySerializer)
        times, notation = parse_several(query["roll"])
        if "faces" in query:
            faces = [int(face.strip()) for face in query["faces"].split(",")]
            return Response(_totalled(read_faces([notation] * (times or 1), faces, typed=True), times))
        chances = distribution(notation)
        odds = None if chances is None else {str(total): float(each) for total, each in chances.items()}
        return Response({"reading": notation.reading, "odds": odds})

    @extend_schema(request=NotationSerializer, responses=RolledSerializer)
    def post(self, request: Request) -> Response:
        """Rolls the dice. No journal records it."""
        times, notation = parse_several(self.read(NotationSerializer)["roll"])
        rolls = chance.dice().roll(*[notation] * (times or 1))
        return Response(_totalled(rolls, times) | {"faces": [die.face for roll in rolls for die in roll.dice]})


def _totalled(rolls: Sequence[Roll], times: int | None) -> dict[str, object]:
    totals = [roll.total for roll in rolls]
    return {"reading": rolls[0].reading, **({"total": totals[0]} if times is None else {"totals": totals})}
