"""The buttons on an approved character's sheet."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.errors import NotFoundError, status_of
from campaigns.models import Membership
from characters import access
from characters.dossier import Dossier
from characters.models import Character
from characters.sheet import play
from characters.wizard import services
from characters.wizard.forms import typed_faces
from rules.core.moves import Offer, Order
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import whole_number


@require_http_methods(["GET", "POST"])
def act(request: HttpRequest, character_id: int, action: str) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    access.require_player_or_gm(viewer, character)
    # The buttons beside a pool share one form, and so one address.
    action = request.POST.get("action", action)

    def make(order: Order) -> Dossier:
        # The terms were checked against this version, and a surge that is spent meanwhile would change them.
        version = character.version if "terms" in request.POST else None
        return play.act(viewer, character, action, order, typed_faces(request.POST.get("dice", "")), version)

    return move_page(request, viewer, character, Dossier.open(character).actions, action, make, _sheet_url(character))


@require_POST
def back(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    services.back(viewer, character, pages.posted_version(request))
    return pages.done(request, "Undone.", _sheet_url(character))


def move_page(
    request: HttpRequest,
    viewer: Membership,
    character: Character,
    offers: Sequence[Offer],
    name: str,
    make: Callable[[Order], Dossier],
    home: str,
) -> HttpResponse:
    """Makes a move that was posted. One that needs a name from a list has a page on which to choose it."""
    offer = next((each for each in offers if each.id == name), None)
    if offer is None:
        raise NotFoundError(f"That cannot be done with {character} just now.")
    blanks = [(blank, request.POST.get(blank.id)) for blank in offer.blanks]
    context = {"viewer": viewer, "character": character, "offer": offer, "blanks": blanks, "home": home}
    if request.method == "GET":
        return render(request, "characters/move.html", context) if offer.blanks else redirect(home)
    try:
        pages.require_terms(request, offer.text)
        dossier = make(_posted_order(request))
    except RuleError as error:
        if pages.is_htmx(request) or not offer.blanks:
            raise
        return render(request, "characters/move.html", context | {"refusal": error}, status=status_of(error))
    done = dossier.character.steps.filter(name=name).to_read().latest("number")
    sentences = (f"{line.text.rstrip('.')}." for line in done.lines if line.kind != "ruling")
    return pages.done(request, " ".join(sentences), home)


def _posted_order(request: HttpRequest) -> Order:
    typed = request.POST.get("amount", "").strip()
    if (amount := whole_number(typed)) is None and typed:
        raise RuleError("Give an amount: a whole number, 1 or more.", field="amount")
    return Order(
        amount=amount,
        name=limits.clean_name(request.POST.get("name", "")),
        instead_of=limits.clean_name(request.POST.get("instead_of", "")),
    )


def _sheet_url(character: Character) -> str:
    return reverse("sheet", args=[character.pk])
