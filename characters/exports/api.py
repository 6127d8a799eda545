from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat, seat
from campaigns.heavy.lane import heavy
from campaigns.rest.parsers import BytesParser
from campaigns.rest.views import FileEndpoint
from campaigns.seats import seating
from characters import access
from characters.exports import archive, formats, importing, pdf
from characters.journal.reading import JournalRecord
from characters.serializers import CharacterSerializer
from characters.wizard.api import CharacterEndpoint

A_PDF = {(200, formats.PDF): OpenApiTypes.BINARY}
A_TEXT = {(200, each.media_type.partition(";")[0]): OpenApiTypes.STR for each in formats.TEXT_FORMATS.values()}
A_FILE = A_PDF | A_TEXT | {(200, formats.JSON): OpenApiTypes.OBJECT}
PAPER = OpenApiParameter("paper", enum=list(pdf.PAPERS), description="For a PDF. The default is A4.")
SECRETS = OpenApiParameter("secrets", enum=["yes", "no"], description="With `no`, your own secrets are left out too.")


def _one_of(kinds: tuple[str, ...]) -> OpenApiParameter:
    return OpenApiParameter("format_name", location=OpenApiParameter.PATH, enum=list(kinds))


@heavy("GET")
class Export(FileEndpoint):
    @extend_schema(parameters=[_one_of(formats.FORMATS), PAPER, SECRETS], responses=A_FILE)
    def get(self, request: Request, character_id: int, format_name: str) -> HttpResponse:
        record = formats.record_for(*access.dossier(request, character_id), request.query_params.get("secrets", ""))
        return formats.of_character(record, format_name, request.query_params.get("paper", "")).download()


class EntryExport(FileEndpoint):
    @extend_schema(parameters=[_one_of(tuple(formats.TEXT_FORMATS))], responses=A_TEXT)
    def get(self, request: Request, character_id: int, number: int, format_name: str) -> HttpResponse:
        """One roll or other entry of the journal. For the entry that began an event, the whole event."""
        _, dossier = access.dossier(request, character_id)
        return formats.of_entry(JournalRecord(dossier), number, format_name).download()


@heavy("GET")
class PartyExport(FileEndpoint):
    @extend_schema(parameters=[PAPER], responses=A_PDF)
    def get(self, request: Request, campaign_id: int) -> HttpResponse:
        return formats.of_party(seat(request, campaign_id), request.query_params.get("paper", "")).download()


class ArchiveParser(BytesParser):
    media_type = "application/json"
    max_bytes = archive.MAX_BYTES

    def read(self, raw: bytes) -> object:
        return archive.parse(raw)


@heavy("POST")
class Import(CharacterEndpoint):
    parser_classes = [ArchiveParser]
    limits_its_own_body = True

    @extend_schema(request=OpenApiTypes.OBJECT, responses={201: CharacterSerializer})
    def post(self, request: Request, campaign_id: int, username: str) -> Response:
        """The body is a character's JSON export. It becomes this player's."""
        gm = gm_seat(request, campaign_id)
        player = seating.find_member(gm.campaign, username)
        return self.one(importing.import_character(gm, player, request.data), status=201)
