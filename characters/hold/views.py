from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import access, pages
from campaigns.errors import NotFoundError
from campaigns.heavy.lane import heavy
from campaigns.models import Campaign
from characters import hold
from characters.access import visible
from characters.hold.forms import ShipForm
from characters.sheet import portraits
from characters.sheet.play_views import posted_order

A_YEAR = 365 * 24 * 60 * 60


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.seat(request, campaign_id)
    in_play = visible(viewer).filter(status="approved", is_npc=False, player__removed_at=None)
    context = {
        "viewer": viewer,
        "hold": hold.of(viewer.campaign),
        "hands": in_play if viewer.is_gm else in_play.filter(player=viewer),
        "may_take": viewer.is_gm or viewer.campaign.house_rules.upkeep != "gm",
        "latest": hold.latest(viewer),
    }
    return pages.page(request, "hold/hold.html", context, partial="ship")


@heavy("POST")
@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    ship = hold.of(gm.campaign)
    form = ShipForm(request.POST or None, request.FILES or None, initial={"name": ship.name, "text": ship.text})
    if not ship.picture_key:
        del form.fields["without_picture"]
    if form.is_valid():
        with pages.refusals_in(form):
            changes: dict[str, object] = {name: form.changes[name] for name in ("name", "text") if name in form.changes}
            if upload := form.cleaned_data["picture"]:
                changes["jpeg"], changes["picture_key"] = hold.drawn(upload.read(portraits.MAX_BYTES + 1))
            elif form.cleaned_data.get("without_picture"):
                changes |= {"jpeg": b"", "picture_key": ""}
            ship = hold.edit(gm, **changes)
            return pages.done(request, f"{ship} is saved.", ship.get_absolute_url())
    return pages.form_page(request, "hold/edit.html", {"viewer": gm, "form": form, "hold": ship})


@require_POST
def stock(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    sentence = hold.stock(gm, request.POST.get("action", ""), posted_order(request))
    return pages.done(request, sentence, hold.of(gm.campaign).get_absolute_url())


@require_safe
def picture(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """A page asks for it under its key, so a browser may keep it, and no live update fetches it again."""
    response = picture_reply(access.seat(request, campaign_id).campaign)
    if "key" in request.GET:
        patch_cache_control(response, private=True, max_age=A_YEAR)
    return response


def picture_reply(campaign: Campaign) -> HttpResponse:
    if jpeg := hold.picture_of(campaign):
        return HttpResponse(jpeg, "image/jpeg")
    raise NotFoundError("The hold has no picture.")
