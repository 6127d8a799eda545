"""The GM's page for one character. It is live, and each of its forms comes back into it."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pages
from campaigns.errors import status_of
from campaigns.models import Membership
from characters.dossier import Dossier
from characters.journal import undoing
from characters.models import Character
from characters.sheet.play_views import move_page
from events import rulings
from events.desk import Inbox
from events.forms import ClosingForm, EffectsForm, LevelForm, NoteForm
from events.review import Review
from events.views.common import after_ruling, bench_context, gm_and_character, gm_and_dossier, tools_url
from packs.forms import CheckForm, ContentForm
from rules.core.moves import Order
from rules.notation.errors import RuleError

F = TypeVar("F", bound=ContentForm)
Tool = Callable[[HttpRequest, Membership, Character, F], HttpResponse]

FORMS: dict[str, type[ContentForm]] = {
    "effects_form": EffectsForm,
    "check_form": CheckForm,
    "closing_form": ClosingForm,
    "note_form": NoteForm,
    "level_form": LevelForm,
}


@require_safe
def character(request: HttpRequest, character_id: int) -> HttpResponse:
    context = _context(*gm_and_dossier(request, character_id))
    return pages.page(request, "events/character.html", context, partial="bench")


@require_safe
def moment(request: HttpRequest, character_id: int) -> HttpResponse:
    """The desk's item for this character, which a GM's own wizard loads."""
    context = bench_context(*gm_and_dossier(request, character_id))
    return pages.page(request, "events/moment.html", context | {"inbox": Inbox([context["dossier"]])}, partial="moment")


def _tool(form_class: type[F]) -> Callable[[Tool[F]], Callable[..., HttpResponse]]:
    """Makes the view that one of the page's forms posts to. A refusal comes back in that form, on the page."""

    def view_of(use: Tool[F]) -> Callable[..., HttpResponse]:
        @require_POST
        def view(request: HttpRequest, character_id: int) -> HttpResponse:
            gm, character = gm_and_character(request, character_id)
            form, status = form_class(request.POST), 400
            if form.is_valid():
                try:
                    return use(request, gm, character, form)
                except RuleError as error:
                    form.refuse(error)
                    status = status_of(error)
            refused = {name: form for name, kind in FORMS.items() if kind is form_class}
            context = _context(gm, Dossier.open(character)) | refused
            return pages.page(request, "events/character.html", context, partial="bench", status=status)

        return view

    return view_of


@_tool(EffectsForm)
def give(request: HttpRequest, gm: Membership, character: Character, form: EffectsForm) -> HttpResponse:
    rulings.give(gm, character, **form.cleaned_data)
    return pages.done(request, f"Applied to {character}.", tools_url(character))


@_tool(LevelForm)
def level(request: HttpRequest, gm: Membership, character: Character, form: LevelForm) -> HttpResponse:
    rulings.set_level(gm, character, **form.cleaned_data)
    return pages.done(request, f"{character} is level {form.cleaned_data['level']}.", tools_url(character))


@require_http_methods(["GET", "POST"])
def own_ruling(request: HttpRequest, character_id: int, ruling: str) -> HttpResponse:
    gm, dossier = gm_and_dossier(request, character_id)
    character = dossier.character

    def make(order: Order) -> Dossier:
        return rulings.make_own(gm, character, ruling, order.name)

    return move_page(request, gm, character, dossier.own_rulings, ruling, make, tools_url(character))


@_tool(CheckForm)
def call_for_check(request: HttpRequest, gm: Membership, character: Character, form: CheckForm) -> HttpResponse:
    rulings.call_for_check(gm, character, form.check or {}, pages.posted_version(request))
    return pages.done(request, f"{character.player} is asked to roll.", tools_url(character))


@_tool(ClosingForm)
def close(request: HttpRequest, gm: Membership, character: Character, form: ClosingForm) -> HttpResponse:
    rulings.close(gm, character, **form.cleaned_data, version=pages.posted_version(request))
    return pages.done(request, "The scene is closed.", after_ruling(gm, character))


@_tool(NoteForm)
def review(request: HttpRequest, gm: Membership, character: Character, form: NoteForm) -> HttpResponse:
    return pages.done(request, _decide(gm, character, request, form.cleaned_data["note"]), after_ruling(gm, character))


def _decide(gm: Membership, character: Character, request: HttpRequest, note: str) -> str:
    version = pages.posted_version(request)
    match request.POST.get("verdict"):
        case "approve":
            rulings.approve(gm, character, version, note)
            return f"{character} is approved."
        case "return":
            rulings.send_back(gm, character, note, version)
            return f"{character} is back with {character.player}."
        case "reject":
            rulings.reject(gm, character, note, version)
            return f"{character} is rejected."
        case "retire":
            rulings.retire(gm, character, version)
            return f"{character} has retired."
        case "die":
            rulings.die(gm, character, note, version)
            return f"{character} is dead. A rewind can undo it."
        case "drop_effects":
            rulings.drop_effects(gm, character, version)
            return f"The effects that waited for {character} are dropped."
    raise RuleError("Choose to approve, return, reject or retire.")


def _context(gm: Membership, dossier: Dossier) -> dict[str, Any]:
    context = bench_context(gm, dossier)
    return context | {
        **{name: kind() for name, kind in FORMS.items()},
        "level_form": LevelForm(initial={"level": dossier.state.level}),
        "inbox": Inbox([dossier]),
        "review": Review(context["record"]),
        "unanswered": undoing.unanswered_event(dossier),
    }
