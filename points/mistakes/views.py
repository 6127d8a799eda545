from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import pages
from campaigns.access import gm_seat
from campaigns.seats import seating
from points.mistakes import Undoing
from rules.notation.errors import RuleError


@require_http_methods(["GET", "POST"])
def undo(request: HttpRequest, find: Callable[..., Undoing], **names: object) -> HttpResponse:
    undoing = find(request, **names)
    if request.method == "POST":
        with transaction.atomic():
            pages.require_terms(request, undoing.carry_out())
        return pages.done(request, undoing.outcome, undoing.place)
    context: dict[str, object] = {"viewer": undoing.gm, "undoing": undoing}
    try:
        context["report"] = undoing.preview()
    except RuleError as refusal:
        context["refusal"] = refusal
    return render(request, "points/undo.html", context)


@require_safe
def other_seat(request: HttpRequest, campaign_id: int, username: str) -> HttpResponse:
    gm = gm_seat(request, campaign_id)
    seat = seating.find_member(gm.campaign, username)
    others = gm.campaign.memberships.seated().exclude(pk=seat.pk).select_related("user")
    return render(request, "points/other_seat.html", {"viewer": gm, "seat": seat, "others": others})
