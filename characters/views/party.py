from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, pages
from characters import starting
from characters.party import Party


@require_safe
def party(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    context = {"viewer": viewer, "party": Party(viewer), "offers": starting.offers(viewer)}
    return pages.page(request, "characters/party.html", context, partial="table")


@require_POST
def start(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    # A second click on Start goes on to the character that the first one made.
    begun = None if viewer.is_gm else starting.in_progress(viewer)
    return redirect(begun or starting.start(viewer, request.POST.get("method", "")).character)
