from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.rest.views import Endpoint
from characters.access import dossier as find_dossier
from characters.access import require_player_or_gm, visible_by_id
from characters.journal.reading import JournalRecord
from characters.serializers import CharacterSerializer
from events import planning, previews, serializers
from events.desk import Desk
from events.review import Review


class CampaignDesk(Endpoint):
    serializer_class = serializers.DeskSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        """All that waits for the GM, longest wait first."""
        return self.one(Desk(access.gm_seat(request, campaign_id)))


class SkipAll(Endpoint):
    serializer_class = CharacterSerializer

    @extend_schema(request=None, responses=CharacterSerializer(many=True))
    def post(self, request: Request, campaign_id: int) -> Response:
        """Skips every GM moment at which someone waits."""
        return self.all(planning.skip_all(access.seat(request, campaign_id)))


class SharedEvent(Endpoint):
    serializer_class = CharacterSerializer

    @extend_schema(request=serializers.SharedEventSerializer, responses=CharacterSerializer(many=True))
    def post(self, request: Request, campaign_id: int) -> Response:
        """Plays one event to several characters, or to none if any must refuse it."""
        gm, body = access.gm_seat(request, campaign_id), self.read(serializers.SharedEventSerializer)
        return self.all(planning.play_together(gm, visible_by_id(gm, body["characters"]), body["event"]))


class DeckEvents(Endpoint):
    @extend_schema(request=serializers.DeckEventSerializer, responses={204: None})
    def post(self, request: Request, campaign_id: int, method: str) -> Response:
        """Saves an event to a deck, in place of any there with the same title."""
        planning.save_to_deck(
            access.gm_seat(request, campaign_id), method, **self.read(serializers.DeckEventSerializer)
        )
        return Response(status=204)


class CharacterReview(Endpoint):
    serializer_class = serializers.ReviewSerializer

    def get(self, request: Request, character_id: int) -> Response:
        """What only a GM sees of a character."""
        viewer, dossier = find_dossier(request, character_id)
        access.require_gm(viewer)
        return self.one(Review(JournalRecord(dossier)))


class Previews(Endpoint):
    serializer_class = serializers.PreviewsSerializer

    @extend_schema(request=serializers.TrialSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """What effects would do to this character, and its odds on a check. Nothing is changed."""
        viewer, dossier = find_dossier(request, character_id)
        require_player_or_gm(viewer, dossier.character)
        body = self.read(serializers.TrialSerializer)
        check = previews.of_check(dossier, body["check"]) if "check" in body else None
        return self.one({"effects": previews.of_effects(dossier, body["effects"]), "check": check})
