from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.errors import NotFoundError
from campaigns.models import Membership, Notice, Webhook
from campaigns.notices import discord, inbox
from campaigns.rest.fields import Body, id_field
from campaigns.rest.views import Endpoint


class PulseSerializer(serializers.Serializer[Membership]):
    changes = serializers.IntegerField(source="campaign.changes", help_text="Rises whenever anything changes.")
    user = serializers.IntegerField(source="user_id")


class WebhookSerializer(serializers.ModelSerializer[Webhook]):
    url = serializers.CharField(write_only=True)

    class Meta:
        model = Webhook
        fields = ["url", "discord_id", "is_stopped", "report"]
        read_only_fields = ["discord_id", "is_stopped", "report"]


class NoticeSerializer(serializers.ModelSerializer[Notice]):
    campaign = serializers.IntegerField(source="seat.campaign_id")
    read = serializers.BooleanField(source="is_read")
    url = serializers.CharField(source="place", help_text="The path of the page that it is about.")

    class Meta:
        model = Notice
        fields = ["id", "campaign", "character", "kind", "text", "read", "url", "created_at"]


class ReadNoticesSerializer(Body):
    ids = serializers.ListField(child=id_field(), max_length=1000)


class UnreadCountSerializer(Body):
    unread = serializers.IntegerField(help_text="How many of your notices are still unread.")


class Notices(Endpoint):
    serializer_class = NoticeSerializer

    @extend_schema(responses=NoticeSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Newest first. One about a wait or a request is left out once that is over."""
        return self.many(inbox.of(access.user_of(request)))


class ReadNotices(Endpoint):
    serializer_class = UnreadCountSerializer

    @extend_schema(request=ReadNoticesSerializer)
    def post(self, request: Request) -> Response:
        user = access.user_of(request)
        inbox.mark_read(user, self.read(ReadNoticesSerializer)["ids"])
        return self.one({"unread": inbox.count_unread(user)})


class Pulse(Endpoint):
    serializer_class = PulseSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        """With `Accept: text/event-stream`, a stream of the events `hello`, `changed` and `heartbeat` instead.

        With `?named=true`, the data of `changed` names what has changed. `?shows=` lists the topics to be told of.
        """
        return self.one(access.seat(request, campaign_id))


class Discord(Endpoint):
    serializer_class = WebhookSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        if webhook := discord.webhook_of(access.gm_seat(request, campaign_id).campaign_id):
            return self.one(webhook)
        raise NotFoundError("This campaign has no Discord webhook.")

    def put(self, request: Request, campaign_id: int) -> Response:
        return self.one(discord.connect(access.gm_seat(request, campaign_id), self.read(WebhookSerializer)["url"]))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: int) -> Response:
        discord.disconnect(access.seat(request, campaign_id))
        return Response(status=204)


class DiscordTest(Endpoint):
    @extend_schema(request=None, responses={202: None})
    def post(self, request: Request, campaign_id: int) -> Response:
        """Sends a test message. The webhook's `report` then says how it went."""
        discord.send_test(access.seat(request, campaign_id))
        return Response(status=202)
