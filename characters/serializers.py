from typing import Any

from drf_spectacular.utils import extend_schema_field
from pydantic import BaseModel, RootModel
from rest_framework import serializers

from campaigns.access import seat
from campaigns.models import Membership
from campaigns.rest.fields import AnyJson, Body, ChoiceField, NameField, TextField, WholeField, returns
from characters.access import may_see_secrets
from characters.dossier import Dossier
from characters.models import Appetite, Character, Connection, Side, Step, Term
from characters.sheet.play import HOLD
from rules.core.journal import Throw
from rules.core.moves import Offer
from rules.core.prompts import Prompt, for_onlookers
from rules.core.steps import Answer
from rules.notation import limits
from rules.notation.tokens import PEOPLE
from rules.snapshots import to_json

SHEET = "The sheet's numbers and lists depend on the method, but all have `bonds`, and for some eyes `secrets`."


class AnyPrompt(RootModel[Prompt | None]):
    pass


class Throws(RootModel[list[Throw]]):
    pass


class Offers(BaseModel):
    results: list[Offer]
    next: None = None


class CharacterSerializer(serializers.Serializer[Dossier]):
    id = serializers.IntegerField(source="character.pk")
    campaign = serializers.IntegerField(source="character.campaign_id")
    player = serializers.CharField(source="character.player")
    method = serializers.CharField(source="character.method")
    status = serializers.ChoiceField(Character._meta.get_field("status").choices or [], source="character.status")
    version = serializers.IntegerField(source="character.version")
    awaits = serializers.ChoiceField(Side.choices, source="character.awaits", allow_blank=True)
    appetite = serializers.ChoiceField(Appetite.choices, source="character.appetite")
    is_entered = serializers.BooleanField(source="character.is_entered")
    is_npc = serializers.BooleanField(source="character.is_npc")
    is_hidden = serializers.BooleanField(source="character.is_hidden")
    is_imported = serializers.BooleanField(source="character.is_imported")
    mentor = serializers.IntegerField(source="character.mentor_id", allow_null=True)
    is_off_stage = serializers.BooleanField(source="character.is_off_stage")
    xp_target = serializers.IntegerField(source="character.xp_target")
    benefits = serializers.CharField(source="character.benefits")
    is_behind = serializers.BooleanField(help_text="Whether its pack's `game` has changed since it began.")
    prompt = serializers.SerializerMethodField()
    sheet = serializers.DictField(source="numbers", help_text=SHEET)
    texts = serializers.DictField(source="character.texts", child=serializers.CharField())
    private_notes = serializers.CharField(required=False, help_text="Only for its player and the GMs.")
    _viewer: Membership | None = None

    _pairs: list[tuple[int, int]] | None = None

    @returns(AnyPrompt)
    def get_prompt(self, dossier: Dossier) -> dict[str, Any] | None:
        if dossier.prompt is None:
            return None
        return to_json(dossier.prompt if self._sees_secrets(dossier.character) else for_onlookers(dossier.prompt))

    def to_representation(self, dossier: Dossier) -> dict[str, Any]:
        shown = super().to_representation(dossier)
        shown["sheet"]["bonds"] = self._bonds(dossier.character)
        if self._sees_secrets(dossier.character):
            shown["sheet"]["secrets"] = list(dossier.state.secrets)
            shown["private_notes"] = dossier.character.private_notes
        return shown

    def _bonds(self, character: Character) -> list[int]:
        """In one query for a whole list."""
        if self._pairs is None:
            bonds = Connection.objects.filter(character__campaign=character.campaign_id).bonds()
            self._pairs = list(bonds.values_list("character", "other"))
        return [pk for pair in self._pairs if character.pk in pair for pk in pair if pk != character.pk]

    def _sees_secrets(self, character: Character) -> bool:
        """Its own player costs no query, and anyone else one for a whole list."""
        request = self.context.get("request")
        if request is None or character.player.user_id == request.user.pk:
            return request is not None
        self._viewer = self._viewer or self.context.get("viewer") or seat(request, character.campaign_id)
        return may_see_secrets(self._viewer, character)


class StartSerializer(Body):
    method = serializers.CharField()


class VersionSerializer(Body):
    version = WholeField(help_text="The character's version when you read its prompt.")


class AnswerSerializer(VersionSerializer):
    answer = AnyJson(help_text="As the kind of prompt asks.")
    dice = serializers.ListField(
        child=WholeField(), default=list, allow_null=True, help_text="Typed faces, flat and in order."
    )


class ChangeSerializer(VersionSerializer):
    answer = AnyJson(help_text="As that step's prompt asks.")


class GivenAnswerSerializer(serializers.Serializer[Answer]):
    step = serializers.CharField(source="step.name")
    summary = serializers.CharField()
    again = serializers.CharField(help_text="Why it no longer stands, or nothing.")


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string", "enum": [HOLD]}]})
class RecipientField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        if data != HOLD and not (type(data) is int and 0 < data <= limits.AMOUNT):
            raise serializers.ValidationError(f"This should be a character's id, or “{HOLD}”.")
        return data


class ActionSerializer(Body):
    action = serializers.CharField(help_text="`GET` lists those that the character has.")
    amount = WholeField(required=False, min_value=1, max_value=limits.AMOUNT)
    name = TextField(required=False, help_text="The pool, gear, person or ability, or what is rolled.")
    text = TextField(required=False, help_text="A person's new text.")
    kind = ChoiceField(PEOPLE, required=False, help_text="Of two people who have the same text, which is meant.")
    to = RecipientField(required=False, help_text="Who is given something: a character's id, or `hold`.")
    credits = WholeField(required=False, min_value=1, max_value=limits.AMOUNT, help_text="The money to give or take.")
    instead_of = NameField(required=False, help_text="What is put down in a swap.")
    dice = serializers.ListField(child=WholeField(), default=list, allow_null=True, help_text="Typed faces of a roll.")
    version = WholeField(required=False, help_text="If given, the request is refused once the character has moved on.")


class TextsSerializer(Body):
    texts = serializers.JSONField(default=dict, help_text="The fields to change. `event:N` retells journal entry N.")
    appetite = ChoiceField(Appetite.choices, required=False, help_text="How many events the player wants.")
    private_notes = TextField(required=False, allow_blank=True, help_text="Only its player and the GMs read them.")


class TermSerializer(serializers.ModelSerializer[Term]):
    class Meta:
        model = Term
        fields = ["kind", "label", "age", "years"]


class JournalSerializer(serializers.ModelSerializer[Step]):
    step = serializers.CharField(source="name")
    actor = serializers.CharField(source="who", allow_null=True)
    text = serializers.SerializerMethodField()
    dice = serializers.SerializerMethodField()
    throws = serializers.SerializerMethodField()

    class Meta:
        model = Step
        fields = ["number", "step", "actor", "by_gm", "text", "dice", "throws", "undone", "created_at"]

    def get_text(self, step: Step) -> str:
        viewer = self.context.get("viewer")
        lines = step.own_lines if self.context.get("with_secrets") else step.lines
        return "\n".join([*(line.text for line in lines), *(step.bookkeeping if viewer and viewer.is_gm else ())])

    def get_dice(self, step: Step) -> list[int]:
        return [die.face for throw in step.throws for die in throw.roll.dice]

    @returns(Throws)
    def get_throws(self, step: Step) -> Any:
        return step.throw_data or []
