"""The GM's page for one character."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import pages
from campaigns.models import Membership
from characters.models import Character
from events import rulings
from events.desk import waiting_for
from events.forms import ContentForm, EffectsForm, NoteForm
from events.views.common import after_ruling, gm_and_character, gm_context
from rules.errors import RuleError

TEMPLATE = "events/character.html"


@require_safe
def character(request: HttpRequest, character_id: int) -> HttpResponse:
    return _show(request, *gm_and_character(request, character_id))


@require_safe
def moment(request: HttpRequest, character_id: int) -> HttpResponse:
    """The desk's item for this character, which a GM's own wizard loads."""
    context = gm_context(*gm_and_character(request, character_id))
    return render(request, "events/moment.html", context | {"waiting": waiting_for([context["dossier"]])})


@require_POST
def give(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    form = EffectsForm(request.POST)
    if form.is_valid():
        try:
            rulings.give(gm, character, form.cleaned_data["effects"])
            return pages.done(request, f"Applied to {character}.", reverse("gm-character", args=[character.pk]))
        except RuleError as error:
            form.refuse(error)
    return _show(request, gm, character, effects_form=form)


@require_POST
def review(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, character = gm_and_character(request, character_id)
    form = NoteForm(request.POST)
    if form.is_valid():
        try:
            sentence = _decide(gm, character, request, form.cleaned_data["note"])
            return pages.done(request, sentence, after_ruling(gm, character))
        except RuleError as error:
            form.refuse(error)
    return _show(request, gm, character, note_form=form)


def _decide(gm: Membership, character: Character, request: HttpRequest, note: str) -> str:
    version = pages.posted_version(request)
    match request.POST.get("verdict"):
        case "approve":
            rulings.approve(gm, character, version)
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
    raise RuleError("Choose to approve, return, reject or retire.")


def _show(request: HttpRequest, gm: Membership, character: Character, **refused: ContentForm) -> HttpResponse:
    context = gm_context(gm, character)
    context |= {"waiting": waiting_for([context["dossier"]]), "effects_form": EffectsForm(), "note_form": NoteForm()}
    return render(request, TEMPLATE, context | refused, status=400 if refused else 200)
