from collections.abc import Callable
from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.rest.views import Endpoint
from characters.access import character as find_character
from characters.access import dossier as find_dossier
from characters.dossier import Dossier
from characters.journal import undoing
from characters.serializers import Offers
from characters.wizard.api import CharacterEndpoint
from events import dealing, planning, rulings
from events.serializers import CardSerializer, OptionalVersionSerializer, RuledSerializer, RulingSerializer

SERVICES: dict[str, Callable[..., Dossier]] = {
    "skip": rulings.skip,
    "event": rulings.play,
    "effects": rulings.give,
    "check": rulings.call_for_check,
    "close": rulings.close,
    "withdraw": undoing.withdraw,
    "prepare": planning.prepare,
    "unprepare": planning.unprepare,
    "automatic": planning.set_automatic,
    "rewind": undoing.rewind,
    "approve": rulings.approve,
    "return": rulings.send_back,
    "reject": rulings.reject,
    "retire": rulings.retire,
    "level": rulings.set_level,
    "die": rulings.die,
    "update": rulings.update,
    "drop_effects": rulings.drop_effects,
}


class Rulings(CharacterEndpoint):
    @extend_schema(responses=Offers)
    def get(self, request: Request, character_id: int) -> Response:
        """The rulings that this character's method adds, with the names that each may take."""
        viewer, dossier = find_dossier(request, character_id)
        access.require_gm(viewer)
        return Response(Offers(results=dossier.own_rulings).model_dump(mode="json"))

    @extend_schema(request=RulingSerializer, responses=RuledSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        viewer, character = find_character(request, character_id)
        gm, body = access.require_gm(viewer), self.read(RulingSerializer)
        ruling = body.pop("ruling")
        service = SERVICES.get(ruling, partial(rulings.make_own, ruling=ruling))
        dossier = service(gm, character, **body)
        response = self.one(dossier)
        response.data["warnings"] = rulings.warnings(dossier, body)
        return response


class Draw(Endpoint):
    serializer_class = CardSerializer

    @extend_schema(request=OptionalVersionSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """Draws an event from the decks that fit, for the GM's eyes only. The ruling `event` plays it."""
        return self.one(dealing.draw(*find_character(request, character_id), **self.read(OptionalVersionSerializer)))
