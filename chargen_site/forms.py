from django import forms

from campaigns.accounts.forms import SignUpForm


class SetupForm(SignUpForm):
    sample = forms.BooleanField(
        label="Add a sample campaign to look around in",
        help_text="Four characters at different stages, with you as their GM.",
        required=False,
    )
