from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat
from campaigns.rest.fields import Body, NameField, TextField, id_field
from campaigns.rest.views import Endpoint
from characters import access
from characters.crew import connections, meanwhile
from characters.crew.calendar import Calendar, Overlap
from characters.crew.ties import Ties
from characters.models import Connection
from characters.party.roster import Party


class PairSerializer(Body):
    character = id_field(source="character.pk")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # Python keeps this word for itself.
        return super().get_fields() | {"with": id_field(source="other.pk")}


class ConnectionSerializer(PairSerializer):
    id = serializers.IntegerField(read_only=True)
    event = NameField(help_text="The title of an event that `character` has met.")
    text = TextField(help_text="How the other was part of it.")
    status = serializers.ChoiceField(Connection.Status.choices, read_only=True)


class SuggestionSerializer(PairSerializer):
    reasons = serializers.ListField(child=serializers.CharField())
    event = serializers.CharField(help_text="One that both have met, or nothing.")


class VerdictSerializer(Body):
    approve = serializers.BooleanField(help_text="A GM's `false` also undoes a connection that was accepted.")


class StretchSerializer(Body):
    kind = serializers.CharField()
    name = serializers.CharField()
    since = serializers.IntegerField(help_text="In years before the adventure.")
    until = serializers.IntegerField()


class OverlapSerializer(StretchSerializer):
    characters = serializers.SerializerMethodField()

    def get_characters(self, overlap: Overlap) -> list[int]:
        return [each.pk for each in overlap.characters]


class TrackSerializer(Body):
    character = serializers.IntegerField(source="character.pk")
    stretches = StretchSerializer(many=True)
    is_settled = serializers.BooleanField(help_text="False until the player has chosen when the life ends.")


class CalendarSerializer(Body):
    tracks = TrackSerializer(many=True)
    overlaps = OverlapSerializer(many=True)


class HappeningSerializer(Body):
    character = serializers.IntegerField(source="character.pk")
    number = serializers.IntegerField(help_text="The entry of its journal at which the event began.")
    title = serializers.CharField()
    text = serializers.CharField()


class MeanwhileSerializer(Body):
    scenes = HappeningSerializer(many=True, help_text="Those that are open to the table.")
    latest = HappeningSerializer(many=True, help_text="The latest events of the other players' characters.")


class Connections(Endpoint):
    serializer_class = ConnectionSerializer

    @extend_schema(responses=ConnectionSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.many(access.visible_connections(seat(request, campaign_id)))

    @extend_schema(responses={201: ConnectionSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        """Names another player's character as part of an event, for that player to accept or decline."""
        viewer, body = seat(request, campaign_id), self.read(ConnectionSerializer)
        character, other = access.visible_by_id(viewer, [body["character"]["pk"], body["other"]["pk"]])
        return self.one(connections.ask(viewer, character, other, body["event"], body["text"]), status=201)


class Decision(Endpoint):
    serializer_class = ConnectionSerializer

    @extend_schema(request=VerdictSerializer)
    def post(self, request: Request, connection_id: int) -> Response:
        viewer, connection = access.a_connection(request, connection_id)
        approve = self.read(VerdictSerializer)["approve"]
        if viewer.is_gm and connection.is_accepted and not approve:
            connections.undo(viewer, connection)
        else:
            connections.decide(viewer, connection, approve=approve)
        connection.refresh_from_db()
        return self.one(connection)


class Withdrawal(Endpoint):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, connection_id: int) -> Response:
        """Takes back a connection that has had no answer."""
        connections.withdraw(*access.a_connection(request, connection_id))
        return Response(status=204)


class Suggestions(Endpoint):
    serializer_class = SuggestionSerializer

    @extend_schema(responses=SuggestionSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        """Pairs who could connect, and were in one career or school in the same year or met one event."""
        return self.many(Ties(Party(seat(request, campaign_id))).suggestions)


class OneCalendar(Endpoint):
    serializer_class = CalendarSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        """Every life in years before the adventure, and where they overlap."""
        return self.one(Calendar(Party(seat(request, campaign_id))))


class Meanwhile(Endpoint):
    serializer_class = MeanwhileSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        """What there is to join and to read."""
        viewer = seat(request, campaign_id)
        return self.one({"scenes": meanwhile.open_scenes(viewer), "latest": meanwhile.latest(viewer)})
