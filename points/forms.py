from collections.abc import Iterable, Sequence
from typing import Any, cast

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from campaigns.models import Campaign, Currency, Membership
from campaigns.pages.editing import EditForm
from campaigns.pages.fields import DateField, EffectsField, NameField, TextField, TickCards, WholeField
from characters.access import known_to_all
from characters.models import Character
from points.models import SPENDABLE, Game, Price
from rules.core.method import AnyMethod
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import slot


def offer(form: forms.Form, name: str, rows: QuerySet[Any]) -> None:
    cast("forms.ModelChoiceField[Any]", form.fields[name]).queryset = rows


def offer_choices(form: forms.Form, name: str, choices: Sequence[tuple[str, str]]) -> None:
    cast(forms.ChoiceField, form.fields[name]).choices = choices


class CharactersField(forms.ModelMultipleChoiceField[Character]):
    def __init__(self, label: str) -> None:
        super().__init__(Character.objects.none(), label=label, required=False, widget=TickCards)

    def label_from_instance(self, character: Character) -> str:
        return f"{character}\n{character.player}"


class AmountForm(forms.Form):
    currency = forms.ChoiceField(label="Of", choices=Currency)
    amount = WholeField(least=-limits.AMOUNT)
    reason = TextField(rows=1)


class AwardForm(AmountForm):
    player = forms.ModelChoiceField(Membership.objects.none(), required=False, empty_label="The character's player")
    character = forms.ModelChoiceField(Character.objects.none(), required=False, empty_label="None in particular")
    on = DateField(label="Date", required=False)

    def __init__(self, gm: Membership, data: QueryDict | None = None) -> None:
        super().__init__(data)
        offer(self, "player", gm.campaign.memberships.seated().select_related("user"))
        offer(self, "character", known_to_all(gm.campaign).select_related("player__user"))


class GameAwardForm(AmountForm):
    characters = CharactersField("To")

    def __init__(self, present: QuerySet[Character], data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"characters": present, "currency": Currency.XP})
        offer(self, "characters", present)


class GameForm(forms.Form):
    on = DateField(label="Date")
    characters = CharactersField("Who is present?")

    def __init__(self, eligible: QuerySet[Character], data: QueryDict | None, **initial: Any) -> None:
        super().__init__(data, initial=initial, prefix="game")
        offer(self, "characters", eligible.select_related("player__user"))


class NewGameForm(GameForm):
    """A second game on one day is usually the first entered again, so it takes one more tick."""

    is_another = forms.BooleanField(label="This is another game on the same day", required=False)

    def __init__(self, campaign: Campaign, data: QueryDict | None, **initial: Any) -> None:
        super().__init__(known_to_all(campaign).filter(status="approved"), data, **initial)
        self.games = campaign.games
        self.twin: Game | None = None

    def clean(self) -> None:
        if on := self.cleaned_data.get("on"):
            self.twin = self.games.filter(date=on).first()
        if not self.cleaned_data.pop("is_another") and self.twin:
            raise forms.ValidationError(f"A game is already recorded on {self.twin.day}. Is this the same one?")


class CorrectionForm(EditForm, GameForm):
    pass


class AdjustmentForm(forms.Form):
    luck = WholeField(least=0, required=False)
    level = WholeField(least=1, most=limits.LEVEL, required=False)


class FilterForm(forms.Form):
    player = forms.ChoiceField(required=False)
    currency = forms.ChoiceField(choices=[("", "All"), *Currency.choices], required=False)
    character = forms.TypedChoiceField(coerce=int, required=False, empty_value=None)

    def __init__(self, viewer: Membership, characters: QuerySet[Character], data: QueryDict) -> None:
        super().__init__(data)
        seats = viewer.campaign.memberships.seated().select_related("user")
        offer_choices(self, "player", [("", "Everyone"), *((str(each), str(each)) for each in seats)])
        offer_choices(self, "character", [("", "All"), *((str(each.pk), str(each)) for each in characters)])


class FactsForm(EditForm):
    playing_since = DateField(required=False, help_text="Left empty, it is the date of their first game here.")
    earlier_levels = WholeField(least=0, initial=0, help_text="The levels of characters that are not in Chargen.")
    free_roll = forms.BooleanField(label="Has the free roll", required=False, initial=True)


class NewPlayerForm(FactsForm):
    # Nothing is being edited, so all that the page showed is sent.
    shown = ""

    username = NameField(label="Name")
    spe = WholeField(label="SPE", least=0)
    fraction_points = WholeField(least=0, initial=0)

    field_order = ["username", "spe", "fraction_points"]


class EnteredForm(forms.Form):
    name = NameField()
    level = WholeField(least=1, most=limits.LEVEL, initial=1)
    xp = WholeField(label="XP", least=0, initial=0)
    effects = EffectsField(label="Skills, gear and money", help_text="As effects, one on each line: gear: Rope", rows=4)

    def __init__(
        self, method: AnyMethod, names: Sequence[str], data: QueryDict | None, scores: range | None = None
    ) -> None:
        super().__init__(data)
        scores = scores or method.attribute_range
        self.slots = {f"attribute-{number}": slot(name) for number, name in enumerate(names)}
        for field, name in zip(self.slots, names, strict=True):
            self.fields[field] = WholeField(label=name, least=scores[0], most=scores[-1])

    @property
    def attributes(self) -> list[forms.BoundField]:
        return [self[name] for name in self.slots]

    @property
    def facts(self) -> dict[str, Any]:
        facts = {name: value for name, value in self.cleaned_data.items() if name not in self.slots}
        return facts | {"attributes": {slot: self.cleaned_data[field] for field, slot in self.slots.items()}}


class PriceForm(EditForm):
    name = NameField()
    amount = WholeField(label="Costs", least=1)
    currency = forms.ChoiceField(label="In", choices=SPENDABLE)
    buys = forms.ChoiceField(label="It buys", choices=Price.Buys)
    effects = EffectsField(help_text="Applied on approval, one on each line. For a line that buys what its name says.")


class SpendForm(forms.Form):
    """One form for the price list, a protégé and a wish in words. `what` says which part of it counts."""

    use_required_attribute = False
    what = forms.CharField(error_messages={"required": "Choose what to ask for."})
    attribute = forms.ChoiceField(required=False)
    method = forms.ChoiceField(label="Made by", required=False)
    text = TextField(label="What would you like?", rows=2)
    amount = WholeField(label="Offer", least=1, initial=1, required=False)
    currency = forms.ChoiceField(label="In", choices=SPENDABLE, required=False)

    def __init__(
        self, attributes: Sequence[str], methods: Sequence[AnyMethod], data: QueryDict | None, what: str
    ) -> None:
        super().__init__(data, initial={"what": what})
        offer_choices(self, "attribute", [(name, name) for name in attributes])
        offer_choices(self, "method", [(method.name, method.title) for method in methods])

    def wish(self, prices: Iterable[Price]) -> dict[str, Any]:
        """As `spending.ask` takes it."""
        details = dict(self.cleaned_data)
        what, currency = details.pop("what"), details.pop("currency")
        price = next((price for price in prices if str(price.pk) == what), None)
        if price is None and what not in ("protege", "words"):
            raise RuleError("That is no longer on the price list.")
        return details | {"kind": what if what == "protege" else currency, "price": price}


class BenefitsForm(EditForm):
    benefits = TextField(label="Other benefits of this protégé", rows=2)
