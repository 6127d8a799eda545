from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.accounts.forms import SignUpForm
from campaigns.reference.house_rules_form import NewCampaignForm
from packs import shelf


class SetupForm(SignUpForm):
    sample = forms.BooleanField(
        label="Add a sample campaign to look around in",
        help_text="Four characters at different stages, with you as their GM.",
        required=False,
    )


class ShelfForm(NewCampaignForm):
    """A new campaign plays a game from the shelf or, with none chosen, the methods that are ticked."""

    game = forms.ChoiceField(
        choices=lambda: [(game.id, game.name) for game in shelf.games().values()],
        initial=lambda: next(iter(shelf.games())),
        required=False,
    )

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        self.games = shelf.games().values()
        self.fields["methods"].required = not self["game"].value()

    @property
    def house_rules(self) -> dict[str, Any]:
        rules = super().house_rules
        return {name: value for name, value in rules.items() if name != "methods" or not self["game"].value()}
