from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat, require_gm
from campaigns.rest.fields import Body, NameField, WholeField
from campaigns.seats import seating
from characters import access
from characters.party import npcs
from characters.serializers import CharacterSerializer
from characters.wizard.api import CharacterEndpoint


class NewNpcsSerializer(Body):
    method = serializers.CharField()
    count = WholeField(min_value=1, max_value=npcs.MOST_AT_ONCE, default=1)
    career = NameField(default="", allow_blank=True, help_text="Each of them serves in it.")


class HandOverSerializer(Body):
    player = NameField()


class Npcs(CharacterEndpoint):
    @extend_schema(request=NewNpcsSerializer, responses={201: CharacterSerializer(many=True)})
    def post(self, request: Request, campaign_id: int) -> Response:
        """Makes finished characters for the GM, hidden from the players."""
        response = self.all(npcs.make(gm_seat(request, campaign_id), **self.read(NewNpcsSerializer)))
        response.status_code = 201
        return response


class Show(CharacterEndpoint):
    @extend_schema(request=None)
    def post(self, request: Request, character_id: int) -> Response:
        """Lets the players see an NPC, for good."""
        return self.one(npcs.show(*access.character(request, character_id)))


class HandOver(CharacterEndpoint):
    @extend_schema(request=HandOverSerializer)
    def post(self, request: Request, character_id: int) -> Response:
        """Gives an NPC to a player as a ready-made character."""
        viewer, character = access.character(request, character_id)
        player = seating.find_member(require_gm(viewer).campaign, self.read(HandOverSerializer)["player"])
        return self.one(npcs.hand_over(viewer, character, player))
