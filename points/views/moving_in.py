"""Bringing in players and characters from before Chargen."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaigns import pages
from campaigns.access import gm_seat
from campaigns.seats import seating
from characters.wizard import starting
from packs import revisions
from points import access, bookkeeping
from points.forms import EnteredForm, FactsForm, NewPlayerForm
from rules.methods import METHODS


@require_http_methods(["GET", "POST"])
def add_player(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    form = NewPlayerForm(request.POST or None, initial={"spe": gm.campaign.house_rules.starting_spe})
    if form.is_valid():
        with pages.refusals_in(form):
            player = bookkeeping.add_player(gm, **form.cleaned_data)
            return pages.done(request, f"{player} has a seat.", reverse("player", args=[campaign_id, player]))
    return pages.form_page(request, "points/add_player.html", {"viewer": gm, "form": form})


@require_http_methods(["GET", "POST"])
def player(request: HttpRequest, campaign_id: int, username: str) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    seat = seating.find_member(gm.campaign, username)
    form = FactsForm(request.POST or None, initial={name: getattr(seat, name) for name in FactsForm.base_fields})
    if form.is_valid():
        bookkeeping.set_facts(gm, username, **form.changes)
        return pages.done(request, "Saved.", reverse("points", args=[campaign_id]))
    methods = [METHODS[name] for name in gm.campaign.house_rules.allowed_methods]
    return pages.form_page(
        request, "points/player.html", {"viewer": gm, "seat": seat, "form": form, "methods": methods}
    )


@require_http_methods(["GET", "POST"])
def enter_character(request: HttpRequest, campaign_id: int, username: str, method: str) -> HttpResponse:
    gm = gm_seat(request, campaign_id)
    seat, game = seating.find_member(gm.campaign, username), starting.allowed_method(gm.campaign, method)
    setting = revisions.setting_of(gm.campaign, game)
    form = EnteredForm(game, game.entering(setting), request.POST or None, game.range_in(setting.game))
    if form.is_valid():
        with pages.refusals_in(form):
            character = starting.enter(gm, seat, method=method, **form.facts).character
            return pages.done(request, f"{character} is entered.", character.get_absolute_url())
    return pages.form_page(request, "points/enter.html", {"viewer": gm, "seat": seat, "form": form})
