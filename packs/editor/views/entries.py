from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.errors import StaleError, status_of
from campaigns.pages import once
from campaigns.pages.fields import EffectsField
from packs.editor import previews, services
from packs.editor.edits import Action, Edit
from packs.editor.forms import NodeForm
from packs.editor.nodes import Listing, Node, as_listing, as_node
from packs.editor.open_pack import OpenPack
from packs.editor.views.common import home_of, open_pack, seen_revision, show, url
from packs.forms import CheckForm, Preview
from rules.notation.errors import RuleError
from rules.schema.checks import DIFFICULTIES
from rules.schema.problems import InvalidContentError


def _form(request: HttpRequest, pack: OpenPack, target: Node | Listing) -> NodeForm:
    data, attributes = request.POST if request.method == "POST" else None, pack.vocabulary.attributes
    if isinstance(target, Listing):
        return NodeForm(data, target.part.model, attributes)
    return NodeForm(data, target.model, attributes, target.own)


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, campaign_id: int, method: str, path: str = "", action: Action = "save") -> HttpResponse:
    """The page of one node, or of a new one for a list."""
    pack = open_pack(request, campaign_id, method)
    seen = pack.as_of(seen_revision(request)) if request.method == "POST" else pack
    target: Node | Listing = (as_listing if action == "add" else as_node)(seen.tree().at(path))
    form = _form(request, seen, target)
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            warnings: list[str] = []
            place = "/".join(map(str, services.edit(pack, Edit(action, path, form.content), seen.revision, warnings)))
            return pages.done(
                request,
                " ".join(["Saved.", *warnings[:3]]),
                url(pack, "pack-edit", place) if place else url(pack, "pack"),
            )
        except RuleError as error:
            status = status_of(error)
            if now := target.within(pack.tree()):
                # From here on the GM has been told what changed, and may save over it.
                seen, target = pack, now
            _refuse(form, error, target, may_repeat=bool(now))
    context: dict[str, object] = {"form": form, "action": action, "target": target, "difficulties": DIFFICULTIES}
    if isinstance(target, Node):
        context["node"] = target
    return show(request, "entry", seen, target, status, **context)


def _refuse(form: NodeForm, error: RuleError, target: Node | Listing, *, may_repeat: bool) -> None:
    if not isinstance(error, InvalidContentError):
        advice = "\nSave again to put yours in its place." if may_repeat and isinstance(error, StaleError) else ""
        form.add_error(None, f"{error}{advice}")
        return
    here = target.location if isinstance(target, Node) else (*target.location, len(target.entries))
    own = [each for each in error.problems if each.location[: len(here)] == here]
    for problem in own:
        form.refuse_at(problem.location[len(here) :], problem.sentence)
    # A slip here breaks all that uses the entry, so the rest is news only when there is none.
    if not own:
        form.add_error(None, str(error))


@once.changes_nothing
@require_POST
def preview(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    """Fills in the odds, the refused effects and the player's view of a form that is not saved yet."""
    pack = open_pack(request, campaign_id, method).as_of(seen_revision(request))
    target = pack.tree().at(request.POST.get("path", ""))
    form, lines = _form(request, pack, target), dict[str, list[Preview]]()
    if not form.is_valid():
        return HttpResponse(status=204)
    for each in form.every_form():
        if isinstance(each, CheckForm):
            lines[each.add_prefix("difficulty")] = [previews.of_check(pack.setting, each.check)] if each.check else []
        for name, field in each.fields.items():
            if isinstance(field, EffectsField):
                lines[each.add_prefix(name)] = previews.of_effects(pack.setting, each.cleaned_data[name])
    seen = pack.preview(Edit("add" if isinstance(target, Listing) else "save", target.path, form.content))
    return render(request, "packs/preview.html", {"shown": lines, "seen": seen})


@require_http_methods(["GET", "POST"])
def remove(request: HttpRequest, campaign_id: int, method: str, path: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    if request.method == "POST":
        location = services.edit(pack, Edit("remove", path), seen_revision(request))
        home = home_of(pack, as_listing(pack.tree().nearest(location)))
        return pages.done(request, "Removed. History can bring it back.", home)
    node = as_node(pack.tree().at(path))
    return show(request, "remove", pack, node, node=node, removal=services.Removal.of(pack, node))
