from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from characters.trial import serializers
from packs.editor import unsaved
from packs.editor.api import PackEndpoint
from rules.core import engine
from rules.snapshots import to_json


class PackTrial(PackEndpoint):
    serializer_class = serializers.PackTrialSerializer

    @extend_schema(request=serializers.TrialRequestSerializer)
    def post(self, request: Request, campaign_id: int, method: str) -> Response:
        """Plays a throw-away character through an unsaved change. To go on, send its seed and moves, and one more."""
        pack, body = self.open(), self.read(serializers.TrialRequestSerializer)
        trial = serializers.begin(pack, pack.read(unsaved.asked_for(pack, body)), body)
        stopped = trial.replay(serializers.moves_in(body))
        if not stopped and (body["finish"] or body["until"]):
            trial.play_on(lambda played: bool(body["until"]) and played.meets(body["until"]))
        seen = {
            "stopped": stopped,
            "prompt": to_json(prompt) if (prompt := trial.prompt) else None,
            "lines": [line.text for turn in trial.latest for line in turn.lines],
            "sheet": engine.numbers(trial.state, trial.setting, trial.texts),
        }
        return self.one(serializers.as_played(trial) | seen)
