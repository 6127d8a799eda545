"""Where each number on a sheet came from."""

from drf_spectacular.utils import extend_schema
from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.rest.views import Endpoint
from characters import access
from characters.exports import document
from characters.journal.reading import JournalRecord
from rules.core.sheets import Entry, Pool, Section


class Sums(BaseModel):
    """Each entry's `parts` add up to its value, and each pool's to its maximum."""

    attributes: tuple[Entry, ...]
    vitals: tuple[Entry, ...]
    pools: tuple[Pool, ...]
    rolls: tuple[Section, ...]
    history: Section
    tallies: tuple[Entry, ...]
    story: tuple[document.Passage, ...]


class FullSheet(Endpoint):
    @extend_schema(responses=Sums)
    def get(self, request: Request, character_id: int) -> Response:
        """Where each number came from, and the life story."""
        _, dossier = access.dossier(request, character_id)
        told = document.of(JournalRecord(dossier))
        return Response(Sums.model_validate(told, from_attributes=True).model_dump(mode="json"))
