from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.reference.games import games_of
from campaigns.rest.fields import Body
from campaigns.rest.views import Endpoint
from rules.reference import book


class ReferenceRuleSerializer(Body):
    text = serializers.CharField()
    is_ruling = serializers.BooleanField(help_text="Chargen's own reading, where the game is silent.")
    follows = serializers.ListField(child=serializers.CharField(), help_text="The house rules filled into it.")


class ReferenceExampleSerializer(Body):
    typed = serializers.CharField()
    meaning = serializers.CharField()


class ReferenceTopicSerializer(Body):
    id = serializers.CharField()
    title = serializers.CharField()
    steps = serializers.ListField(child=serializers.CharField(), help_text="Those that it explains.")
    rules = ReferenceRuleSerializer(many=True)
    examples = ReferenceExampleSerializer(many=True)


class ReferencePartSerializer(Body):
    id = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    topics = ReferenceTopicSerializer(many=True)


class Reference(Endpoint):
    serializer_class = ReferencePartSerializer

    @extend_schema(responses=ReferencePartSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        """The rules, with this campaign's house rules filled in."""
        campaign = access.seat(request, campaign_id).campaign
        return self.all(book.parts(campaign.house_rules, games_of(campaign)))
