from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import ledger, pages
from campaigns.access import require_gm
from campaigns.models import Currency
from characters.access import character as find_character
from characters.access import dossier as find_dossier
from characters.access import require_player_or_gm
from characters.sheet.views import character_context
from points import access, bookkeeping, prices, spending
from points.forms import BenefitsForm, PriceForm, SpendForm
from points.standing import Books
from rules.economy import PROTEGE_COST
from rules.methods import METHODS
from rules.notation.words import slot


@require_http_methods(["GET", "POST"])
def spend(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = find_dossier(request, character_id)
    character = dossier.character
    require_player_or_gm(viewer, character)
    ledger.require_points(viewer.campaign)
    context = character_context(viewer, dossier)
    attributes = [name for name in dossier.vocabulary.attributes if slot(name) in dossier.numbers["attributes"]]
    methods = [METHODS[name] for name in viewer.campaign.house_rules.allowed_methods]
    form = SpendForm(attributes, methods, request.POST or None, request.GET.get("what", ""))
    if form.is_valid():
        with pages.refusals_in(form):
            wish = form.wish(viewer.campaign.prices.all())
            if price := wish["price"]:
                pages.require_terms(request, price.terms, of=str(price.pk))
            asked = spending.ask(viewer, character, **wish)
            return pages.done(request, f"The GM has your request: {asked}.", character.get_absolute_url())
    standing = Books(viewer.campaign).of(character.player)
    free = {Currency.SPE: standing.free_spe, Currency.FRACTION: standing.free_fraction_points}
    context |= {
        "form": form,
        "standing": standing,
        "prices": [(each, free[Currency(each.currency)] - each.amount) for each in prices.listed(viewer.campaign)],
        "failed_check": spending.last_failed_check(dossier),
        "left_after_protege": standing.free_spe - PROTEGE_COST,
    }
    return pages.form_page(request, "points/spend.html", context)


@require_http_methods(["GET", "POST"])
def price_list(request: HttpRequest, campaign_id: int, price_id: int | None = None) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    price = access.price(gm, price_id) if price_id else None
    form = PriceForm(
        request.POST or None, initial={name: getattr(price, name) for name in PriceForm.base_fields if price}
    )
    if form.is_valid():
        with pages.refusals_in(form):
            prices.save(gm, price, **form.cleaned_data)
            return pages.done(request, "The price list is saved.", reverse("prices", args=[campaign_id]))
    context = {"viewer": gm, "form": form, "editing": price, "prices": prices.listed(gm.campaign)}
    return pages.form_page(request, "points/prices.html", context)


@require_POST
def remove_price(request: HttpRequest, campaign_id: int, price_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    prices.remove(gm, access.price(gm, price_id))
    return pages.done(request, "Taken off the list.", reverse("prices", args=[campaign_id]))


@require_http_methods(["GET", "POST"])
def benefits(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, protege = find_character(request, character_id)
    gm, form = require_gm(viewer), BenefitsForm(request.POST or None, initial={"benefits": protege.benefits})
    if form.is_valid():
        with pages.refusals_in(form):
            bookkeeping.note_benefits(gm, protege, **form.cleaned_data)
            return pages.done(request, "Noted on both sheets.", reverse("sheet", args=[protege.pk]))
    return pages.form_page(request, "points/benefits.html", {"viewer": gm, "character": protege, "form": form})
