from typing import Any

from rest_framework import serializers

from campaigns.rest.fields import (
    Body,
    ChoiceField,
    NameField,
    TextField,
    WholeField,
    id_field,
    shaped_like,
    warnings_field,
)
from characters.access import may_act
from characters.models import Request, request_kinds
from characters.serializers import CharacterSerializer, JournalSerializer
from events.dealing import Card
from events.desk import Waiting
from events.models import Message
from events.review import Review
from rules.methods import METHODS
from rules.notation import limits
from rules.schema.checks import Check
from rules.schema.events import Event

# For each ruling, the fields that it needs and then those that it may have.
RULINGS: dict[str, tuple[list[str], list[str]]] = {
    "skip": ([], []),
    "event": (["event"], []),
    "effects": (["effects"], []),
    "check": (["check"], []),
    "close": ([], ["text", "effects"]),
    "withdraw": ([], []),
    "prepare": (["event"], []),
    "unprepare": (["title"], []),
    "automatic": (["automatic"], []),
    "rewind": (["number"], []),
    "approve": ([], ["note"]),
    "return": ([], ["note"]),
    "reject": ([], ["note"]),
    "retire": ([], []),
    "level": (["level"], []),
    "die": ([], ["note"]),
    "update": ([], ["attributes"]),
    "drop_effects": ([], []),
    **{move.name: (["name"], []) for method in METHODS.values() for move in method.rulings},
}


class OptionalVersionSerializer(Body):
    version = WholeField(required=False, help_text="If given, the request is refused once the character has moved on.")


class RulingSerializer(OptionalVersionSerializer):
    ruling = ChoiceField(list(RULINGS))
    event = shaped_like(Event, required=False)
    effects = serializers.JSONField(required=False, help_text="A list of effects, as a pack writes them.")
    check = shaped_like(Check, required=False)
    text = TextField(required=False, allow_blank=True)
    note = TextField(required=False, allow_blank=True)
    title = NameField(required=False, help_text="Of a prepared event.")
    name = NameField(required=False, help_text="Of the language, ability or skill, for a method's own ruling.")
    automatic = serializers.BooleanField(required=False)
    number = id_field(required=False, help_text="This journal entry and all after it are undone.")
    level = WholeField(required=False, min_value=1, max_value=limits.LEVEL)
    attributes = serializers.DictField(required=False, help_text="For `update`: a score for each new attribute's slot.")

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        needed, optional = RULINGS[given["ruling"]]
        if missing := [name for name in needed if name not in given]:
            raise serializers.ValidationError(f"The ruling “{given['ruling']}” needs “{missing[0]}”.")
        return {name: given[name] for name in ("ruling", "version", *needed, *optional) if name in given}


class RuledSerializer(CharacterSerializer):
    warnings = warnings_field()


class SharedEventSerializer(Body):
    characters = serializers.ListField(child=id_field(), min_length=1, max_length=200)
    event = shaped_like(Event)


class DeckEventSerializer(Body):
    deck = serializers.CharField(help_text="`Life events`, a school or career, or `Career: Assignment`.")
    event = shaped_like(Event)


class CardSerializer(serializers.Serializer[Card]):
    deck = serializers.CharField()
    event = shaped_like(Event, source="event.as_json")
    met_by = serializers.SerializerMethodField(help_text="The other players' characters who have met it.")

    def get_met_by(self, card: Card) -> list[int]:
        return [each.pk for each in card.met_by]


class WaitingSerializer(serializers.Serializer[Waiting]):
    kind = serializers.CharField(
        help_text="The step at which the character waits, or `request_` and the request's kind."
    )
    character = serializers.IntegerField(source="dossier.character.pk")
    version = serializers.IntegerField(source="dossier.character.version")
    request = serializers.IntegerField(source="request.pk", allow_null=True)
    since = serializers.DateTimeField()
    card = CardSerializer(allow_null=True, help_text="The event that is ready to play.")


class EarnedLevelSerializer(Body):
    character = serializers.IntegerField(source="character.pk")
    level = serializers.IntegerField(source="level_earned")


class DeskSerializer(Body):
    levels = EarnedLevelSerializer(many=True, help_text="Those whose XP has reached a level that they do not have yet.")
    inbox = WaitingSerializer(many=True, source="inbox.waiting")
    scenes = WaitingSerializer(many=True, source="inbox.scenes", help_text="Open events that wait for their player.")
    unpaused = WaitingSerializer(many=True, source="inbox.unpaused", help_text="Applications that went by.")


