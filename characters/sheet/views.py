from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pages
from campaigns.models import Membership
from characters import access
from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.sheet.play_page import Buttons
from characters.wizard import services
from characters.wizard.forms import words_form
from rules.notation.errors import RuleError

ENTRIES_ON_A_PAGE = 200


def character_context(viewer: Membership, dossier: Dossier, record: JournalRecord | None = None) -> dict[str, Any]:
    with_secrets = access.may_see_secrets(viewer, dossier.character)
    record = record or JournalRecord(dossier, with_secrets=with_secrets)
    return {
        "viewer": viewer,
        "character": dossier.character,
        "dossier": dossier,
        "record": record,
        "may_act": access.may_act(viewer, dossier.character),
        "with_secrets": with_secrets,
        "buttons": Buttons(viewer, dossier),
        # Left for the template to call, since it reads the journal.
        "may_go_back": partial(record.may_go_back, viewer),
    }


@require_safe
def sheet(request: HttpRequest, character_id: int) -> HttpResponse:
    context = character_context(*access.dossier(request, character_id, "portrait"))
    if pages.is_htmx(request) and request.GET.get("seen") == context["record"].sheet_fingerprint:
        return HttpResponse(status=204)
    return pages.page(request, "characters/sheet.html", context, partial="folio")


@require_safe
def journal(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    page = Paginator(dossier.character.steps.to_read().reverse(), ENTRIES_ON_A_PAGE).get_page(request.GET.get("page"))
    context = character_context(viewer, dossier) | {"page": page, "steps": list(page)[::-1]}
    return render(request, "characters/journal.html", context)


@require_http_methods(["GET", "POST"])
def words(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    character = dossier.character
    access.require_player_or_gm(viewer, character)
    record, only = JournalRecord(dossier), request.GET.get("only")
    fields = [field for field in record.text_fields if field.id == only]
    # A retelling begins as the story has it now. On the page of all words it stays empty until it is written.
    told = {each.id: each.retelling or "\n\n".join(each.own_paragraphs) for each in record.story if each.id == only}
    form = words_form(fields or record.text_fields, character.texts | told, request.POST or None)
    if form.is_valid():
        try:
            services.rewrite(viewer, character, form.changes)
            return pages.done(request, "Your words are saved.", character.get_absolute_url())
        except RuleError as error:
            form.refuse(error)
    return pages.form_page(request, "characters/words.html", {"viewer": viewer, "character": character, "form": form})


@require_POST
def discard(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    services.discard(viewer, character, pages.posted_version(request))
    return pages.done(request, f"{character} is discarded.", reverse("party", args=[character.campaign_id]))
