from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import require_gm
from campaigns.rest.views import Endpoint
from characters.access import visible_by_id
from points import access, games, serializers
from points.games import Night


class GameEndpoint(Endpoint):
    serializer_class = serializers.GameSerializer


class Games(GameEndpoint):
    @extend_schema(responses=serializers.GameSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        games_shown = self.paginate_queryset(access.seat(request, campaign_id).campaign.games.all()) or []
        return self.get_paginated_response(self.get_serializer(Night.each_of(games_shown), many=True).data)

    @extend_schema(request=serializers.NewGameSerializer, responses={201: serializers.GameSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        gm, body = access.gm_seat(request, campaign_id), self.read(serializers.NewGameSerializer)
        game = games.record(gm, body.get("date", gm.campaign.today), visible_by_id(gm, body.get("characters", [])))
        return self.one(Night(game), status=201)


class OneGame(GameEndpoint):
    def get(self, request: Request, game_id: int) -> Response:
        return self.one(Night(access.game(request, game_id)[1]))

    @extend_schema(request=serializers.NewGameSerializer)
    def patch(self, request: Request, game_id: int) -> Response:
        """Corrects the date or who was present. No entry is lost."""
        viewer, game = access.game(request, game_id)
        gm, body = require_gm(viewer), self.read(serializers.NewGameSerializer)
        present = visible_by_id(gm, body["characters"]) if "characters" in body else None
        return self.one(Night(games.correct(gm, game, body.get("date"), present)))


class Claims(Endpoint):
    serializer_class = serializers.ClaimedSerializer

    @extend_schema(request=serializers.NewClaimSerializer, responses={201: serializers.ClaimedSerializer})
    def post(self, request: Request, game_id: int) -> Response:
        """Claims one fraction point."""
        viewer, game = access.game(request, game_id)
        body = self.read(serializers.NewClaimSerializer)
        (character,) = visible_by_id(viewer, [body["character"]])
        return self.one(games.claim(viewer, game, character, body["dice"] or ()), status=201)


class GameLuck(GameEndpoint):
    @extend_schema(request=serializers.LuckSerializer)
    def post(self, request: Request, game_id: int) -> Response:
        """Sets the luck that a character has left."""
        viewer, game = access.game(request, game_id)
        gm, body = require_gm(viewer), self.read(serializers.LuckSerializer)
        return self.one(Night(games.adjust(gm, game, visible_by_id(gm, [body["character"]])[0], body["luck"])))


class Awards(Endpoint):
    serializer_class = serializers.EntrySerializer

    @extend_schema(request=serializers.GameAwardSerializer, responses=serializers.EntrySerializer(many=True))
    def post(self, request: Request, game_id: int) -> Response:
        viewer, game = access.game(request, game_id)
        gm, body = require_gm(viewer), self.read(serializers.GameAwardSerializer)
        ids = body.pop("characters", [each.character_id for each in Night(game).present])
        return self.all(games.award(gm, game, visible_by_id(gm, ids), **body))
