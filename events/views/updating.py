"""The pages on which a GM moves one character, or several, to their pack's present game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from campaigns import pages
from campaigns.errors import status_of
from campaigns.pages import once
from characters.dossier import Dossier
from events import rulings, updating
from events.forms import UpdateForm
from events.views.common import gm_and_dossier, tools_url
from packs.editor.views.common import open_pack, seen_revision, url
from rules.common.rulings import scores_needed
from rules.notation.errors import RuleError
from rules.notation.words import count


@require_http_methods(["GET", "POST"])
def update(request: HttpRequest, character_id: int) -> HttpResponse:
    gm, dossier = gm_and_dossier(request, character_id)
    character = dossier.character
    form = UpdateForm(scores_needed(dossier.state, dossier.setting), dossier.setting.game, request.POST or None)
    if form.is_valid() and "confirm" in request.POST:
        with pages.refusals_in(form):
            rulings.update(gm, character, form.scores, pages.posted_version(request))
            return pages.done(request, f"{character} plays the present game.", tools_url(character))
    differences = [] if form.errors else updating.differences(dossier, form.scores)
    context = {"viewer": gm, "character": character, "form": form, "differences": differences}
    return pages.form_page(request, "events/update.html", context)


@once.changes_only_with("confirm")
@require_http_methods(["GET", "POST"])
def update_together(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    rows = [_row(request, dossier) for dossier in Dossier.open_behind(pack.gm.campaign, pack.method.name)]
    chosen = {behind.dossier.character.pk: form for behind, form, is_chosen in rows if is_chosen}
    refusal, status = None, 200
    if "confirm" in request.POST:
        try:
            revision = seen_revision(request)
            if not chosen or any(form.errors for form in chosen.values()):
                raise RuleError("Tick at least one character, and give each new attribute a score.")
            updating.update_together(pack, {pk: form.scores for pk, form in chosen.items()}, revision)
            return pages.done(request, f"Updated {count(len(chosen), 'character')}.", url(pack, "pack-behind"))
        except RuleError as error:
            refusal, status = error, status_of(error)
    context = {"viewer": pack.gm, "pack": pack, "rows": rows, "refusal": refusal}
    return render(request, "events/behind.html", context, status=status)


def _row(request: HttpRequest, dossier: Dossier) -> tuple[updating.Behind, UpdateForm, bool]:
    """The character, its form, and whether it is ticked."""
    pk, needed = str(dossier.character.pk), scores_needed(dossier.state, dossier.setting)
    was_shown = pk in request.POST.getlist("listed")
    form = UpdateForm(needed, dossier.setting.game, request.POST if was_shown else None, prefix=pk)
    behind = updating.Behind.of(dossier, form.scores if form.is_valid() else None)
    is_ticked = request.method == "GET" or pk in request.POST.getlist("characters")
    return behind, form, is_ticked and not behind.obstacle
