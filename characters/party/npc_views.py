from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.access import gm_seat, require_gm
from campaigns.models import Campaign, Role
from campaigns.seats import seating
from characters import access
from characters.dossier import Dossier
from characters.party import npcs
from rules.methods import METHODS
from rules.notation.words import listing


class NpcForm(forms.Form):
    count = forms.IntegerField(label="How many?", min_value=1, max_value=npcs.MOST_AT_ONCE, initial=1)

    def __init__(self, campaign: Campaign, data: QueryDict | None) -> None:
        super().__init__(data)
        methods = campaign.house_rules.allowed_methods
        self.fields["method"] = forms.ChoiceField(choices=[(name, METHODS[name].title) for name in methods])
        careers = [(METHODS[name].title, npcs.careers(campaign, name)) for name in methods]
        groups = [(title, [(each.name, each.name) for each in listed]) for title, listed in careers if listed]
        if groups:
            self.fields["career"] = forms.ChoiceField(
                label="Aiming at", choices=[("", "Any career"), *groups], required=False
            )


@require_http_methods(["GET", "POST"])
def all_npcs(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = gm_seat(request, campaign_id)
    form = NpcForm(gm.campaign, request.POST or None)
    if form.is_valid():
        with pages.refusals_in(form):
            names = [each.character.name for each in npcs.make(gm, **form.cleaned_data)]
            return pages.done(request, f"Made {listing(names) if len(names) < 4 else len(names)}.", request.path)
    context = {
        "viewer": gm,
        "form": form,
        "npcs": Dossier.open_all(npcs.of(gm).reverse()),
        "players": gm.campaign.memberships.seated().filter(role=Role.PLAYER).select_related("user"),
    }
    return pages.form_page(request, "characters/npcs.html", context)


@require_POST
def show(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    npcs.show(viewer, character)
    return pages.done(request, f"The players can see {character}.", reverse("npcs", args=[viewer.campaign_id]))


@require_POST
def hand_over(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    player = seating.find_member(require_gm(viewer).campaign, request.POST.get("player", ""))
    npcs.hand_over(viewer, character, player)
    return pages.done(request, f"{character} is now {player}’s.", reverse("npcs", args=[viewer.campaign_id]))
