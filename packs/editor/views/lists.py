from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from campaigns import access, pages
from campaigns.errors import status_of
from packs import revisions
from packs.editor import pasting, services, wording
from packs.editor.edits import Action, Edit
from packs.editor.forms import PasteForm
from packs.editor.nodes import as_listing
from packs.editor.views.common import home_of, open_pack, seen_revision, show, url
from rules.notation.errors import RuleError

BUTTONS: dict[str, tuple[Action, int]] = {
    "up": ("move", -1),
    "down": ("move", 1),
    "copy": ("copy", 0),
    "hide": ("hide", 0),
    "show": ("show", 0),
}


@require_GET
def first_pack(request: HttpRequest, campaign_id: int) -> HttpResponse:
    played = revisions.played(access.gm_seat(request, campaign_id).campaign)
    return redirect("pack", campaign_id, (played or revisions.methods())[0].name)


@require_GET
def overview(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    played = revisions.played(pack.gm.campaign)
    opening = pack.content.text.partition("\n\n")[0].replace("\n", " ")
    return show(
        request, "overview", pack, root=pack.tree(), opening=opening, methods=played, latest=pack.history.first()
    )


@require_http_methods(["GET", "POST"])
def listing(request: HttpRequest, campaign_id: int, method: str, path: str) -> HttpResponse:
    """One list, with a box to paste more into."""
    pack, form, status = open_pack(request, campaign_id, method), PasteForm(request.POST or None), 200
    seen = pack.as_of(seen_revision(request)) if request.method == "POST" else pack
    shown = as_listing(seen.tree().at(path))
    try:
        if form.is_valid():
            services.edit(pack, Edit("paste", path, text=form.cleaned_data["text"]), seen.revision)
            return pages.done(request, "Added.", home_of(pack, shown.within(pack.tree()) or shown))
        status = 400 if form.is_bound else 200
    except RuleError as error:
        form.add_error("text", str(error))
        status = status_of(error)
    columns = [wording.label(each.key) for each in pasting.columns(shown.part) if shown.part.key != "tables"]
    return show(request, "listing", seen, shown, status, listing=shown, form=form, columns=columns)


@require_POST
def arrange(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    button, _, path = request.POST.get("do", "").partition(" ")
    if button not in BUTTONS:
        raise RuleError("This page is out of date. Reload it, and try again.")
    action, by = BUTTONS[button]
    location = services.edit(pack, Edit(action, path, by=by), seen_revision(request))
    place = "/".join(map(str, location))
    if action == "copy":
        return pages.done(request, "Copied. This is the copy.", url(pack, "pack-edit", place))
    home = home_of(pack, as_listing(pack.tree().nearest(location[:-1])))
    # The fragment puts the focus back on the button, so that it can be pressed again.
    return redirect(f"{home}#{button if by else 'hide'}-{place}")
