from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest

from campaigns.models import User, name_key
from campaigns.pages.fields import NameField

PASSWORD_ADVICE = "At least 8 characters, and not a common one."


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": "That name and password don't match. If you forgot it, ask the operator for a sign-in link.",
    }


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Wrong passwords are counted for a name however it is capitalised."""
    return name_key(str((credentials or request.POST).get("username", "")))[:255]


class SignUpForm(forms.Form):
    username = NameField(
        label="Your name",
        help_text="What the table calls you. You sign in with it.",
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = forms.CharField(
        strip=False,
        help_text=PASSWORD_ADVICE,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class TokenForm(forms.Form):
    label = NameField(label="What is the token for?")


class SignInLinkForm(forms.Form):
    user = forms.ModelChoiceField(
        User.objects.filter(is_active=True).order_by("name_key"),
        label="Who is locked out?",
        empty_label="Choose an account",
    )
