from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_http_methods

from campaigns import pages
from packs.editor import services
from packs.editor.views.common import open_pack, seen_revision, show, url


@require_GET
def revisions(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    return show(request, "history", pack, page=Paginator(pack.history, 50).get_page(request.GET.get("page")))


@require_http_methods(["GET", "POST"])
def restore(request: HttpRequest, campaign_id: int, method: str, revision_id: int) -> HttpResponse:
    pack = open_pack(request, campaign_id, method)
    if request.method == "POST":
        services.restore(pack, revision_id, seen_revision(request))
        return pages.done(request, "Restored, as a new revision.", url(pack, "pack-history"))
    return show(request, "restore", pack, changes=services.restoring(pack, revision_id))
