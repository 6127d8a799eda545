from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.rest.fields import Body, id_field
from characters.dossier import Dossier
from events import updating
from packs.editor.api import PackEndpoint
from packs.editor.serializers import SeenSerializer
from rules.notation import limits


class DifferenceSerializer(Body):
    name = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class BehindSerializer(Body):
    id = serializers.IntegerField(source="dossier.character.pk")
    name = serializers.CharField(source="dossier.character.name")
    attributes = serializers.DictField(
        source="scores", help_text="The new ones, with the scores that `numbers` assume."
    )
    numbers = DifferenceSerializer(many=True, source="differences")
    obstacle = serializers.CharField(help_text="Why it cannot be updated yet. Otherwise empty.")


class AllBehindSerializer(Body):
    revision = serializers.IntegerField()
    characters = BehindSerializer(many=True)


class OneUpdateSerializer(Body):
    id = id_field()
    attributes = serializers.DictField(default=dict, help_text="A score for each attribute that is new to it, by slot.")


class UpdatesSerializer(SeenSerializer):
    characters = serializers.ListField(child=OneUpdateSerializer(), min_length=1, max_length=limits.LIST)


class Behind(PackEndpoint):
    serializer_class = AllBehindSerializer

    def get(self, request: Request, campaign_id: int, method: str) -> Response:
        """The characters that keep an older game, with each number before and after an update."""
        pack = self.open()
        behind = Dossier.open_behind(pack.gm.campaign, pack.method.name)
        return self.one({"revision": pack.revision, "characters": list(map(updating.Behind.of, behind))})

    @extend_schema(request=UpdatesSerializer)
    def post(self, request: Request, campaign_id: int, method: str) -> Response:
        """Updates them all or, if one is refused, none. Answers with those that are still behind."""
        pack, body = self.open(), self.read(UpdatesSerializer)
        scores = {each["id"]: each["attributes"] for each in body["characters"]}
        updating.update_together(pack, scores, body.get("revision"))
        return self.get(request, campaign_id, method)
