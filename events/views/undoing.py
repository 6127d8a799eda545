from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from characters.journal import transfers, undoing
from characters.models import Request
from events.views.common import gm_and_character, tools_url


@require_http_methods(["GET", "POST"])
def rewind(request: HttpRequest, character_id: int, number: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    if request.method == "POST":
        undoing.rewind(gm, character, number, pages.posted_version(request))
        return pages.done(request, f"{character} is asked that step again.", reverse("journal", args=[character.pk]))
    steps = undoing.would_undo(character, number)
    context = {
        "viewer": gm,
        "character": character,
        "steps": steps,
        "purchases": undoing.purchases_in(steps),
        "moved_back": transfers.owed_in_words(steps, gm.campaign.house_rules.money),
        "lapsing": character.requests.filter(status=Request.Status.PENDING),
    }
    return render(request, "events/rewind.html", context)


@require_POST
def withdraw(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    undoing.withdraw(gm, character, pages.posted_version(request))
    return pages.done(request, "The event is withdrawn.", tools_url(character))
