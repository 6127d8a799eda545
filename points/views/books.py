from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pages
from campaigns.access import require_gm
from campaigns.seats import seating
from characters.access import visible
from points import access, bookkeeping, plot, purchases, spending
from points.forms import AwardForm, FilterForm
from points.standing import Books
from rules.economy import VETERAN_LEVELS
from rules.notation.words import count

ENTRIES_ON_A_PAGE = 50


@require_safe
def points(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    books = Books(viewer.campaign)
    context = {
        "viewer": viewer,
        "books": books,
        "veteran_levels": VETERAN_LEVELS,
        "plot": plot.balances_over_time(viewer.campaign, [each.seat for each in books.players]),
        "games": viewer.campaign.games.all()[:5],
        "entries": bookkeeping.entries(viewer).reverse()[:6],
    }
    return pages.page(request, "points/points.html", context, partial="books")


@require_safe
def standings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The short table that the desk loads."""
    viewer = access.seat(request, campaign_id)
    context = {"viewer": viewer, "books": Books(viewer.campaign)}
    return pages.page(request, "points/standings.html", context, partial="standings")


@require_safe
def ledger(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    form = FilterForm(viewer, visible(viewer), request.GET)
    entries = bookkeeping.entries(viewer, **form.cleaned_data) if form.is_valid() else viewer.campaign.entries.none()
    shown = Paginator(entries.reverse(), ENTRIES_ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "points/ledger.html", {"viewer": viewer, "form": form, "entries": shown})


@require_http_methods(["GET", "POST"])
def award(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    form = AwardForm(gm, request.POST or None)
    if form.is_valid():
        with pages.refusals_in(form):
            entry = bookkeeping.award(gm, **form.cleaned_data)
            return pages.done(request, f"Entered: {entry}.", reverse("points", args=[campaign_id]))
    return pages.form_page(request, "points/award.html", {"viewer": gm, "form": form})


@require_http_methods(["GET", "POST"])
def reverse_entry(request: HttpRequest, entry_id: int) -> HttpResponse:
    viewer, entry = access.entry(request, entry_id)
    gm = require_gm(viewer)
    if request.method == "POST":
        bookkeeping.reverse(gm, entry, take_back="take_back" in request.POST)
        return pages.done(request, "Reversed.", reverse("ledger", args=[gm.campaign_id]))
    bought = purchases.bought_with(entry)
    context = {
        "viewer": gm,
        "entry": entry,
        "bought": bought,
        "take_back": bought and purchases.what_can_be_taken_back(bought),
    }
    return render(request, "points/reverse.html", context)


@require_POST
def exchange(request: HttpRequest, campaign_id: int, username: str) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    pages.require_terms(request, count(viewer.campaign.house_rules.fractions_per_spe or 0, "fraction point"))
    spending.exchange(viewer, seating.find_member(viewer.campaign, username))
    return pages.done(request, "Exchanged for 1 SPE.", reverse("points", args=[campaign_id]))
