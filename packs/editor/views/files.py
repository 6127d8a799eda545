from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_GET, require_http_methods
from rest_framework.request import Request

from campaigns import pages
from campaigns.errors import StaleError, status_of
from campaigns.heavy.lane import heavy
from campaigns.pages import once
from packs import exports
from packs.editor.open_pack import OpenPack
from packs.editor.services import Import
from packs.editor.views.common import open_pack, seen_revision, show, url
from packs.editor.views.forms import ImportForm
from rules.notation.errors import RuleError


@heavy("POST")
@once.changes_only_with("confirm")
@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    """Shows what a file would change, and then, with `confirm`, changes it."""
    pack = open_pack(request, campaign_id, method)
    if request.method == "GET":
        return show(request, "import", pack, form=ImportForm(pack, initial=request.GET.dict()))
    form, reading, status = ImportForm(pack, request.POST, request.FILES), None, 400
    doubts: list[str] = []
    encodings = None
    if form.is_valid():
        chosen, typed = form, form.cleaned_data
        try:
            text = form.source(doubts)
            encodings = chosen.other_encodings if doubts or typed["charset"] else None
            # Whatever the source, its text goes into the box, where a problem can be mended on the spot.
            form = ImportForm(pack, {"text": text, "way": typed["way"], "into": typed["into"]})
            way = chosen.way_for(text)
            form = ImportForm(pack, {"text": text, "way": way, "into": typed["into"]})
            reading = Import.read(pack, text.encode(), merge=way == "merge", into=typed["into"])
            status = 200
            if "confirm" in request.POST:
                reading.carry_out(seen_revision(request))
                return pages.done(request, "Imported. History can undo it.", url(pack, "pack"))
        except RuleError as error:
            encodings = chosen.other_encodings if error.field == "charset" else encodings
            form.add_error(None, str(error))
            reading, status = reading if isinstance(error, StaleError) else None, status_of(error)
    return show(request, "import", pack, status=status, form=form, reading=reading, doubts=doubts, encodings=encodings)


@require_GET
def export(request: HttpRequest, campaign_id: int, method: str, file_type: str) -> HttpResponse:
    return download(request, open_pack(request, campaign_id, method), request.GET.get("path", ""), file_type)


def download(request: HttpRequest | Request, pack: OpenPack, path: str, file_type: str) -> HttpResponse:
    part = pack.tree().at(path)
    text = exports.written(part, file_type, request.build_absolute_uri(reverse("pack-schema", args=[pack.method.name])))
    name = f"{slugify(part.place, allow_unicode=True) or 'pack'}.{file_type}"
    return HttpResponse(
        text,
        content_type=f"{exports.MEDIA_TYPES[file_type]}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
