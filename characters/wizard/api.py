from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat
from campaigns.ledger import Balances
from campaigns.rest.views import Endpoint
from characters import access
from characters.dossier import Dossier
from characters.models import Term
from characters.serializers import (
    ActionSerializer,
    AnswerSerializer,
    ChangeSerializer,
    CharacterSerializer,
    GivenAnswerSerializer,
    JournalSerializer,
    Offers,
    StartSerializer,
    TermSerializer,
    TextsSerializer,
    VersionSerializer,
)
from characters.sheet import play
from characters.wizard import services, starting
from packs import revisions
from rules.core.moves import Order


class CharacterEndpoint(Endpoint):
    serializer_class = CharacterSerializer


class Characters(CharacterEndpoint):
    @extend_schema(responses=CharacterSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        viewer = seat(request, campaign_id)
        current, balance = revisions.current(viewer.campaign), Balances(campaign_id).of
        return self.many(
            access.visible(viewer), each=lambda character: Dossier(character, current[character.method], balance)
        )

    @extend_schema(request=StartSerializer, responses={201: CharacterSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        return self.one(starting.start(seat(request, campaign_id), self.read(StartSerializer)["method"]), status=201)


class OneCharacter(CharacterEndpoint):
    def get(self, request: Request, character_id: int) -> Response:
        _, dossier = access.dossier(request, character_id)
        return self.one(dossier)

    @extend_schema(request=TextsSerializer)
    def patch(self, request: Request, character_id: int) -> Response:
        """Edits free text, private notes, or the player's wish for events, at any time."""
        viewer, character = access.character(request, character_id)
        body = self.read(TextsSerializer)
        dossier = services.rewrite(viewer, character, body["texts"])
        if "private_notes" in body:
            dossier = play.write_notes(viewer, character, body["private_notes"])
        return self.one(services.wish(viewer, character, body["appetite"]) if "appetite" in body else dossier)


class Steps(CharacterEndpoint):
    @extend_schema(request=AnswerSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """Answers the prompt."""
        viewer, character = access.character(request, character_id)
        body = self.read(AnswerSerializer)
        return self.one(services.take_step(viewer, character, body["version"], body["answer"], body["dice"] or ()))


class RollOn(CharacterEndpoint):
    @extend_schema(request=VersionSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """Rolls this step and each that follows it, until something else is asked. At most 50."""
        return self.one(services.roll_on(*access.character(request, character_id), **self.read(VersionSerializer)))


class Answers(Endpoint):
    serializer_class = GivenAnswerSerializer

    @extend_schema(operation_id="characters_answers_list", responses=GivenAnswerSerializer(many=True))
    def get(self, request: Request, character_id: int) -> Response:
        """The answers that can be changed now, and the steps that were left for later."""
        _, dossier = access.dossier(request, character_id)
        return self.all(dossier.answers)


class OneAnswer(CharacterEndpoint):
    def get(self, request: Request, character_id: int, step: str) -> Response:
        """The character with that step as its prompt. Nothing is changed."""
        _, dossier = access.dossier(request, character_id)
        return self.one(dossier.revisiting(step))

    @extend_schema(request=ChangeSerializer)
    def post(self, request: Request, character_id: int, step: str) -> Response:
        """Changes an earlier answer. Others that are no longer legal are asked again."""
        viewer, character = access.character(request, character_id)
        return self.one(services.change_answer(viewer, character, step=step, **self.read(ChangeSerializer)))


class Later(CharacterEndpoint):
    @extend_schema(request=VersionSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """Leaves for later a step whose prompt says `can_wait`."""
        return self.one(services.postpone(*access.character(request, character_id), **self.read(VersionSerializer)))


class Actions(CharacterEndpoint):
    @extend_schema(responses=Offers)
    def get(self, request: Request, character_id: int) -> Response:
        """What the character can do in play."""
        _, dossier = access.dossier(request, character_id)
        return Response(Offers(results=dossier.actions).model_dump(mode="json"))

    @extend_schema(request=ActionSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        viewer, character = access.character(request, character_id)
        body = self.read(ActionSerializer)
        action, faces, version = body.pop("action"), body.pop("dice") or (), body.pop("version", None)
        to = body.pop("to", None)
        return self.one(play.act(viewer, character, action, Order(**body), faces, version, to))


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
        viewer, character = access.character(request, character_id)
        with_secrets = access.may_see_secrets(viewer, character)
        return self.many(character.steps.to_read(), viewer=viewer, with_secrets=with_secrets)


class Timeline(Endpoint):
    serializer_class = TermSerializer

    @extend_schema(responses=TermSerializer(many=True))
    def get(self, request: Request, character_id: int) -> Response:
        _, character = access.character(request, character_id)
        return self.many(Term.objects.filter(step__character=character, step__undone=False))
