import secrets
from typing import Any

from rest_framework import serializers

from campaigns.rest.fields import AnyJson, Body, NameField, WholeField
from characters.trial import MOST_MOVES, Move, Trial
from packs.editor.open_pack import OpenPack
from packs.editor.sample_api import UnsavedSerializer
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import listing
from rules.schema.pack import Pack


def new_seed() -> int:
    return secrets.randbelow(limits.AMOUNT)


class TrialMoveSerializer(Body):
    step = NameField(help_text="That of the prompt which it answers.")
    answer = AnyJson(help_text="As the kind of prompt asks.")
    dice = serializers.ListField(child=WholeField(), default=list, max_length=limits.LIST, help_text="Typed faces.")


class PlayedSerializer(Body):
    """All that there is of a throw-away character. A page keeps it in a hidden field."""

    method = NameField(default="", allow_blank=True, help_text="For a pack that several share, such as `full`.")
    seed = WholeField(default=new_seed, min_value=0, max_value=limits.AMOUNT, help_text="It decides every roll.")
    moves = serializers.ListField(child=TrialMoveSerializer(), default=list, max_length=MOST_MOVES)


class TrialRequestSerializer(UnsavedSerializer, PlayedSerializer):
    finish = serializers.BooleanField(default=False, help_text="After the moves, a bot plays on to the end.")
    until = NameField(default="", allow_blank=True, help_text="Or to the table, chapter or option of this name.")


class PackTrialSerializer(PlayedSerializer):
    stopped = serializers.CharField(help_text="Why the next of the moves that were sent was not taken. Else empty.")
    prompt = serializers.DictField(allow_null=True, help_text="Null once the character is finished or dead.")
    lines = serializers.ListField(child=serializers.CharField(), help_text="What the last move did.")
    sheet = serializers.DictField()


def begin(pack: OpenPack, content: Pack, played: dict[str, Any]) -> Trial:
    methods = {method.name: method for method in pack.methods}
    name = played["method"] or next(iter(methods))
    if name not in methods:
        raise RuleError(f"This pack is played by {listing(list(methods), 'or')}.", field="method")
    return Trial(methods[name], content, pack.gm.campaign.house_rules, played["seed"])


def moves_in(played: dict[str, Any]) -> list[Move]:
    return [Move(**move) for move in played["moves"]]


def as_played(trial: Trial) -> dict[str, Any]:
    return {"method": trial.setting.method.name, "seed": trial.seed, "moves": list(map(vars, trial.moves))}
