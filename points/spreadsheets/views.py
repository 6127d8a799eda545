from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import pages
from campaigns.errors import status_of
from campaigns.models import Membership
from campaigns.pages import once
from points import access, bookkeeping
from points.spreadsheets import export, grids, importing
from points.spreadsheets.planning import LEAVE_OUT, NEW_SEAT, Answers
from rules.notation.errors import RuleError
from rules.notation.words import count

WRITERS = {"csv": (export.as_csv, f"{export.CSV}; charset=utf-8"), "xlsx": (export.as_xlsx, export.XLSX)}
LINES_SHOWN = 20


class ImportForm(forms.Form):
    """Each unknown name comes back beside its answer, because the questions depend on the file."""

    file = forms.FileField(error_messages={"required": "Choose a file."})
    dates = forms.TypedChoiceField(choices=[("dmy", ""), ("mdy", "")], required=False, empty_value=None)
    repeats = forms.TypedChoiceField(choices=[("skip", ""), ("again", "")], required=False, empty_value=None)

    @property
    def answers(self) -> Answers:
        dates, repeats = self.cleaned_data["dates"], self.cleaned_data["repeats"]
        return Answers(
            dates=dates, repeats=repeats, players=self._matches("player"), characters=self._matches("character")
        )

    def _matches(self, kind: str) -> dict[str, str]:
        data: Any = self.data
        return dict(zip(data.getlist(kind), data.getlist(f"{kind}-is"), strict=False))


def as_download(viewer: Membership, kind: str) -> HttpResponse:
    write, content_type = WRITERS[kind]
    name = f"{slugify(viewer.campaign.name, allow_unicode=True) or 'campaign'}-ledger.{kind}"
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return HttpResponse(write(bookkeeping.entries(viewer)), content_type=content_type, headers=headers)


@require_safe
def download(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    return as_download(access.seat(request, campaign_id), kind)


@once.changes_only_with("confirm")
@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The browser keeps the file, and sends it again with each answer, so that the server holds nothing in between."""
    gm, status = access.gm_seat(request, campaign_id), 200
    context: dict[str, Any] = {"viewer": gm, "new_seat": NEW_SEAT, "leave_out": LEAVE_OUT}
    if request.method == "POST":
        try:
            raw, answers = _posted(request)
            if "confirm" in request.POST:
                imported = importing.carry_out(gm, raw, answers)
                return pages.go_with(
                    request, f"Imported {count(len(imported.lines), 'row')}.", reverse("ledger", args=[campaign_id])
                )
            plan = importing.preview(gm, raw, answers)
            context |= {
                "plan": plan,
                "lines": plan.lines[:LINES_SHOWN],
                "players": [(name, answers.players.get(name)) for name in plan.unknown_players.values()],
                "characters": [(name, answers.characters.get(name)) for name in plan.unknown_characters.values()],
            }
        except RuleError as error:
            context["refusal"], status = error, status_of(error)
    return pages.page(request, "points/import.html", context, partial="preview", status=status)


def _posted(request: HttpRequest) -> tuple[bytes, Answers]:
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        raise RuleError(str(next(iter(form.errors.values()))[0]))
    return form.cleaned_data["file"].read(grids.MAX_BYTES + 1), form.answers
