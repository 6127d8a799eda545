from collections.abc import Callable

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat
from campaigns.rest.fields import Body
from campaigns.rest.views import Endpoint
from campaigns.seats import mending
from points.mistakes import Undoing


class FigureSerializer(Body):
    holder = serializers.CharField(help_text="A player or a character.")
    figure = serializers.CharField()
    before = serializers.CharField(allow_null=True, help_text="Null for a seat that was not at the table.")
    after = serializers.CharField()


class UndoingSerializer(Body):
    notes = serializers.ListField(child=serializers.CharField())
    changes = FigureSerializer(many=True)


class RemovedSeatSerializer(Body):
    id = serializers.IntegerField()
    username = serializers.CharField()
    removed_at = serializers.DateTimeField()


class Undo(Endpoint):
    serializer_class = UndoingSerializer

    def get(self, request: Request, find: Callable[..., Undoing], **names: object) -> Response:
        """Says what a POST would do, or gives its refusal. Nothing changes."""
        return self.one(find(request, **names).preview())

    @extend_schema(request=None)
    def post(self, request: Request, find: Callable[..., Undoing], **names: object) -> Response:
        """Does it, and tells the players whom it touches."""
        return self.one(find(request, **names).carry_out())


class RemovedSeats(Endpoint):
    serializer_class = RemovedSeatSerializer

    @extend_schema(responses=RemovedSeatSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        """Seats with no account that were removed with characters or points."""
        return self.many(mending.removed(gm_seat(request, campaign_id).campaign))
