from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, pages
from characters.party import rows
from events import planning
from events.desk import Desk
from rules.notation.words import count


@require_safe
def desk(request: HttpRequest, campaign_id: int) -> HttpResponse:
    desk = Desk(access.gm_seat(request, campaign_id, "campaign__webhook"))
    few = Desk(desk.viewer, only=rows.asked_for(request))
    if few.only and (reply := rows.alone(request, few.party, few.share_of)):
        return reply
    context = {"viewer": desk.viewer, "party": desk.party, "desk": desk, "rows": rows.marked(desk.party, desk.share_of)}
    return pages.page(request, "events/desk.html", context, partial="desk")


@require_POST
def skip_all(request: HttpRequest, campaign_id: int) -> HttpResponse:
    released = planning.skip_all(access.seat(request, campaign_id))
    return pages.done(request, f"{count(len(released), 'character')} moved on.", reverse("desk", args=[campaign_id]))
