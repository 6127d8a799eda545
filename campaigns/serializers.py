from django.contrib.auth.password_validation import validate_password
from rest_framework import serializers

from campaigns import addresses
from campaigns.models import ApiToken, Invite, Membership, User
from campaigns.rest.fields import Body, NameField


class AccountSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ["username", "can_open_campaigns", "email", "wants_mail"]
        read_only_fields = ["username"]


class PasswordSerializer(Body):
    old_password = serializers.CharField(default="", trim_whitespace=False, help_text="Left out if there is none yet.")
    password = serializers.CharField(trim_whitespace=False, validators=[validate_password])


class SignUpSerializer(Body):
    username = NameField()
    password = serializers.CharField(trim_whitespace=False, validators=[validate_password])


class TokenSerializer(serializers.ModelSerializer[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["id", "label", "created_at"]


class SecretSerializer(Body):
    id = serializers.IntegerField()
    token = serializers.CharField(help_text="Shown this once.")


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
