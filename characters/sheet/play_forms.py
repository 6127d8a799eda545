"""The forms of a sheet in play that have a page of their own."""

from collections.abc import Iterable, Sequence

from django import forms
from django.http import QueryDict

from campaigns.pages.editing import EditForm
from campaigns.pages.fields import Cards, TextField, WholeField
from characters.models import Character
from characters.sheet.play import HOLD, Recipient
from rules.common.belongings import counted
from rules.core.moves import Order

MONEY, GEAR = "money", "gear:"


class NotesForm(EditForm):
    text = TextField(label="Notes", rows=14)


class PersonForm(forms.Form):
    text = TextField(label="Who are they?")


class ParcelForm(forms.Form):
    """What to take."""

    what = forms.ChoiceField(
        label="What?",
        widget=Cards,
        error_messages={"required": "Choose one.", "invalid_choice": "That is no longer there. Choose again."},
    )
    amount = WholeField(label="How many?", least=1, required=False, help_text="Left empty, it is one piece of gear.")

    def __init__(self, data: QueryDict | None, gear: Sequence[str], purse: int, money: str, chosen: str = "") -> None:
        super().__init__(data, initial={"what": chosen})
        things = [(GEAR + _one_line(name), f"{_one_line(name)}\n{many:,}") for name, many in counted(gear).items()]
        self.things = [*([(MONEY, f"{money[0].upper()}{money[1:]}\n{purse:,}")] if purse else []), *things]
        self.fields["what"].choices = self.things  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.cleaned_data.get("what") == MONEY and self.cleaned_data.get("amount", 1) is None:
            self.add_error("amount", "Say how much.")

    @property
    def order(self) -> Order:
        what, amount = self.cleaned_data["what"], self.cleaned_data["amount"]
        return Order(credits=amount) if what == MONEY else Order(name=what.removeprefix(GEAR), amount=amount)

    @property
    def recipient(self) -> Recipient:
        return None


class GiftForm(ParcelForm):
    """What to give, and to whom."""

    to = forms.ChoiceField(
        label="To whom?",
        widget=Cards,
        error_messages={"required": "Choose one.", "invalid_choice": "They are no longer in play. Choose again."},
    )

    def offer_to(self, characters: Iterable[Character], ship: str, chosen: str = "") -> None:
        people = [(each.pk, f"{each}\n{'An NPC' if each.is_npc else each.player}") for each in characters]
        self.fields["to"].choices = [*people, (HOLD, f"The hold\n{ship}")]  # type: ignore[attr-defined]
        self.initial["to"] = chosen

    @property
    def recipient(self) -> Recipient:
        return HOLD if self.cleaned_data["to"] == HOLD else int(self.cleaned_data["to"])


def _one_line(name: str) -> str:
    return " ".join(name.split())
