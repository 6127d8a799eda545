from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from campaigns.models import Currency, LedgerEntry
from campaigns.rest.fields import Body, ChoiceField, NameField, TextField, WholeField, id_field, warnings_field
from points.games import Night
from points.models import SPENDABLE, Attendance, Claim, Price
from points.standing import Standing
from rules.notation import limits
from rules.notation.effects import without_secrets


def amount_field(least: int = -limits.AMOUNT, **options: Any) -> WholeField:
    return WholeField(min_value=least, max_value=limits.AMOUNT, **options)


class PlayerSerializer(serializers.Serializer[Standing]):
    username = serializers.CharField(source="seat")
    has_account = serializers.BooleanField(source="seat.is_claimed")
    spe = serializers.IntegerField(help_text="Including what is reserved.")
    spe_reserved = serializers.IntegerField()
    fraction_points = serializers.IntegerField(help_text="Including what is reserved.")
    fraction_points_reserved = serializers.IntegerField()
    free_roll = serializers.BooleanField(source="seat.free_roll")
    is_new = serializers.BooleanField()
    levels = serializers.IntegerField(source="experience.levels")
    earlier_levels = serializers.IntegerField(source="seat.earlier_levels")
    playing_since = serializers.DateField(source="seat.playing_since", allow_null=True)
    year_ends = serializers.DateField(source="experience.year_ends", allow_null=True)


class FactsSerializer(Body):
    playing_since = serializers.DateField(required=False, allow_null=True)
    earlier_levels = amount_field(0, required=False)
    free_roll = serializers.BooleanField(required=False)


class NewPlayerSerializer(FactsSerializer):
    username = NameField()
    spe = amount_field(0, required=False, help_text="By default, the house rule `starting_spe`.")
    fraction_points = amount_field(0, required=False)


class TakingsSerializer(Body):
    zero_spe = serializers.IntegerField(help_text="SPE earned by characters on which none was spent.")
    paid = serializers.IntegerField()
    unnamed = serializers.IntegerField(help_text="Awards that name no character.")


@extend_schema_serializer(component_name="LedgerEntry")
class EntrySerializer(serializers.ModelSerializer[LedgerEntry]):
    player = serializers.CharField()

    class Meta:
        model = LedgerEntry
        fields = ["id", "currency", "amount", "player", "character", "reason", "date", "balance", "cause", "reverses"]


class EntryFilterSerializer(Body):
    player = NameField(required=False)
    currency = ChoiceField(Currency.choices, required=False)
    character = id_field(required=False)


class AmountSerializer(Body):
    currency = ChoiceField(Currency.choices)
    amount = amount_field()
    reason = TextField(default="", allow_blank=True)


class NewEntrySerializer(AmountSerializer):
    player = NameField(default=None, allow_null=True)
    character = id_field(default=None, allow_null=True)
    date = serializers.DateField(default=None, allow_null=True)


class ReversalSerializer(Body):
    take_back = serializers.BooleanField(default=False, help_text="Also takes back what a spend bought.")


class PriceSerializer(serializers.ModelSerializer[Price]):
    name = NameField()
    currency = ChoiceField(SPENDABLE, required=False)
    amount = amount_field(1)
    buys = ChoiceField(Price.Buys.choices, required=False)
    effects = serializers.ListField(child=TextField(), required=False)

    class Meta:
        model = Price
        fields = ["id", "name", "currency", "amount", "buys", "effects"]

    def to_representation(self, price: Price) -> dict[str, Any]:
        shown = super().to_representation(price)
        if self.context.get("is_for_a_player"):
            shown["effects"] = list(map(without_secrets, price.effects))
        return shown


class AttendanceSerializer(serializers.ModelSerializer[Attendance]):
    luck_left = serializers.IntegerField(source="luck.left")

    class Meta:
        model = Attendance
        fields = ["character", "luck_left"]


class ClaimSerializer(serializers.ModelSerializer[Claim]):
    character = serializers.IntegerField(source="attendance.character_id")

    class Meta:
        model = Claim
        fields = ["character", "face", "is_typed", "luck_spent", "entry"]


class ClaimedSerializer(ClaimSerializer):
    luck_left = serializers.IntegerField(source="attendance.luck.left")

    class Meta:
        model = Claim
        fields = [*ClaimSerializer.Meta.fields, "luck_left"]


class GameSerializer(serializers.Serializer[Night]):
    id = serializers.IntegerField(source="game.pk")
    date = serializers.DateField(source="game.date")
    characters = serializers.SerializerMethodField()
    luck = AttendanceSerializer(many=True, source="present")
    claims = ClaimSerializer(many=True)
    warnings = warnings_field()

    def get_characters(self, night: Night) -> list[int]:
        return [each.character_id for each in night.present]


class NewGameSerializer(Body):
    date = serializers.DateField(required=False, help_text="By default, today.")
    characters = serializers.ListField(child=id_field(), required=False, max_length=1000)


class NewClaimSerializer(Body):
    character = id_field()
    dice = serializers.ListField(child=WholeField(), default=list, allow_null=True, help_text="The typed face.")


class LuckSerializer(Body):
    character = id_field()
    luck = amount_field(0)


class GameAwardSerializer(AmountSerializer):
    characters = serializers.ListField(child=id_field(), required=False, help_text="By default, everyone present.")


class BenefitsSerializer(Body):
    benefits = TextField(allow_blank=True)


class EnteredSerializer(Body):
    player = NameField()
    method = NameField()
    name = NameField()
    attributes = serializers.DictField(
        default=dict, help_text="A number for each slot. With none to give, take its steps."
    )
    level = WholeField(min_value=1, max_value=limits.LEVEL, required=False)
    xp = amount_field(0, required=False)
    effects = serializers.ListField(child=TextField(), required=False, help_text="Skills, gear and money.")
