from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import access, pages
from campaigns.models import Membership
from characters.models import Character
from characters.sheet.play_forms import NotesForm
from events import notebook
from events.views.common import gm_and_character


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    context = {"viewer": gm, "notebook": notebook.Notebook(gm)}
    return pages.page(request, "notebook/notebook.html", context, partial="notebook")


@require_POST
def tick(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm, used = access.gm_seat(request, campaign_id), request.POST.get("used") == "yes"
    notebook.tick(gm, request.POST.get("line", ""), used=used)
    return pages.done(request, "Ticked as used." if used else "Not used yet.", reverse("notebook", args=[campaign_id]))


@require_http_methods(["GET", "POST"])
def campaign_notes(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return _notes(request, access.gm_seat(request, campaign_id), None)


@require_http_methods(["GET", "POST"])
def character_notes(request: HttpRequest, character_id: int) -> HttpResponse:
    return _notes(request, *gm_and_character(request, character_id))


def _notes(request: HttpRequest, gm: Membership, character: Character | None) -> HttpResponse:
    form = NotesForm(request.POST or None, initial={"text": notebook.notes_on(gm, character)})
    home = reverse("notebook", args=[gm.campaign_id], fragment=f"on-{character.pk}" if character else None)
    if form.is_valid():
        if "text" in form.changes:
            notebook.write(gm, character, form.changes["text"])
        return pages.done(request, "The notes are saved.", home)
    context = {"viewer": gm, "form": form, "label": "Notebook", "title": character or gm.campaign, "home": home}
    return pages.form_page(request, "characters/play/notes.html", context | {"readers": "Only GMs can read these."})
