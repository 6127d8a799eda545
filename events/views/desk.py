from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns import access, pages
from characters.party import Party
from events.desk import Desk


@require_safe
def desk(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    party = Party(gm)
    return pages.page(request, "events/desk.html", {"viewer": gm, "party": party, "desk": Desk(party)}, partial="desk")
