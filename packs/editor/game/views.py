from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns.errors import status_of
from packs.editor import game
from packs.editor.game.forms import GameForm
from packs.editor.samples import names_of
from packs.editor.unsaved import GAME, Unsaved
from packs.editor.views.common import open_pack, saved, seen_revision, show, url, with_advice
from rules.notation.errors import RuleError


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    is_sent = request.method == "POST"
    seen = pack.as_of(seen_revision(request)) if is_sent else pack
    form, status = GameForm(request.POST if is_sent else None, seen), 400 if is_sent else 200
    # The form goes on being compared with the revision that it showed, so that it never undoes another GM's keys.
    told = seen_revision(request, "told") if request.POST.get("told") else seen.revision
    if form.is_valid():
        try:
            warnings: list[str] = []
            game.change(pack, form.changes, told, warnings)
            return saved(request, warnings, url(pack, "pack-game"))
        except RuleError as error:
            status, told = status_of(error), pack.revision
            Unsaved(seen, None, form).refuse(with_advice(error))
    return show(request, "game", seen, None, status, form=form, path=GAME, told=told, names=names_of(seen.vocabulary))
