from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import pages
from campaigns.access import require_gm
from characters import access
from characters.dossier import Dossier
from characters.wizard import services
from events.composer import Composer, ProposalComposer
from events.forms import AppetiteForm, NoteForm
from events.requests import decisions, proposals
from events.requests.entries import kind_named
from events.views import entries
from events.views.common import after_ruling, bench_context, proposed_before
from rules.notation.errors import RuleError


@require_http_methods(["GET", "POST"])
def propose(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    character = dossier.character
    access.require_player_or_gm(viewer, character)
    form = ProposalComposer(request.POST or None, proposed_before(request, character, "event"))
    if form.is_valid():
        try:
            proposals.propose_event(viewer, character, form.content)
            return pages.done(request, "Your event is with the GM.", character.get_absolute_url())
        except RuleError as error:
            form.refuse(error)
    context = {"form": form, "appetite_form": AppetiteForm(initial={"appetite": character.appetite})}
    return pages.form_page(request, "events/propose.html", bench_context(viewer, dossier) | context)


@require_POST
def wish(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    access.require_player_or_gm(viewer, character)
    form = AppetiteForm(request.POST)
    if not form.is_valid():
        raise RuleError("Choose how many events you would like.")
    services.wish(viewer, character, form.cleaned_data["appetite"])
    return pages.done(request, "The GM will see that on the desk.", reverse("propose", args=[character.pk]))


@require_POST
def withdraw(request: HttpRequest, request_id: int) -> HttpResponse:
    viewer, asked = access.a_request(request, request_id)
    decisions.withdraw(viewer, asked)
    return pages.done(request, "Withdrawn.", asked.character.get_absolute_url())


@require_POST
def decide(request: HttpRequest, request_id: int) -> HttpResponse:
    gm, asked = access.a_request(request, request_id)
    require_gm(gm)
    form = NoteForm(request.POST)
    if not form.is_valid():
        raise RuleError(str(form.errors["note"][0]))
    if (verdict := request.POST.get("verdict")) not in ("approve", "decline"):
        raise RuleError("Choose to approve or decline.")
    decided = decisions.decide(gm, asked, verdict == "approve", form.cleaned_data["note"])
    return pages.done(request, f"“{decided}” is {decided.status}.", after_ruling(gm, asked.character))


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, request_id: int) -> HttpResponse:
    gm, asked = access.a_request(request, request_id)
    require_gm(gm)
    if asked.currency:
        raise RuleError("A spend is approved or declined as it stands.")
    if kind := kind_named(asked.character, asked.kind):
        return entries.edit(request, gm, asked, kind)
    form = Composer(request.POST or None, asked.content)
    if form.is_valid():
        try:
            decisions.decide(gm, asked, approve=True, edited=form.content)
            return pages.done(request, f"Played to {asked.character}.", after_ruling(gm, asked.character))
        except RuleError as error:
            form.refuse(error)
    context = bench_context(gm, Dossier.open(asked.character)) | {"form": form, "asked": asked}
    return pages.form_page(request, "events/edit_proposal.html", context)
