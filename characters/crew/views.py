from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pages
from campaigns.access import seat
from characters import access, hold
from characters.crew import connections, meanwhile
from characters.crew.forms import ConnectionForm
from characters.crew.picture import Picture
from characters.crew.ties import Ties
from characters.party.roster import Party
from rules.notation.errors import RuleError
from rules.notation.words import listing


@require_safe
def crew(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = seat(request, campaign_id)
    ties = Ties(Party(viewer))
    context = {"viewer": viewer, "ties": ties, "picture": Picture(ties), "hold": hold.of(viewer.campaign)}
    return pages.page(request, "crew/crew.html", context | {"scenes": meanwhile.open_scenes(viewer)}, partial="crew")


@require_safe
def while_waiting(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    access.require_player_or_gm(viewer, dossier.character)
    context = {
        "viewer": viewer,
        "character": dossier.character,
        "ties": Ties(Party(viewer)),
        "scenes": [each for each in meanwhile.open_scenes(viewer) if each.character != dossier.character],
        "latest": meanwhile.latest(viewer),
        "unwritten": meanwhile.unwritten(dossier),
    }
    return pages.page(request, "crew/meanwhile.html", context, partial="meanwhile")


@require_http_methods(["GET", "POST"])
def connect(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    character, ties = dossier.character, Ties(Party(viewer))
    access.require_player_or_gm(viewer, character)
    others = ties.open_to(character)
    form = ConnectionForm(others, dossier.state.events, request.POST or None, initial=request.GET.dict())
    if form.is_valid():
        with pages.refusals_in(form):
            (other,) = access.visible_by_id(viewer, [form.cleaned_data.pop("with")])
            connections.ask(viewer, character, other, **form.cleaned_data)
            back = character.get_absolute_url() if dossier.prompt else reverse("crew", args=[viewer.campaign_id])
            return pages.done(request, f"Asked. It is now for {other.player} to answer.", back)
    context = {"viewer": viewer, "character": character, "dossier": dossier, "form": form, "others": others}
    return pages.form_page(request, "crew/connect.html", context | {"obstacle": ties.obstacle(dossier)})


@require_POST
def settle(request: HttpRequest, connection_id: int) -> HttpResponse:
    viewer, connection = access.a_connection(request, connection_id)
    match request.POST.get("verdict"):
        case "accept":
            connections.decide(viewer, connection, approve=True)
            sentence = f"{connection} now have a bond."
        case "decline":
            connections.decide(viewer, connection, approve=False)
            sentence = "Declined."
        case "withdraw":
            connections.withdraw(viewer, connection)
            sentence = "Withdrawn."
        case "undo":
            keepers = listing([str(each) for each in connections.undo(viewer, connection)])
            sentence = "Undone." + (f" The gain stays with {keepers}, who played on since." if keepers else "")
        case _:
            raise RuleError("Accept, decline, withdraw or undo it.")
    return pages.done(request, sentence, reverse("crew", args=[viewer.campaign_id]))
