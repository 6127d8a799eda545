from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import access, pages
from campaigns.chance import dice
from campaigns.errors import NotFoundError
from campaigns.models import Membership
from campaigns.pages.fields import WholeField
from campaigns.reference.games import games_of
from campaigns.reference.histogram import histogram
from rules.methods import METHODS
from rules.notation import limits
from rules.notation.dice import Notation, parse_several
from rules.notation.errors import RuleError
from rules.notation.odds import at_least
from rules.notation.words import whole_number
from rules.reference import book

USUAL_ROLLS = ("1d20", "2d6", "3d6", "4d6H3", "2d20kh", "d66", "d%")


class RollerForm(forms.Form):
    roll = forms.CharField(label="Dice")
    target = WholeField(label="To reach", least=-limits.AMOUNT, required=False)
    times: int | None = None

    def clean_roll(self) -> Notation:
        try:
            self.times, notation = parse_several(self.cleaned_data["roll"])
            return notation
        except RuleError as error:
            raise forms.ValidationError(str(error)) from None


def reference_context(viewer: Membership) -> dict[str, Any]:
    return {"viewer": viewer, "parts": book.parts(viewer.campaign.house_rules)}


@require_safe
def reference(request: HttpRequest, campaign_id: int, part_id: str = "") -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    context, rules = reference_context(viewer), viewer.campaign.house_rules
    games = games_of(viewer.campaign)
    # A character may be of a method that the campaign has since given up.
    found = (
        [book.of_method(METHODS[part_id], rules, games.get(part_id))]
        if part_id in METHODS
        else book.parts(rules, games)
    )
    part = next((each for each in found if part_id in ("", each.id)), None)
    if part is None:
        raise NotFoundError("This campaign’s rules have no such part.")
    context |= {"part": part, "character_id": whole_number(request.GET.get("character", ""))}
    return render(request, "reference/part.html", context)


@require_safe
def roller(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    form = RollerForm(request.GET if "roll" in request.GET else {"roll": viewer.campaign.house_rules.check_dice})
    context = reference_context(viewer) | {"form": form, "usual_rolls": USUAL_ROLLS}
    if form.is_valid():
        notation, target = form.cleaned_data["roll"], form.cleaned_data["target"]
        rolls = dice().roll(*[notation] * (form.times or 1)) if "throw" in request.GET else ()
        context |= {
            "notation": notation,
            "odds": histogram(notation),
            "target": target,
            "chance": None if target is None else at_least(notation, target),
            "roll": rolls[0] if rolls else None,
            "rolls": rolls,
        }
    return pages.page(request, "reference/roller.html", context, partial="result", status=400 if form.errors else 200)
