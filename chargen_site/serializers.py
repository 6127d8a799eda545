from rest_framework import serializers

from campaigns.models import Membership
from campaigns.rest.fields import Body, NameField, shaped_like
from rules.house_rules import HouseRules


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
