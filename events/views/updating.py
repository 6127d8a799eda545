"""The page on which a GM moves a character to its pack's present game."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns import pages
from events import rulings, updating
from events.forms import UpdateForm
from events.views.common import gm_and_dossier, tools_url
from rules.common.rulings import scores_needed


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
