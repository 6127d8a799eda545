from django.contrib.auth.password_validation import validate_password
from rest_framework import serializers

from campaigns.models import ApiToken, User
from campaigns.rest.fields import Body, NameField


class AccountSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ["username", "can_open_campaigns", "email", "wants_mail"]
        read_only_fields = ["username"]


class PasswordSerializer(Body):
    old_password = serializers.CharField(default="", trim_whitespace=False, help_text="Left out if there is none yet.")
    password = serializers.CharField(trim_whitespace=False, validators=[validate_password])
    end_tokens = serializers.BooleanField(default=False, help_text="Revokes all your tokens, this one too.")


class SignInLinkSerializer(Body):
    username = NameField()
    url = serializers.CharField(read_only=True)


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
