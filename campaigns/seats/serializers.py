from rest_framework import serializers

from campaigns.models import Invite, Membership
from campaigns.pages import addresses
from campaigns.rest.fields import Body


class InviteSerializer(serializers.ModelSerializer[Invite]):
    url = serializers.SerializerMethodField()
    seat = serializers.CharField(required=False, allow_null=True, help_text="The name of a seat that it claims.")

    class Meta:
        model = Invite
        fields = ["code", "url", "seat", "expires_at"]
        read_only_fields = ["code", "expires_at"]

    def get_url(self, invite: Invite) -> str:
        return addresses.for_others(self.context["request"], invite.get_absolute_url())


class MemberSerializer(serializers.ModelSerializer[Membership]):
    username = serializers.CharField(read_only=True)

    class Meta:
        model = Membership
        fields = ["campaign", "username", "role", "joined_at"]
        read_only_fields = ["campaign"]
        extra_kwargs = {"role": {"required": True, "error_messages": {"invalid_choice": "Choose player or gm."}}}


class RemovalSerializer(Body):
    replace_invite = serializers.BooleanField(
        default=False, help_text="Replaces the link for everyone, with which they could come back under a new name."
    )
