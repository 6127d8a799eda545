from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import access, pages
from characters import hold
from characters.crew import meanwhile
from characters.crew.ties import Ties
from characters.party import crew, rows
from characters.party.forms import IssueForm
from characters.party.roster import Party
from characters.wizard import starting
from rules.notation.words import listing


@require_safe
def party(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    seen = f"{viewer.campaign.changes}-{viewer.campaign.today}"
    if pages.is_htmx(request) and request.GET.get("seen") == seen:
        return HttpResponse(status=204)
    if (only := rows.asked_for(request)) and (reply := rows.alone(request, Party(viewer, only=only), crew.share_of)):
        return reply
    everyone = Party(viewer)
    context = {"viewer": viewer, "party": everyone, "crew": crew.Crew(everyone), "offers": starting.offers(viewer)}
    context |= {"hold": hold.of(viewer.campaign), "ties": Ties(everyone), "scenes": meanwhile.open_scenes(viewer)}
    context |= {"seen": seen, "rows": rows.marked(everyone, crew.share_of)}
    return pages.page(request, "characters/party.html", context, partial="table")


@require_POST
def start(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    # A second click on Start goes on to the character that the first one made.
    begun = None if viewer.is_gm else starting.in_progress(viewer)
    if begun:
        return redirect(begun)
    for offer in starting.offers(viewer):
        if offer.method.name == request.POST.get("method"):
            pages.require_terms(request, offer.terms, of=offer.method.name)
    return redirect(starting.start(viewer, request.POST.get("method", "")).character)


@require_http_methods(["GET", "POST"])
def locker(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    members = (each.character for each in crew.Crew(Party(gm)).members)
    form = IssueForm(members, gm.campaign.house_rules.money, request.POST or None)
    if form.is_valid():
        with pages.refusals_in(form):
            order = form.cleaned_data
            takers = crew.issue(gm, order["character"], order["gear"], order["credits"] or 0)
            sentence = f"Issued to {listing([str(each.character) for each in takers])}."
            return pages.done(request, sentence, reverse("party", args=[campaign_id]))
    return pages.form_page(request, "characters/locker.html", {"viewer": gm, "form": form})
