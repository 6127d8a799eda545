from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.errors import status_of
from campaigns.pages import once
from packs.editor import notes, services
from packs.editor.edits import Action, Edit
from packs.editor.nodes import Listing, Node, as_listing, as_node
from packs.editor.samples import names_of
from packs.editor.unsaved import Unsaved
from packs.editor.views.common import home_of, open_pack, saved, seen_revision, show, url, with_advice
from rules.notation.errors import RuleError
from rules.schema.tables import Table


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, campaign_id: int, method: str, path: str = "", action: Action = "save") -> HttpResponse:
    """The page of one node, or of a new one for a list. A link to a new one may suggest what goes in its fields."""
    pack = open_pack(request, campaign_id, method)
    seen = pack.as_of(seen_revision(request)) if request.method == "POST" else pack
    target: Node | Listing = (as_listing if action == "add" else as_node)(seen.tree().at(path))
    unsaved = Unsaved.at(seen, path, request.POST if request.method == "POST" else None)
    form = unsaved.form
    if action == "add" and not form.is_bound:
        form.initial.update(request.GET.dict())
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            warnings: list[str] = []
            place = "/".join(map(str, services.edit(pack, unsaved.edit, seen.revision, warnings)))
            return saved(request, warnings, url(pack, "pack-edit", place) if place else url(pack, "pack"))
        except RuleError as error:
            status = status_of(error)
            if now := target.within(pack.tree()):
                # From here on the GM has been told what changed, and may save over it.
                seen, target = pack, now
            replace(unsaved, target=target).refuse(with_advice(error) if now else error)
    context: dict[str, object] = {"form": form, "action": action, "target": target, "path": target.path}
    if isinstance(target, Node):
        context |= {"node": target, "listings": [each for each in target.listings if each.part.key in form.lists]}
        context["is_an_unused_table"] = target.model is Table and not services.Removal.of(seen, target).uses
    return show(request, "entry", seen, target, status, names=names_of(seen.vocabulary), **context)


@once.changes_nothing
@require_POST
def preview(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    """Fills in the values, odds, problems and the player's view of a form that is not saved yet."""
    pack = open_pack(request, campaign_id, method).as_of(seen_revision(request))
    unsaved = Unsaved.at(pack, request.POST.get("path", ""), request.POST)
    return render(request, "packs/preview.html", {"notes": notes.on(unsaved)})


@require_http_methods(["GET", "POST"])
def remove(request: HttpRequest, campaign_id: int, method: str, path: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    if request.method == "POST":
        location = services.edit(pack, Edit("remove", path), seen_revision(request))
        home = home_of(pack, as_listing(pack.tree().nearest(location)))
        return pages.done(request, "Removed. History can bring it back.", home)
    node = as_node(pack.tree().at(path))
    return show(request, "remove", pack, node, node=node, removal=services.Removal.of(pack, node))
