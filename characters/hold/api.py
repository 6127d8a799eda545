from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat, seat
from campaigns.heavy.lane import heavy
from campaigns.rest.fields import Body, NameField, TextField, WholeField
from campaigns.rest.views import Endpoint, FileEndpoint
from characters import hold
from characters.hold.views import picture_reply
from characters.models import Hold
from characters.sheet.showing_api import PictureParser
from rules.core.moves import Order
from rules.notation import limits
from rules.notation.words import fold


class HoldSerializer(Body):
    name = NameField(required=False, allow_blank=True)
    text = TextField(required=False, allow_blank=True)
    gear = serializers.ListField(
        child=TextField(), required=False, max_length=limits.GEAR, help_text="A name for each piece, as on a sheet."
    )
    credits = WholeField(required=False, min_value=0, max_value=limits.AMOUNT)
    has_picture = serializers.SerializerMethodField()

    def get_has_picture(self, ship: Hold) -> bool:
        return bool(ship.picture_key)

    def validate_gear(self, gear: list[str]) -> list[str]:
        if not all(map(fold, set(gear))):
            raise serializers.ValidationError("Each piece of gear needs a name.")
        return gear


class StockSerializer(Body):
    action = serializers.CharField(help_text="`add_gear`, `remove_gear`, `earn` or `pay`.")
    name = TextField(required=False)
    amount = WholeField(required=False, min_value=1, max_value=limits.AMOUNT)


class TheHold(Endpoint):
    serializer_class = HoldSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        """What the party shares, and the gear and money in it."""
        return self.one(hold.of(seat(request, campaign_id).campaign))

    def patch(self, request: Request, campaign_id: int) -> Response:
        """Replaces the fields that it names."""
        return self.one(hold.edit(gm_seat(request, campaign_id), **self.read(HoldSerializer)))


class Stock(Endpoint):
    serializer_class = HoldSerializer

    @extend_schema(request=StockSerializer)
    def post(self, request: Request, campaign_id: int) -> Response:
        """Adds to the hold or takes from it, without replacing what players have moved meanwhile."""
        gm = gm_seat(request, campaign_id)
        body = self.read(StockSerializer)
        hold.stock(gm, body.pop("action"), Order(**body))
        return self.one(hold.of(gm.campaign))


@heavy("PUT")
class Picture(FileEndpoint):
    parser_classes = [PictureParser]
    limits_its_own_body = True

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    def get(self, request: Request, campaign_id: int) -> HttpResponse:
        return picture_reply(seat(request, campaign_id).campaign)

    @extend_schema(request=OpenApiTypes.BINARY, responses={204: None})
    def put(self, request: Request, campaign_id: int) -> Response:
        """The body is the picture itself."""
        hold.put_picture(gm_seat(request, campaign_id), dict(request.data).get("picture", b""))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: int) -> Response:
        hold.remove_picture(gm_seat(request, campaign_id))
        return Response(status=204)
