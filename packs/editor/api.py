from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.heavy import work
from campaigns.heavy.lane import heavy
from campaigns.rest.parsers import CharsetSerializer, charset_of
from campaigns.rest.views import Endpoint
from packs import exports, files, revisions
from packs.editor import changes, previews, serializers, services
from packs.editor.edits import Edit
from packs.editor.nodes import as_node
from packs.editor.open_pack import OpenPack
from packs.editor.parts import parts
from packs.editor.pastes import Paste
from packs.editor.views.files import download
from packs.parsers import JsonPackParser, YamlPackParser
from rules.snapshots import to_json


class PackEndpoint(Endpoint):
    def open(self) -> OpenPack:
        return OpenPack.of(access.gm_seat(self.request, self.kwargs["campaign_id"]), self.kwargs["method"])


@heavy("PUT")
class CampaignPack(Endpoint):
    parser_classes = [JsonPackParser, YamlPackParser]

    @extend_schema(responses=serializers.AnyPack)
    def get(self, request: Request, campaign_id: int, method: str) -> Response:
        campaign = access.gm_seat(request, campaign_id).campaign
        return Response(revisions.as_json(revisions.pack_of(campaign, revisions.method_named(method).name)))

    @extend_schema(
        request=serializers.AnyPack,
        responses=serializers.AnyPack,
        parameters=[serializers.SeenSerializer, CharsetSerializer],
    )
    def put(self, request: Request, campaign_id: int, method: str) -> Response:
        """Replaces the whole pack. Characters keep what they have. `Chargen-Warnings` counts its warnings."""
        gm, kind = access.gm_seat(request, campaign_id), revisions.method_named(method)
        seen = serializers.SeenSerializer(data=request.query_params)
        seen.is_valid(raise_exception=True)
        warnings: list[str] = []
        charset = charset_of(request)
        request.parser_context |= {"charset": charset, "warnings": warnings}
        with work.turn, files.naming_lines(request.body, charset=charset):
            data = request.data if request.body else files.read(b"")
            pack = services.replace_pack(gm, kind, data, **seen.validated_data, warnings=warnings)
        return Response(revisions.as_json(pack), headers={"Chargen-Warnings": str(len(warnings))})


class PackSchema(Endpoint):
    authentication_classes = []
    permission_classes = [AllowAny]

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, method: str) -> Response:
        """The JSON Schema of a pack file. It needs no token, so that a text editor can fetch it."""
        return Response(exports.schema(revisions.method_named(method).pack_type))


class PackEntry(PackEndpoint):
    serializer_class = serializers.PackEntrySerializer

    @extend_schema(parameters=[serializers.PathSerializer])
    def get(self, request: Request, campaign_id: int, method: str) -> Response:
        """One entry: how a player would see it, and what uses it."""
        pack = self.open()
        node = as_node(pack.tree().at(self.read(serializers.PathSerializer)["path"]))
        shown, removal = pack.preview(Edit("save", node.path, node.own)), services.Removal.of(pack, node)
        checks = (key for key, part in parts(node.model).items() if part.kind == "check" and key in node.data)
        return self.one(
            {
                "revision": pack.revision,
                "path": node.path,
                "content": node.data,
                "preview": shown and to_json(shown),
                "odds": {key: previews.of_check(pack.setting, node.data[key]).text for key in checks},
                "removal": removal,
                "characters": [each.pk for each in removal.characters],
            }
        )


class PackEdits(PackEndpoint):
    serializer_class = serializers.PackEditReplySerializer

    @extend_schema(request=serializers.PackEditSerializer)
    def post(self, request: Request, campaign_id: int, method: str) -> Response:
        """Makes one edit. A `save` replaces all of an entry but its lists, and follows a rename through."""
        pack, body = self.open(), self.read(serializers.PackEditSerializer)
        edit, revision = serializers.PackEditSerializer.as_edit(body), body.get("revision")
        if edit.action == "paste":
            return self._paste(Paste(pack, edit.path, edit.text, body["add_skills"], revision), preview=body["preview"])
        warnings: list[str] = []
        location = services.edit(pack, edit, revision, warnings)
        return self.one({"revision": self.open().revision, "path": "/".join(map(str, location)), "warnings": warnings})

    def _paste(self, paste: Paste, *, preview: bool) -> Response:
        if not preview:
            paste.carry_out()
        return self.one(
            {
                "revision": self.open().revision,
                "path": paste.target.path,
                "warnings": paste.warnings,
                "entries": paste.reading.entries,
                "left_over": paste.reading.left_over,
                "unknown_skills": paste.reading.unknown_skills,
                "problems": paste.problems,
            }
        )


@heavy("POST")
class PackImports(PackEndpoint):
    serializer_class = serializers.PackChangesSerializer

    @extend_schema(request=serializers.PackImportSerializer)
    def post(self, request: Request, campaign_id: int, method: str) -> Response:
        """Replaces the pack or merges a part into it, and says what changed."""
        pack, body = self.open(), self.read(serializers.PackImportSerializer)
        text = services.source_text(pack, body["copy"]) if body["copy"] else body["text"]
        reading = services.Import.read(pack, text.encode(), merge=body["merge"], into=body["into"])
        if not body["preview"]:
            reading.carry_out(body.get("revision"))
        return self.one({"revision": self.open().revision, "changes": reading.changes, "warnings": reading.warnings})


class PackExport(PackEndpoint):
    @extend_schema(
        parameters=[serializers.PathSerializer],
        responses={(200, each): OpenApiTypes.BINARY for each in exports.MEDIA_TYPES.values()},
    )
    def get(self, request: Request, campaign_id: int, method: str, file_type: str) -> HttpResponse:
        """The pack or a part of it, as `yaml` or `json`."""
        return download(request, self.open(), self.read(serializers.PathSerializer)["path"], file_type)


class PackRevisions(PackEndpoint):
    serializer_class = serializers.PackRevisionSerializer

    @extend_schema(responses=serializers.PackRevisionSerializer(many=True))
    def get(self, request: Request, campaign_id: int, method: str) -> Response:
        """Newest first."""
        return self.many(self.open().history)


class PackRestoration(PackEndpoint):
    serializer_class = serializers.PackChangesSerializer

    def get(self, request: Request, campaign_id: int, method: str, revision_id: int) -> Response:
        """What restoring this revision would change."""
        pack = self.open()
        return self.one({"revision": pack.revision, "changes": services.restoring(pack, revision_id)})

    @extend_schema(request=serializers.SeenSerializer)
    def post(self, request: Request, campaign_id: int, method: str, revision_id: int) -> Response:
        """Saves this revision again as the newest."""
        pack = self.open()
        services.restore(pack, revision_id, **self.read(serializers.SeenSerializer))
        now = self.open()
        return self.one({"revision": now.revision, "changes": changes.between(pack.content, now.content)})