class RewordingSerializer(Body):
    field = serializers.CharField(source="label")
    before = serializers.CharField()
    after = serializers.CharField()


class ReviewSerializer(Body):
    automatic = serializers.BooleanField(source="character.has_automatic_events")
    prepared = serializers.ListField(child=shaped_like(Event), source="character.prepared")
    steps_since_return = JournalSerializer(many=True)
    rewordings = RewordingSerializer(many=True, help_text="Free text that changed since the character was returned.")
    discarded = serializers.SerializerMethodField(help_text="The player's discarded and rejected characters.")

    def get_discarded(self, review: Review) -> list[int]:
        return [each.pk for each in review.discarded]


class TrialSerializer(Body):
    effects = serializers.ListField(child=TextField(), default=list, max_length=100)
    check = shaped_like(Check, required=False)


class PreviewSerializer(Body):
    text = serializers.CharField()
    is_refused = serializers.BooleanField()


class PreviewsSerializer(Body):
    effects = PreviewSerializer(many=True)
    check = PreviewSerializer(allow_null=True)


class ThreadSerializer(Body):
    number = id_field(required=False, help_text="The journal entry at which the event began. By default, the latest.")


class NewMessageSerializer(ThreadSerializer):
    text = TextField()


class MessageSerializer(serializers.ModelSerializer[Message]):
    author = serializers.CharField()

    class Meta:
        model = Message
        fields = ["id", "author", "by_gm", "guest", "text", "created_at"]


class OpeningSerializer(ThreadSerializer):
    open = serializers.BooleanField(help_text="Whether every player may write in the thread.")


class UnreadSerializer(Body):
    character = serializers.IntegerField(source="character_id")
    number = serializers.IntegerField()
    title = serializers.CharField()
    replies = serializers.IntegerField()


class UnreadListSerializer(Body):
    threads = UnreadSerializer(many=True)


class RequestSerializer(serializers.ModelSerializer[Request]):
    player = serializers.CharField(source="character.player")
    content = serializers.SerializerMethodField(help_text="Only for its player and the GMs.")

    class Meta:
        model = Request
        fields = [
            "id",
            "kind",
            "status",
            "character",
            "player",
            "text",
            "content",
            "note",
            "currency",
            "amount",
            "entry",
            "protege",
            "created_at",
        ]

    def get_content(self, request: Request) -> dict[str, Any] | None:
        return dict(request.content) if may_act(self.context["viewer"], request.character) else None

    def to_representation(self, request: Request) -> dict[str, Any]:
        """Other players learn that there is a request, and what a spend was for once the ledger says so."""
        shown = super().to_representation(request)
        if shown["content"] is None:
            shown |= {"note": "", "text": request.text if request.entry_id else ""}
        return shown


class RequestFilterSerializer(Body):
    status = ChoiceField(Request.Status.choices, required=False)


class NewRequestSerializer(Body):
    kind = ChoiceField(request_kinds())
    character = id_field()
    event = shaped_like(Event, required=False)
    entry = serializers.JSONField(required=False, help_text="What is proposed for the pack, as a pack writes it.")
    amount = WholeField(required=False, min_value=1, max_value=limits.AMOUNT, help_text="For a spend in words.")
    text = TextField(required=False)
    price = id_field(required=False, help_text="A line of the price list, in place of an amount and a text.")
    attribute = NameField(default="", help_text="For a price that buys +1 to an attribute.")
    method = NameField(required=False, help_text="How a protégé is to be made.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # Asked for each time, since a method may have been added after this module was loaded.
        return super().get_fields() | {"kind": ChoiceField(request_kinds())}

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        spend = [] if "price" in given else ["amount", "text"]
        needed = {"event": ["event"], "protege": ["method"], "spe": spend, "fraction": spend}.get(
            given["kind"], ["entry"]
        )
        if missing := [name for name in needed if name not in given]:
            raise serializers.ValidationError(dict.fromkeys(missing, "This field is required."))
        return given


class DecisionSerializer(Body):
    approve = serializers.BooleanField()
    note = TextField(default="", allow_blank=True)
    edited = serializers.JSONField(required=False, help_text="What to approve in place of what the player wrote.")
