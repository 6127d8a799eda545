from typing import Any

from django import forms

from campaigns.models import Campaign


class ImportForm(forms.Form):
    file = forms.FileField(
        label="The character’s file",
        help_text="From Export and then JSON, on its sheet in the other campaign.",
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )

    def __init__(self, campaign: Campaign, *args: Any) -> None:
        super().__init__(*args)
        seats = campaign.memberships.seated().select_related("user")
        self.fields["player"] = forms.ModelChoiceField(seats, label="Played by", empty_label="Choose a player")
