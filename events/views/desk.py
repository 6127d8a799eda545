from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, pages
from characters.party import Party
from events import planning
from events.desk import Desk
from rules.words import count


@require_safe
def desk(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    party = Party(gm)
    return pages.page(request, "events/desk.html", {"viewer": gm, "party": party, "desk": Desk(party)}, partial="desk")


@require_POST
def skip_all(request: HttpRequest, campaign_id: int) -> HttpResponse:
    released = planning.skip_all(access.seat(request, campaign_id))
    return pages.done(request, f"{count(len(released), 'character')} moved on.", reverse("desk", args=[campaign_id]))
