from typing import Any

from rest_framework import serializers

from campaigns.rest.fields import Body, TextField, WholeField, shaped_like
from events.dealing import Card
from events.desk import Waiting
from rules.checks import Check
from rules.events import Event
from rules.words import listing

MAX_LEVEL = 100

# For each ruling, the fields that it needs and then those that it may have.
RULINGS: dict[str, tuple[list[str], list[str]]] = {
    "skip": ([], []),
    "event": (["event"], []),
    "effects": (["effects"], []),
    "check": (["check"], []),
    "close": ([], ["text", "effects"]),
    "approve": ([], []),
    "return": ([], ["note"]),
    "reject": ([], ["note"]),
    "retire": ([], []),
    "level": (["level"], []),
}


class OptionalVersionSerializer(Body):
    version = WholeField(required=False, help_text="If given, the request is refused once the character has moved on.")


class RulingSerializer(OptionalVersionSerializer):
    ruling = serializers.ChoiceField(
        list(RULINGS), error_messages={"invalid_choice": f"Choose {listing(list(RULINGS), 'or')}."}
    )
    event = shaped_like(Event, required=False)
    effects = serializers.JSONField(required=False, help_text="A list of effects, as a pack writes them.")
    check = shaped_like(Check, required=False)
    text = TextField(required=False, allow_blank=True)
    note = TextField(required=False, allow_blank=True)
    level = WholeField(required=False, min_value=1, max_value=MAX_LEVEL)

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        needed, optional = RULINGS[given["ruling"]]
        if missing := [name for name in needed if name not in given]:
            raise serializers.ValidationError(f"The ruling “{given['ruling']}” needs “{missing[0]}”.")
        return {name: given[name] for name in ("ruling", "version", *needed, *optional) if name in given}


class CardSerializer(serializers.Serializer[Card]):
    deck = serializers.CharField()
    event = shaped_like(Event, source="event.as_json")


class WaitingSerializer(serializers.Serializer[Waiting]):
    kind = serializers.CharField(help_text="The step at which the character waits.")
    character = serializers.IntegerField(source="dossier.character.pk")
    version = serializers.IntegerField(source="dossier.character.version")
    since = serializers.DateTimeField()
    card = CardSerializer(allow_null=True, help_text="At a GM moment, the event that is ready to play.")


class DeskSerializer(Body):
    inbox = WaitingSerializer(many=True)
