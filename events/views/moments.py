"""The one-click answers to a GM moment."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns import pages
from characters.crew.hands import Hands
from events import dealing, planning, rulings
from events.views.common import after_ruling, bench_context, gm_and_character, gm_and_dossier, tools_url


@require_POST
def skip(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    rulings.skip(gm, character, pages.posted_version(request))
    return pages.done(request, f"{character} moves on.", after_ruling(gm, character))


@require_POST
def draw(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    card = dealing.draw(gm, character)
    return pages.done(request, f"Drew “{card.event.title}”.", after_ruling(gm, character))


@require_POST
def play(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, dossier = gm_and_dossier(request, character_id)
    character = dossier.character
    card = dealing.find_card(dossier, request.POST.get("deck", ""), request.POST.get("title", ""))
    rulings.play(gm, character, card.event.as_json(), occasion=request.POST.get("occasion", ""))
    return pages.done(request, f"Played “{card.event.title}” to {character}.", after_ruling(gm, character))


@require_POST
def automatic(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    switch_on = request.POST.get("automatic") == "on"
    planning.set_automatic(gm, character, switch_on)
    sentence = (
        f"{character} now draws events without you." if switch_on else f"{character} follows the house rule again."
    )
    return pages.done(request, sentence, tools_url(character))


@require_POST
def unprepare(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    planning.unprepare(gm, character, request.POST.get("title", ""))
    return pages.done(request, "That event will not be played.", tools_url(character))


@require_safe
def decks(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, dossier = gm_and_dossier(request, character_id)
    context = bench_context(gm, dossier)
    hands = Hands.at(gm.campaign)
    fitting, every = dealing.fitting_decks(dossier), dossier.method.every_deck(dossier.setting.pack)
    context["fitting"] = [dealing.Card(deck.name, event, dossier, hands) for deck in fitting for event in deck.events]
    context["decks"] = [deck for deck in every if deck.events]
    opened = (deck for deck in every if deck.name == request.GET.get("deck"))
    context["opened"] = [dealing.Card(deck.name, event, dossier, hands) for deck in opened for event in deck.events]
    return render(request, "events/decks.html", context)
