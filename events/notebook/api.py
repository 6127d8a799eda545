from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import gm_seat, require_gm
from campaigns.rest.fields import Body, TextField
from campaigns.rest.views import Endpoint
from characters import access
from events import notebook
from events.notebook.gathering import KINDS


class TickSerializer(Body):
    used = serializers.BooleanField()


class NotebookLineSerializer(TickSerializer):
    id = serializers.CharField()
    kind = serializers.CharField(help_text=f"One of: {', '.join(KINDS)}.")
    text = serializers.CharField()
    character = serializers.IntegerField(source="character.pk")
    age = serializers.IntegerField(allow_null=True)
    origin = serializers.CharField(help_text="The event or career that brought it.")


class GmNotesSerializer(Body):
    text = TextField(allow_blank=True)


class Lines(Endpoint):
    serializer_class = NotebookLineSerializer

    @extend_schema(operation_id="campaigns_notebook_list", responses=NotebookLineSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        """Each ally, contact, rival, enemy, secret and played event's `gm_note`."""
        return self.all(notebook.Notebook(gm_seat(request, campaign_id)).lines)


class OneLine(Endpoint):
    serializer_class = NotebookLineSerializer

    @extend_schema(request=TickSerializer)
    def patch(self, request: Request, campaign_id: int, line_id: str) -> Response:
        """Ticks a line as used, or takes the tick away."""
        return self.one(notebook.tick(gm_seat(request, campaign_id), line_id, **self.read(TickSerializer)))


class CampaignNotes(Endpoint):
    serializer_class = GmNotesSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        """The GMs' free notes on the campaign."""
        return self.one({"text": notebook.notes_on(gm_seat(request, campaign_id), None)})

    def put(self, request: Request, campaign_id: int) -> Response:
        notebook.write(gm_seat(request, campaign_id), None, **self.read(GmNotesSerializer))
        return self.get(request, campaign_id)


class CharacterNotes(Endpoint):
    serializer_class = GmNotesSerializer

    def get(self, request: Request, character_id: int) -> Response:
        """The GMs' free notes on this character."""
        return self.one({"text": notebook.notes_on(*access.character(request, character_id))})

    def put(self, request: Request, character_id: int) -> Response:
        viewer, character = access.character(request, character_id)
        notebook.write(require_gm(viewer), character, **self.read(GmNotesSerializer))
        return self.get(request, character_id)
