from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat
from campaigns.rest.views import Endpoint
from characters import access, services
from characters.dossier import Dossier
from characters.models import Term
from characters.serializers import (
    AnswerSerializer,
    CharacterSerializer,
    JournalSerializer,
    StartSerializer,
    TermSerializer,
    TextsSerializer,
    VersionSerializer,
)
from packs import revisions


class CharacterEndpoint(Endpoint):
    serializer_class = CharacterSerializer


class Characters(CharacterEndpoint):
    @extend_schema(responses=CharacterSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        viewer = seat(request, campaign_id)
        current = revisions.current(viewer.campaign)
        return self.many(access.visible(viewer), each=lambda character: Dossier(character, current))

    @extend_schema(request=StartSerializer, responses={201: CharacterSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        return self.one(services.start(seat(request, campaign_id), self.read(StartSerializer)["method"]), status=201)


class OneCharacter(CharacterEndpoint):
    def get(self, request: Request, character_id: int) -> Response:
        _, character = access.character(request, character_id)
        return self.one(Dossier.open(character))

    @extend_schema(request=TextsSerializer)
    def patch(self, request: Request, character_id: int) -> Response:
        """Edits free text, or the player's wish for events, at any time."""
        viewer, character = access.character(request, character_id)
        body = self.read(TextsSerializer)
        dossier = services.rewrite(viewer, character, body["texts"])
        return self.one(services.wish(viewer, character, body["appetite"]) if "appetite" in body else dossier)


class Steps(CharacterEndpoint):
    @extend_schema(request=AnswerSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """Answers the prompt."""
        viewer, character = access.character(request, character_id)
        body = self.read(AnswerSerializer)
        return self.one(services.take_step(viewer, character, body["version"], body["answer"], body["dice"] or ()))


class Back(CharacterEndpoint):
    @extend_schema(request=VersionSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """Undoes the last choice, but never a roll, a draw or a ruling."""
        return self.one(services.back(*access.character(request, character_id), **self.read(VersionSerializer)))


class Discard(CharacterEndpoint):
    @extend_schema(request=VersionSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        return self.one(services.discard(*access.character(request, character_id), **self.read(VersionSerializer)))


class Journal(Endpoint):
    serializer_class = JournalSerializer

    @extend_schema(responses=JournalSerializer(many=True))
    def get(self, request: Request, character_id: int) -> Response:
        _, character = access.character(request, character_id)
        return self.many(character.steps.to_read())


class Timeline(Endpoint):
    serializer_class = TermSerializer

    @extend_schema(responses=TermSerializer(many=True))
    def get(self, request: Request, character_id: int) -> Response:
        _, character = access.character(request, character_id)
        return self.many(Term.objects.filter(step__character=character, step__undone=False))
