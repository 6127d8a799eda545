"""The forms around a sheet. Those of the wizard are in `answer_forms`."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.fields import LinesField, WholeField
from campaigns.models import Campaign
from characters.models import Character
from rules import limits


class PortraitForm(forms.Form):
    picture = forms.FileField(
        label="A picture",
        help_text="JPEG, PNG, WebP or GIF, up to 10 MB. It is cut to a square, and where it was taken is not kept.",
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
    )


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


class IssueForm(forms.Form):
    gear = LinesField(label="Gear", help_text="One thing on each line. For two of a thing, write it twice.")
    credits = WholeField(least=-limits.AMOUNT, required=False, help_text="Each gets this much. A minus takes it away.")

    def __init__(self, crew: Iterable[Character], money: str, *args: Any) -> None:
        super().__init__(*args)
        everyone = Character.objects.filter(pk__in=[each.pk for each in crew]).select_related("player__user")
        self.fields["character"] = forms.ModelChoiceField(everyone, label="To", empty_label="Everyone", required=False)
        self.fields["credits"].label = money[0].upper() + money[1:]
        self.order_fields(["character"])
