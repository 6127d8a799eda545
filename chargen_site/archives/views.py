from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pages
from campaigns.access import gm_seat, user_of
from campaigns.heavy.lane import heavy
from chargen_site.archives import ending, exporting, importing
from chargen_site.archives.forms import DeleteForm, ImportForm
from chargen_site.services import require_opener
from rules.notation.errors import RuleError


@require_safe
def keeping(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render(request, "archives/keeping.html", {"viewer": gm_seat(request, campaign_id)})


@heavy("GET")
@require_safe
def export(request: HttpRequest, campaign_id: int) -> FileResponse:
    return exporting.download(gm_seat(request, campaign_id))


@heavy("POST")
@require_http_methods(["GET", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponse:
    user = require_opener(user_of(request))
    form = ImportForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        try:
            gm = importing.import_campaign(user, form.cleaned_data["file"])
            sentence = f"{gm.campaign} is imported. Send each player the link to their seat."
            return pages.go_with(request, sentence, reverse("players", args=[gm.campaign_id]))
        except RuleError as error:
            form.add_error("file", str(error))
    return pages.form_page(request, "archives/import.html", {"form": form})


@require_POST
def set_archived(request: HttpRequest, campaign_id: int, is_archived: bool) -> HttpResponse:
    campaign = ending.set_archived(gm_seat(request, campaign_id), is_archived).campaign
    sentence = f"{campaign} is {'archived' if is_archived else 'open again'}."
    return pages.go_with(request, sentence, reverse("keeping", args=[campaign_id]))


@require_http_methods(["GET", "POST"])
def delete(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = gm_seat(request, campaign_id)
    form = DeleteForm(request.POST or None)
    if form.is_valid():
        with pages.refusals_in(form):
            ending.delete(gm, form.cleaned_data["name"])
            return pages.go_with(request, f"{gm.campaign} is deleted.", reverse("home"))
    return pages.form_page(request, "archives/delete.html", {"viewer": gm, "form": form})
