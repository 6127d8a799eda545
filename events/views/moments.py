"""The one-click answers to a GM moment."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns import pages
from characters.dossier import Dossier
from events import dealing, rulings
from events.views.common import after_ruling, gm_and_character, gm_context


@require_POST
def skip(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    rulings.skip(gm, character, pages.posted_version(request))
    return pages.done(request, f"{character} moves on.", after_ruling(gm, character))


@require_POST
def draw(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    card = dealing.draw(gm, character, pages.posted_version(request))
    return pages.done(request, f"Drew “{card.event.title}”.", after_ruling(gm, character))


@require_POST
def play(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    card = dealing.find_card(Dossier.open(character), request.POST.get("deck", ""), request.POST.get("title", ""))
    rulings.play(gm, character, card.event.as_json(), pages.posted_version(request))
    return pages.done(request, f"Played “{card.event.title}” to {character}.", after_ruling(gm, character))


@require_safe
def decks(request: HttpRequest, character_id: int) -> HttpResponse:
    context = gm_context(*gm_and_character(request, character_id))
    dossier = context["dossier"]
    fitting, every = dealing.fitting_decks(dossier), dossier.method.every_deck(dossier.setting.pack)
    context["fitting"] = [dealing.Card(deck.name, event, dossier) for deck in fitting for event in deck.events]
    context["decks"] = [deck for deck in every if deck.events]
    opened = (deck for deck in every if deck.name == request.GET.get("deck"))
    context["opened"] = [dealing.Card(deck.name, event, dossier) for deck in opened for event in deck.events]
    return render(request, "events/decks.html", context)
