from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import pages
from campaigns.errors import status_of
from campaigns.heavy import work
from campaigns.heavy.lane import heavy
from campaigns.models import Membership
from campaigns.pages import once
from points import access, bookkeeping
from points.spreadsheets import export, importing, preview_page
from points.spreadsheets.forms import ImportForm, said_so_far
from rules.notation.errors import RuleError
from rules.notation.words import count

WRITERS = {"csv": (export.as_csv, f"{export.CSV}; charset=utf-8"), "xlsx": (export.as_xlsx, export.XLSX)}
IMPORTS_SHOWN = 20


def as_download(viewer: Membership, kind: str) -> HttpResponse:
    write, content_type = WRITERS[kind]
    name = f"{slugify(viewer.campaign.name, allow_unicode=True) or 'campaign'}-ledger.{kind}"
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    with work.turn:
        return HttpResponse(write(bookkeeping.entries_and_shares(viewer)), content_type=content_type, headers=headers)


@heavy("GET")
@require_safe
def download(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    return as_download(access.seat(request, campaign_id), kind)


@heavy("POST")
@once.changes_only_with("confirm")
@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The browser keeps the file, and sends it again with each answer, so that the server holds nothing in between."""
    gm, status = access.gm_seat(request, campaign_id), 200
    context: dict[str, Any] = {"viewer": gm, "imports": gm.campaign.imports.all()[:IMPORTS_SHOWN]}
    form = ImportForm(request.POST, request.FILES)
    if request.method == "POST" and not form.is_valid():
        context["refusal"], status = next(iter(form.errors.values()))[0], 400
    elif request.method == "POST":
        raw, answers, plan = form.raw, form.answers, None
        try:
            if "confirm" in request.POST and not form.is_another_file:
                imported = importing.carry_out(gm, raw, answers, form.cleaned_data["file"].name)
                return pages.go_with(
                    request, f"Imported {count(len(imported.lines), 'row')}.", reverse("ledger", args=[campaign_id])
                )
            plan = importing.preview(gm, raw, answers)
            context |= preview_page.context(plan, None if form.is_another_file else request.POST.get("stretch"))
            status = 409 if "confirm" in request.POST else 200
        except RuleError as error:
            context["refusal"], status = error, status_of(error)
        about_the_text = [] if status == 413 else list(preview_page.about_the_text(raw, answers, plan))
        context |= {"read": form.fingerprint, "said": list(said_so_far(answers)), "about_the_text": about_the_text}
    return pages.page(request, "points/import.html", context, partial="preview", status=status)


@require_http_methods(["GET", "POST"])
def undo(request: HttpRequest, campaign_id: int, import_id: int) -> HttpResponse:
    gm = access.gm_seat(request, campaign_id)
    record = access.ledger_import(gm, import_id)
    if request.method == "POST":
        importing.undo(gm, record)
        return pages.done(request, "The import is undone.", reverse("ledger", args=[campaign_id]))
    return render(request, "points/undo_import.html", {"viewer": gm, "record": record})
