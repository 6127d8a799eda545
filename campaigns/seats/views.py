from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import access, pages
from campaigns.models import Membership, Role
from campaigns.pages import addresses
from campaigns.seats import mending, seating


@require_safe
def players(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    invites = [(each, addresses.for_others(request, each.get_absolute_url())) for each in gm.campaign.invites.open()]
    context = {
        "viewer": gm,
        "members": gm.campaign.memberships.seated().select_related("user"),
        "removed": mending.removed(gm.campaign),
        "invites": invites,
        "reach": addresses.reach(addresses.for_others(request, "/")),
        "is_hosted": bool(settings.REDIS_URL),
    }
    return pages.page(request, "campaigns/players.html", context, partial="members")


@require_POST
def invite(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.seat(request, campaign_id)
    seating.invite(gm, request.POST.get("seat", ""))
    return _back_to_players(request, gm, "Here is a new invite.")


@require_POST
def revoke(request: HttpRequest, campaign_id: int, code: str) -> HttpResponse:
    gm = access.seat(request, campaign_id)
    seating.revoke(gm, code)
    return _back_to_players(request, gm, "That invite no longer works.")


@require_POST
def set_role(request: HttpRequest, campaign_id: int, username: str, role: Role) -> HttpResponse:
    gm = access.seat(request, campaign_id)
    member = seating.set_role(gm, username, role)
    return _back_to_players(request, gm, f"{member} is now a {'GM' if member.is_gm else 'player'}.", changed=member)


@require_http_methods(["GET", "POST"])
def remove(request: HttpRequest, campaign_id: int, username: str) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    if request.method == "GET":
        has_invite = gm.campaign.invites.open().filter(seat=None).exists()
        context = {"viewer": gm, "member": seating.find_member(gm.campaign, username), "has_invite": has_invite}
        return render(request, "campaigns/remove_player.html", context)
    replace_invite = "replace_invite" in request.POST
    member = seating.remove(gm, username, replace_invite=replace_invite)
    sentence = f"{member} has left the table. Their records stay.{' The invite link is new.' * replace_invite}"
    return _back_to_players(request, gm, sentence, changed=member)


@require_POST
def unclaim(request: HttpRequest, campaign_id: int, username: str) -> HttpResponse:
    gm = access.seat(request, campaign_id)
    seat = seating.unclaim(gm, username)
    return _back_to_players(request, gm, f"The seat waits for {seat} again. Make their link, and send it only to them.")


def _back_to_players(
    request: HttpRequest, gm: Membership, sentence: str, changed: Membership | None = None
) -> HttpResponse:
    return pages.done(request, sentence, "home" if changed == gm else reverse("players", args=[gm.campaign_id]))
