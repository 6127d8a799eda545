from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat
from campaigns.rest.views import Endpoint
from characters import access
from events import threads
from events.serializers import (
    MessageSerializer,
    NewMessageSerializer,
    OpeningSerializer,
    ThreadSerializer,
    UnreadListSerializer,
)


class Messages(Endpoint):
    serializer_class = MessageSerializer

    @extend_schema(parameters=[ThreadSerializer], responses=MessageSerializer(many=True))
    def get(self, request: Request, character_id: int) -> Response:
        """An event's thread. Reading it marks it as read."""
        viewer, dossier = access.dossier(request, character_id)
        said = threads.messages(threads.find_event(dossier, self.read(ThreadSerializer).get("number")))
        if last := said.last():
            threads.mark_read(viewer, dossier.character, last)
        return self.many(said)

    @extend_schema(request=NewMessageSerializer, responses={201: MessageSerializer})
    def post(self, request: Request, character_id: int) -> Response:
        message = threads.write(*access.character(request, character_id), **self.read(NewMessageSerializer))
        return self.one(message, status=201)


class Opening(Endpoint):
    serializer_class = OpeningSerializer

    def post(self, request: Request, character_id: int) -> Response:
        """Opens an event's thread to the table, or shuts it again."""
        viewer, character = access.character(request, character_id)
        body = self.read(OpeningSerializer)
        step = threads.open_to_table(viewer, character, body.get("number"), is_open=body["open"])
        return self.one({"number": step.number, "open": step.is_open_to_table})


class UnreadThreads(Endpoint):
    serializer_class = UnreadListSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        return self.one({"threads": threads.unread(seat(request, campaign_id))})
