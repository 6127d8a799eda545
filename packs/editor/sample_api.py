from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.rest.fields import Body, TextField
from packs import previews
from packs.editor import unsaved
from packs.editor.api import PackEndpoint
from packs.editor.game.api import KEYS
from packs.editor.samples import Sample, names_of
from packs.editor.serializers import PackEditSerializer


class UnsavedSerializer(Body):
    edit = PackEditSerializer(required=False, help_text="A change to try, as `edits/` takes it. It is not saved.")
    game = serializers.DictField(required=False, help_text=f"Or a change of the game. {KEYS}")


class SampleQuestionSerializer(UnsavedSerializer):
    formulas = serializers.ListField(child=TextField(), default=list, max_length=previews.MAX_EFFECTS)
    effects = serializers.ListField(child=TextField(), default=list, max_length=previews.MAX_EFFECTS)
    table = serializers.DictField(default=dict, help_text="A table, as a pack writes it, for the odds of its rows.")


class SampleLineSerializer(Body):
    text = serializers.CharField()
    is_refused = serializers.BooleanField()


class SampleAnswerSerializer(Body):
    numbers = serializers.DictField(child=serializers.IntegerField(), help_text="Its scores and figures.")
    names = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()), help_text="What may be typed, by kind."
    )
    formulas = SampleLineSerializer(many=True)
    effects = SampleLineSerializer(many=True)
    odds = serializers.ListField(child=serializers.FloatField(allow_null=True), help_text="From 0 to 1, for each row.")


class PackSample(PackEndpoint):
    serializer_class = SampleAnswerSerializer

    @extend_schema(request=SampleQuestionSerializer)
    def post(self, request: Request, campaign_id: int, method: str) -> Response:
        """What formulas, effects and a table come to for the sample character. Nothing is stored."""
        pack, body = self.open(), self.read(SampleQuestionSerializer)
        sample = Sample(pack.setting_with(pack.read(unsaved.asked_for(pack, body))))
        return self.one(
            {
                "numbers": sample.numbers,
                "names": names_of(sample.setting.vocabulary),
                "formulas": list(map(sample.formula, body["formulas"])),
                "effects": sample.effects(body["effects"]),
                "odds": sample.odds(body["table"]),
            }
        )
