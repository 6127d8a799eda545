from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.errors import status_of
from campaigns.models import Membership
from campaigns.pages import once
from characters import access
from characters.dossier import Dossier
from events import dealing, planning, previews
from events.composer import GmComposer
from events.views.common import after_ruling, bench_context, gm_and_dossier
from packs.forms import typed_checks, typed_effects
from rules.notation.errors import RuleError


@require_http_methods(["GET", "POST"])
def compose(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, dossier = gm_and_dossier(request, character_id)
    if request.method == "GET" and "title" in request.GET:
        card = dealing.find_card(dossier, request.GET.get("deck", ""), request.GET["title"])
        form = GmComposer(None, gm, dossier, card.event.as_json(), card.deck)
    else:
        form = GmComposer(request.POST or None, gm, dossier)
    status = 400
    if form.is_valid():
        try:
            return pages.done(request, _carry_out(request, gm, dossier, form), after_ruling(gm, dossier.character))
        except RuleError as error:
            form.refuse(error)
            status = status_of(error)
    return pages.form_page(request, "events/compose.html", bench_context(gm, dossier) | {"form": form}, status)


def _carry_out(request: HttpRequest, gm: Membership, dossier: Dossier, form: GmComposer) -> str:
    character, others = dossier.character, list(form.cleaned_data["others"])
    match request.POST.get("action", "play"):
        case "prepare" if others:
            raise RuleError(
                "A shared event is played to everyone at once, so it cannot wait for a moment.", field="others"
            )
        case "prepare":
            planning.prepare(gm, character, form.content)
            return f"Prepared for the next GM moment of {character}."
        case "save":
            planning.save_to_deck(gm, character.method, form.cleaned_data["deck"], form.content)
            return f"Saved to the deck “{form.cleaned_data['deck']}”."
    planning.play_together(gm, [character, *others], form.content, request.POST.get("occasion", ""))
    return f"Played to {', '.join(map(str, [character, *others]))}."


@once.changes_nothing
@require_POST
def preview(request: HttpRequest, character_id: int) -> HttpResponse:
    """Fills in, under every effects box and check of the posted form, what it would do."""
    viewer, dossier = access.dossier(request, character_id)
    access.require_player_or_gm(viewer, dossier.character)
    shown = {name: previews.of_effects(dossier, lines) for name, lines in typed_effects(request.POST).items()}
    shown |= {
        name: [previews.of_check(dossier, check)] if check else [] for name, check in typed_checks(request.POST).items()
    }
    return render(request, "forms/previews.html", {"shown": shown})
