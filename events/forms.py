"""The GM's forms. They gather what was typed into the shape that a pack has, and the rules check it."""

from django import forms

from campaigns.pages.fields import Cards, EffectsField, TextField
from characters.models import Appetite
from packs.forms import EFFECTS_HELP, ContentForm
from rules.notation import limits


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
