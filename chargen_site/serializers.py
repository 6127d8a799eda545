from rest_framework import serializers

from campaigns.models import Membership
from campaigns.rest.fields import Body, NameField, shaped_like
from packs.shelf import ShelfGame
from packs.shelf.samples import Sample
from rules.house_rules import HouseRules


class CampaignSerializer(serializers.Serializer[Membership]):
    """A campaign as one member sees it."""

    id = serializers.IntegerField(source="campaign.pk")
    name = serializers.CharField(source="campaign.name")
    time_zone = serializers.CharField(source="campaign.time_zone", allow_blank=True, help_text="Empty counts as UTC.")
    role = serializers.CharField()
    archived_at = serializers.DateTimeField(source="campaign.archived_at", allow_null=True)
    invite_code = serializers.SerializerMethodField(help_text="The newest open invite. Only GMs get it.")
    house_rules = shaped_like(HouseRules, source="campaign.house_rules.model_dump")

    def get_invite_code(self, viewer: Membership) -> str | None:
        return (
            viewer.campaign.invites.open().filter(seat=None).values_list("code", flat=True).first()
            if viewer.is_gm
            else None
        )


class CampaignChangeSerializer(Body):
    name = NameField(required=False)
    time_zone = NameField(required=False, allow_blank=True, help_text="Such as `America/Chicago`.")
    house_rules = shaped_like(HouseRules, required=False)


class DeletionSerializer(Body):
    name = NameField(help_text="The campaign's name, to show that you mean it.")


class NewCampaignSerializer(CampaignChangeSerializer):
    name = NameField()
    game = serializers.CharField(required=False, help_text="The id of a game on the shelf.")


class SampleSerializer(serializers.Serializer[Sample]):
    name = serializers.CharField()
    calling = serializers.CharField()
    attributes = serializers.SerializerMethodField()
    traits = serializers.ListField(child=serializers.CharField())

    def get_attributes(self, sample: Sample) -> dict[str, str]:
        return {each.name: each.value for each in sample.attributes}


class ShelfGameSerializer(serializers.Serializer[ShelfGame]):
    id = serializers.CharField()
    name = serializers.CharField()
    text = serializers.CharField()
    methods = serializers.ListField(child=serializers.CharField())
    sample = SampleSerializer(read_only=True)
