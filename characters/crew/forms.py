from collections.abc import Iterable, Sequence
from typing import Any

from django import forms

from campaigns.pages.fields import TextField
from characters.models import Character


class ConnectionForm(forms.Form):
    text = TextField(
        label="How were they part of it?",
        required=True,
        help_text="A sentence or two, as your character would tell it. Both stories will quote it.",
    )

    def __init__(self, others: Iterable[Character], events: Sequence[str], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["event"] = forms.ChoiceField(
            label="In which of your events?", choices=[(title, title) for title in dict.fromkeys(reversed(events))]
        )
        self.fields["with"] = forms.TypedChoiceField(
            label="Who was there?",
            choices=[(each.pk, f"{each} ({each.player})") for each in others],
            coerce=int,
            error_messages={"invalid_choice": "That character can no longer be asked. The crew's page shows why."},
        )
        self.order_fields(["with", "event"])
