from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import require_gm, seat
from campaigns.models import Membership
from campaigns.rest.views import Endpoint
from characters import access, models
from events.requests import decisions, proposals
from events.serializers import DecisionSerializer, NewRequestSerializer, RequestFilterSerializer, RequestSerializer
from points import spending
from points.access import price as find_price


class RequestEndpoint(Endpoint):
    serializer_class = RequestSerializer
    viewer: Membership | None = None

    def get_serializer_context(self) -> dict[str, Any]:
        return {**super().get_serializer_context(), "viewer": self.viewer}


class Requests(RequestEndpoint):
    @extend_schema(parameters=[RequestFilterSerializer], responses=RequestSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        self.viewer = seat(request, campaign_id)
        return self.many(access.visible_requests(self.viewer).filter(**self.read(RequestFilterSerializer)))

    @extend_schema(request=NewRequestSerializer, responses={201: RequestSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        self.viewer, body = seat(request, campaign_id), self.read(NewRequestSerializer)
        (character,) = access.visible_by_id(self.viewer, [body.pop("character")])
        event, entry, price_id = (body.pop(name, None) for name in ("event", "entry", "price"))
        if body["kind"] in models.SPENDS:
            price = find_price(self.viewer, price_id) if price_id and body["kind"] != "protege" else None
            asked = spending.ask(self.viewer, character, price=price, **body)
        elif body["kind"] == models.Request.Kind.EVENT:
            asked = proposals.propose_event(self.viewer, character, event)
        else:
            asked = proposals.propose_entry(self.viewer, character, body["kind"], entry)
        return self.one(asked, status=201)


class Decision(RequestEndpoint):
    @extend_schema(request=DecisionSerializer)
    def post(self, request: Request, request_id: int) -> Response:
        self.viewer, asked = access.a_request(request, request_id)
        return self.one(decisions.decide(require_gm(self.viewer), asked, **self.read(DecisionSerializer)))


class Withdrawal(RequestEndpoint):
    @extend_schema(request=None)
    def post(self, request: Request, request_id: int) -> Response:
        self.viewer, asked = access.a_request(request, request_id)
        return self.one(decisions.withdraw(self.viewer, asked))
