"""What the party has between them."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat, seat
from campaigns.rest.fields import Body, TextField, WholeField, id_field
from campaigns.rest.views import Endpoint
from characters import access
from characters.party import crew
from characters.party.roster import Party
from rules.notation import limits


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
