"""The buttons on an approved character's sheet."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.errors import NotFoundError, status_of
from campaigns.models import Membership
from characters import access, hold
from characters.dossier import Dossier
from characters.models import Character
from characters.sheet import play
from characters.sheet.play_forms import GiftForm, NotesForm, ParcelForm, PersonForm
from characters.wizard import services
from characters.wizard.forms import typed_faces
from rules.common.people import EditPerson, RemovePerson, people_of
from rules.common.play import require_in_play
from rules.common.upkeep import GIVE
from rules.core.moves import Offer, Order
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import whole_number


@require_http_methods(["GET", "POST"])
def act(request: HttpRequest, character_id: int, action: str) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    character = dossier.character
    access.require_player_or_gm(viewer, character)
    # The buttons beside a pool share one form, and so one address.
    action = request.POST.get("action", action)

    def make(order: Order) -> Dossier:
        # The terms were checked against this version, and a surge that is spent meanwhile would change them.
        version = character.version if "terms" in request.POST else None
        return play.act(viewer, character, action, order, typed_faces(request.POST.get("dice", "")), version)

    return move_page(request, viewer, character, dossier.actions, action, make, _sheet_url(character))


@require_http_methods(["GET", "POST"])
def exchange(request: HttpRequest, character_id: int, action: str) -> HttpResponse:
    """Giving, and taking from the hold."""
    viewer, dossier = access.dossier(request, character_id)
    character, ship, money = dossier.character, hold.of(viewer.campaign), dossier.game.money
    play.require_allowed(viewer, dossier, action)
    require_in_play(dossier.state, dossier.setting)
    posted, chosen = request.POST if request.method == "POST" else None, request.GET.get("what", "")
    form: ParcelForm
    if action == GIVE.name:
        form = GiftForm(posted, dossier.gear, dossier.state.credits, money, chosen)
        form.offer_to(play.recipients(character), ship.name, request.GET.get("to", ""))
    else:
        form = ParcelForm(posted, ship.gear, ship.credits, money, chosen)
    if form.is_valid():
        with pages.refusals_in(form):
            moved = play.act(viewer, character, action, form.order, to=form.recipient)
            return pages.done(request, _what_was_done(moved, action), _sheet_url(character, "gear"))
    context = {"viewer": viewer, "character": character, "form": form, "is_giving": action == GIVE.name}
    return pages.form_page(request, "characters/play/exchange.html", context)


@require_http_methods(["GET", "POST"])
def person(request: HttpRequest, character_id: int) -> HttpResponse:
    """The person is named in the address, so that an old page cannot change whoever stands in their place now."""
    viewer, dossier = access.dossier(request, character_id)
    character = dossier.character
    access.require_player_or_gm(viewer, character)
    found = next((each for each in people_of(dossier.state) if each.key == request.GET.get("who")), None)
    if found is None:
        raise NotFoundError("That person has been changed or removed. Look at the sheet again.")
    form = PersonForm(request.POST or None, initial={"text": found.text})
    if form.is_valid():
        action = RemovePerson.name if "remove" in request.POST else EditPerson.name
        with pages.refusals_in(form):
            changed = play.act(viewer, character, action, Order(name=found.text, kind=found.kind, **form.cleaned_data))
            return pages.done(request, _what_was_done(changed, action), _sheet_url(character, "people"))
    context = {"viewer": viewer, "character": character, "form": form, "person": found}
    return pages.form_page(request, "characters/play/person.html", context)


@require_http_methods(["GET", "POST"])
def notes(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    access.require_player_or_gm(viewer, character)
    form = NotesForm(request.POST or None, initial={"text": character.private_notes})
    home = _sheet_url(character, "private")
    if form.is_valid():
        if "text" in form.changes:
            play.write_notes(viewer, character, form.changes["text"])
        return pages.done(request, "The notes are saved.", home)
    readers = f"Only {character.player} and the GMs can read these."
    context = {"viewer": viewer, "form": form, "label": "Private notes", "title": character, "readers": readers}
    return pages.form_page(request, "characters/play/notes.html", context | {"home": home})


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
        dossier = make(posted_order(request))
    except RuleError as error:
        if pages.is_htmx(request) or not offer.blanks:
            raise
        return render(request, "characters/move.html", context | {"refusal": error}, status=status_of(error))
    return pages.done(request, _what_was_done(dossier, name), home)


def _what_was_done(dossier: Dossier, name: str) -> str:
    done = dossier.character.steps.filter(name=name).to_read().latest("number")
    return " ".join(f"{line.text.rstrip('.')}." for line in done.lines if line.kind != "ruling")


def posted_order(request: HttpRequest) -> Order:
    typed = request.POST.get("amount", "").strip()
    if (amount := whole_number(typed)) is None and typed:
        raise RuleError("Give an amount: a whole number, 1 or more.", field="amount")
    return Order(
        amount=amount,
        name=limits.clean_text(request.POST.get("name", "")),
        instead_of=limits.clean_name(request.POST.get("instead_of", "")),
    )


def _sheet_url(character: Character, part: str | None = None) -> str:
    return reverse("sheet", args=[character.pk], fragment=part)
