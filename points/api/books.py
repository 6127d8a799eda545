from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat, require_gm
from campaigns.rest.views import Endpoint
from campaigns.seats import seating
from characters.access import character as find_character
from characters.access import visible_by_id
from characters.dossier import Dossier
from characters.wizard import starting
from characters.wizard.api import CharacterEndpoint
from points import access, bookkeeping, prices, serializers, spending
from points.standing import Books


class PlayerEndpoint(Endpoint):
    serializer_class = serializers.PlayerSerializer


class Players(PlayerEndpoint):
    @extend_schema(responses=serializers.PlayerSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.all(Books(access.seat(request, campaign_id).campaign).players)

    @extend_schema(request=serializers.NewPlayerSerializer, responses={201: serializers.PlayerSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        """Adds a player by name alone. An invite for their seat lets them claim it later."""
        gm = access.gm_seat(request, campaign_id)
        player = bookkeeping.add_player(gm, **self.read(serializers.NewPlayerSerializer))
        return self.one(Books(gm.campaign).of(player), status=201)


class Player(PlayerEndpoint):
    @extend_schema(request=serializers.FactsSerializer)
    def patch(self, request: Request, campaign_id: int, username: str) -> Response:
        gm = access.gm_seat(request, campaign_id)
        return self.one(
            Books(gm.campaign).of(bookkeeping.set_facts(gm, username, **self.read(serializers.FactsSerializer)))
        )


class Exchange(PlayerEndpoint):
    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: int, username: str) -> Response:
        """Exchanges fraction points for 1 SPE."""
        viewer = access.seat(request, campaign_id)
        return self.one(
            Books(viewer.campaign).of(spending.exchange(viewer, seating.find_member(viewer.campaign, username)))
        )


class Takings(Endpoint):
    serializer_class = serializers.TakingsSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        return self.one(Books(access.seat(request, campaign_id).campaign).takings)


class Ledger(Endpoint):
    serializer_class = serializers.EntrySerializer

    @extend_schema(parameters=[serializers.EntryFilterSerializer], responses=serializers.EntrySerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.many(
            bookkeeping.entries(access.seat(request, campaign_id), **self.read(serializers.EntryFilterSerializer))
        )

    @extend_schema(request=serializers.NewEntrySerializer, responses={201: serializers.EntrySerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        gm, body = access.gm_seat(request, campaign_id), self.read(serializers.NewEntrySerializer)
        player = seating.find_member(gm.campaign, body["player"]) if body["player"] else None
        character = visible_by_id(gm, [body["character"]])[0] if body["character"] else None
        entry = bookkeeping.award(
            gm, body["currency"], body["amount"], body["reason"], player=player, character=character, on=body["date"]
        )
        return self.one(entry, status=201)


class Reversal(Endpoint):
    serializer_class = serializers.EntrySerializer

    @extend_schema(request=serializers.ReversalSerializer, responses={201: serializers.EntrySerializer})
    def post(self, request: Request, entry_id: int) -> Response:
        viewer, entry = access.entry(request, entry_id)
        return self.one(
            bookkeeping.reverse(require_gm(viewer), entry, **self.read(serializers.ReversalSerializer)), status=201
        )


class Prices(Endpoint):
    serializer_class = serializers.PriceSerializer

    @extend_schema(responses=serializers.PriceSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        viewer = access.seat(request, campaign_id)
        return self.many(viewer.campaign.prices.all(), is_for_a_player=not viewer.is_gm)

    @extend_schema(responses={201: serializers.PriceSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        return self.one(
            prices.save(access.gm_seat(request, campaign_id), **self.read(serializers.PriceSerializer)), status=201
        )


class OnePrice(Endpoint):
    serializer_class = serializers.PriceSerializer

    def put(self, request: Request, campaign_id: int, price_id: int) -> Response:
        gm = access.gm_seat(request, campaign_id)
        return self.one(prices.save(gm, access.price(gm, price_id), **self.read(serializers.PriceSerializer)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: int, price_id: int) -> Response:
        gm = access.gm_seat(request, campaign_id)
        prices.remove(gm, access.price(gm, price_id))
        return Response(status=204)


class Entered(CharacterEndpoint):
    @extend_schema(request=serializers.EnteredSerializer, responses={201: CharacterEndpoint.serializer_class})
    def post(self, request: Request, campaign_id: int) -> Response:
        """Enters a character that was made before Chargen."""
        gm, body = gm_seat(request, campaign_id), self.read(serializers.EnteredSerializer)
        return self.one(starting.enter(gm, seating.find_member(gm.campaign, body.pop("player")), **body), status=201)


class Benefits(CharacterEndpoint):
    @extend_schema(request=serializers.BenefitsSerializer)
    def put(self, request: Request, character_id: int) -> Response:
        """Notes what else a protégé gets."""
        viewer, protege = find_character(request, character_id)
        noted = bookkeeping.note_benefits(require_gm(viewer), protege, **self.read(serializers.BenefitsSerializer))
        return self.one(Dossier.open(noted))
