from pydantic import RootModel
from rest_framework import serializers

from campaigns.models import Membership
from campaigns.rest.fields import Body, NameField, shaped_like
from rules.array.pack import ArrayPack
from rules.house_rules import HouseRules
from rules.lifepath.pack import LifepathPack


class AnyPack(RootModel[LifepathPack | ArrayPack]):
    pass


class CampaignSerializer(serializers.Serializer[Membership]):
    """A campaign as one member sees it."""

    id = serializers.IntegerField(source="campaign.pk")
    name = serializers.CharField(source="campaign.name")
    role = serializers.CharField()
    invite_code = serializers.SerializerMethodField(help_text="The newest open invite. Only GMs get it.")
    house_rules = shaped_like(HouseRules, source="campaign.house_rules.model_dump")

    def get_invite_code(self, viewer: Membership) -> str | None:
        return (
            viewer.campaign.invites.open().filter(seat=None).values_list("code", flat=True).first()
            if viewer.is_gm
            else None
        )


class NewCampaignSerializer(Body):
    name = NameField()
    house_rules = shaped_like(HouseRules, required=False)


class CampaignChangeSerializer(NewCampaignSerializer):
    name = NameField(required=False)


class DiceQuerySerializer(Body):
    roll = serializers.CharField(help_text="Such as `4d6H3`.")
    faces = serializers.RegexField(
        r"^\s*[0-9]{1,9}(\s*,\s*[0-9]{1,9})*\s*$",
        required=False,
        help_text="Such as `6,5,4,1`.",
        error_messages={"invalid": "Give whole numbers with commas between them, such as 6,5,4,1."},
    )


class DiceSerializer(Body):
    reading = serializers.CharField()
    odds = serializers.DictField(
        child=serializers.FloatField(), required=False, allow_null=True, help_text="Null if too costly to work out."
    )
    total = serializers.IntegerField(required=False, help_text="In place of the odds, when faces are given.")
