from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import pages
from campaigns.access import gm_seat, seat
from campaigns.heavy.lane import heavy
from characters import access
from characters.exports import archive, formats, importing
from characters.exports.forms import ImportForm
from characters.journal.reading import JournalRecord
from rules.notation.errors import RuleError


@heavy("GET")
@require_safe
def export(request: HttpRequest, character_id: int, format_name: str) -> HttpResponse:
    record = formats.record_for(*access.dossier(request, character_id), request.GET.get("secrets", ""))
    return formats.of_character(record, format_name, request.GET.get("paper", "")).download()


@heavy("GET")
@require_safe
def export_party(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return formats.of_party(seat(request, campaign_id), request.GET.get("paper", "")).download()


@require_safe
def copy_sheet(request: HttpRequest, character_id: int, format_name: str) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    label = formats.text_format(format_name).label
    record = formats.record_for(viewer, dossier, request.GET.get("secrets", ""))
    texts = [(format_name, label, formats.of_character(record, format_name).content.decode())]
    context = {"viewer": viewer, "character": dossier.character, "texts": texts, "secrets": record.secrets}
    return render(request, "exports/copy.html", context)


@require_safe
def copy_entry(request: HttpRequest, character_id: int, number: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    record = JournalRecord(dossier)
    texts = [
        (format_name, each.label, formats.of_entry(record, number, format_name).content.decode())
        for format_name, each in formats.TEXT_FORMATS.items()
    ]
    context = {"viewer": viewer, "character": dossier.character, "texts": texts, "number": number}
    return render(request, "exports/copy.html", context)


@heavy("POST")
@require_http_methods(["GET", "POST"])
def import_character(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = gm_seat(request, campaign_id)
    form = ImportForm(gm.campaign, *((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        try:
            data = archive.parse(form.cleaned_data["file"].read(archive.MAX_BYTES + 1))
            character = importing.import_character(gm, form.cleaned_data["player"], data).character
            return pages.done(request, f"{character} is imported.", reverse("sheet", args=[character.pk]))
        except RuleError as error:
            form.add_error("file", str(error).splitlines())
    return pages.form_page(request, "exports/import.html", {"viewer": gm, "form": form})
