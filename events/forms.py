"""The GM's forms. They gather what was typed into the shape that a pack has, and the rules check it."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from campaigns.pages.fields import Cards, EffectsField, TextField, WholeField
from characters.models import Appetite
from packs.forms import EFFECTS_HELP, ContentForm
from rules.notation import limits
from rules.notation.words import slot
from rules.schema.game import Game


class EffectsForm(ContentForm):
    effects = EffectsField(help_text=EFFECTS_HELP, rows=3)
    after = forms.IntegerField(required=False, min_value=0, max_value=limits.AMOUNT, widget=forms.HiddenInput)


class ClosingForm(ContentForm):
    prefix = "closing"
    text = TextField(label="How it ends", rows=3, help_text="It goes into the life story.")
    effects = EffectsField(rows=3, help_text="One on each line, such as Strength +1.")


class MessageForm(forms.Form):
    use_required_attribute = False
    text = TextField(label="Message", rows=1)
    after = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)


class AppetiteForm(forms.Form):
    appetite = forms.ChoiceField(label="How many events would you like?", choices=Appetite, widget=Cards)


class NoteForm(ContentForm):
    note = TextField(
        label="A note to the player", rows=2, help_text="It goes into the journal, which the table can read."
    )


class LevelForm(ContentForm):
    level = forms.IntegerField(min_value=1, max_value=limits.LEVEL, widget=forms.TextInput({"inputmode": "numeric"}))


class UpdateForm(ContentForm):
    """A score for each attribute that is new to the character."""

    def __init__(self, names: Sequence[str], game: Game, data: QueryDict | None, prefix: str | None = None) -> None:
        super().__init__(data, prefix=prefix)
        (least, most), self.slots = game.range, {f"attribute-{number}": slot(name) for number, name in enumerate(names)}
        for field, name in zip(self.slots, names, strict=True):
            self.fields[field] = WholeField(
                label=name, least=least, most=most, initial=game.within_range(game.scores.middling())
            )

    @property
    def scores(self) -> dict[str, int]:
        return {
            key: self.cleaned_data[field] if self.is_bound else self[field].initial for field, key in self.slots.items()
        }
