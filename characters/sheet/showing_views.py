"""The portrait, and the link for people outside the campaign."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pages
from campaigns.heavy.lane import heavy
from campaigns.pages import addresses
from characters import access
from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.sheet import portraits, sharing
from characters.sheet.forms import PortraitForm


@heavy("POST")
@require_http_methods(["GET", "POST"])
def portrait(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    access.require_player_or_gm(viewer, character)
    form = PortraitForm(request.POST, request.FILES) if request.method == "POST" else PortraitForm()
    if form.is_valid():
        with pages.refusals_in(form):
            portraits.put(viewer, character, form.cleaned_data["picture"].read(portraits.MAX_BYTES + 1))
            return pages.done(request, "The portrait is saved.", reverse("sheet", args=[character.pk]))
    context = {"viewer": viewer, "character": character, "form": form, "portrait": portraits.of(character)}
    return pages.form_page(request, "characters/portrait.html", context)


@require_POST
def remove_portrait(request: HttpRequest, character_id: int) -> HttpResponse:
    portraits.remove(*access.character(request, character_id))
    return pages.done(request, "The portrait is removed.", reverse("sheet", args=[character_id]))


@require_http_methods(["GET", "POST"])
def share(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    if request.method == "POST":
        sharing.share(viewer, character)
        return pages.done(request, "Here is the link.", request.path)
    link = sharing.link_of(viewer, character)
    url = addresses.for_others(request, link.get_absolute_url()) if link else ""
    context = {"viewer": viewer, "character": character, "url": url, "reach": addresses.reach(url)}
    return render(request, "characters/share.html", context)


@require_POST
def revoke(request: HttpRequest, character_id: int) -> HttpResponse:
    sharing.revoke(*access.character(request, character_id))
    return pages.done(request, "That link no longer works.", reverse("share", args=[character_id]))


@login_not_required
@require_safe
def shared(request: HttpRequest, secret: str) -> HttpResponse:
    """There is no viewer, so the sheet leaves out the player, and everything that leads into the campaign."""
    dossier = Dossier.open(sharing.shared(secret))
    context = {
        "character": dossier.character,
        "dossier": dossier,
        "record": JournalRecord(dossier, is_for_outsiders=True),
    }
    response = render(request, "characters/shared.html", context)
    response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex"
    return response
