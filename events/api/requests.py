from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import require_gm, seat
from campaigns.models import Membership
from campaigns.rest.views import Endpoint
from characters import access, models
from characters.models import Character
from events import decisions, proposals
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
        (character,) = access.visible_by_id(self.viewer, [body["character"]])
        return self.one(_ask(self.viewer, character, body), status=201)


def _ask(actor: Membership, character: Character, body: dict[str, Any]) -> models.Request:
    match body["kind"]:
        case "event":
            return proposals.propose_event(actor, character, body["event"])
        case "protege":
            return spending.ask_for_protege(actor, character, body["method"])
        case "spe" | "fraction" if "price" in body:
            return spending.ask_from_list(actor, character, find_price(actor, body["price"]), body["attribute"])
        case "spe" | "fraction":
            return spending.ask_in_words(actor, character, body["kind"], body["amount"], body["text"])
    return proposals.propose_entry(actor, character, body["kind"], body["entry"])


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
