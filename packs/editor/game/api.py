from collections.abc import Sequence

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.rest.fields import Body, warnings_field
from packs.editor import game
from packs.editor.api import PackEndpoint
from packs.editor.serializers import SeenSerializer

KEYS = "Keys of `game`. Null takes one out. An attribute or figure with `formerly` is renamed throughout the pack."


class GameChangeSerializer(SeenSerializer):
    game = serializers.DictField(help_text=KEYS)


class PackGameSerializer(Body):
    revision = serializers.IntegerField()
    in_force = serializers.DictField(help_text="Every key, with the method's and the house rules' values filled in.")
    written = serializers.DictField(help_text="The keys that the pack itself has.")
    behind = serializers.ListField(child=serializers.IntegerField(), help_text="Characters that keep an older game.")
    warnings = warnings_field()


class PackGame(PackEndpoint):
    serializer_class = PackGameSerializer

    def get(self, request: Request, campaign_id: int, method: str) -> Response:
        """The game that a character who begins now plays."""
        return self._game()

    @extend_schema(request=GameChangeSerializer)
    def post(self, request: Request, campaign_id: int, method: str) -> Response:
        """Writes the given keys, and leaves the others as they are."""
        pack, body = self.open(), self.read(GameChangeSerializer)
        warnings: list[str] = []
        game.change(pack, body["game"], body.get("revision"), warnings)
        return self._game(warnings)

    def _game(self, warnings: Sequence[str] = ()) -> Response:
        pack = self.open()
        keys = {"in_force": game.in_force(pack), "written": game.written(pack)}
        behind = [character.pk for character in pack.behind]
        return self.one({"revision": pack.revision, **keys, "behind": behind, "warnings": warnings})
