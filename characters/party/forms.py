from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.pages.fields import LinesField, WholeField
from characters.models import Character
from rules.notation import limits


class IssueForm(forms.Form):
    gear = LinesField(label="Gear", help_text="One thing on each line. For two of a thing, write it twice.")
    credits = WholeField(least=-limits.AMOUNT, required=False, help_text="Each gets this much. A minus takes it away.")

    def __init__(self, crew: Iterable[Character], money: str, *args: Any) -> None:
        super().__init__(*args)
        everyone = Character.objects.filter(pk__in=[each.pk for each in crew]).select_related("player__user")
        self.fields["character"] = forms.ModelChoiceField(everyone, label="To", empty_label="Everyone", required=False)
        self.fields["credits"].label = money[0].upper() + money[1:]
        self.order_fields(["character"])
