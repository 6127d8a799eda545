from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import replace_url

from campaigns import pages
from campaigns.errors import StaleError, status_of
from campaigns.models import Membership
from campaigns.pages import once
from characters import access, journal
from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.sheet.views import character_context
from characters.wizard import services
from characters.wizard.forms import AnswerForm, form_for
from characters.wizard.page import Wizard
from rules.notation.errors import RuleError
from rules.notation.words import whole_number

TEMPLATE = "wizard/wizard.html"


@require_safe
def wizard(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    if not access.may_act(viewer, dossier.character):
        return pages.go(request, reverse("sheet", args=[character_id]))
    dossier = _at(dossier, request.GET.get("change", ""))
    if pages.is_htmx(request) and request.GET.get("seen") == JournalRecord(dossier).fingerprint:
        return HttpResponse(status=204)
    return _show(request, viewer, dossier, since=whole_number(request.GET.get("since", "")))


@require_POST
def step(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, dossier = access.dossier(request, character_id)
    character, dossier = dossier.character, _at(dossier, request.POST.get("change", ""))
    access.require_player_or_gm(viewer, character)
    if dossier.prompt is None:
        return _show(request, viewer, dossier)
    form = form_for(dossier.prompt, character.texts, request.POST)
    try:
        version = pages.posted_version(request)
        if version != character.version:
            raise StaleError(
                "That step was already taken, or the GM stepped in. Nothing was changed; this is where you are now."
            )
        if step := request.POST.get("change"):
            changed = services.change_answer(viewer, character, version, step, form.answer())
            return replace_url(_moved(request, viewer, changed), character.get_absolute_url())
        if "roll_on" in request.POST:
            first = journal.next_number(character)
            return _moved(request, viewer, services.roll_on(viewer, character, version, form.faces()), since=first)
        if Wizard(JournalRecord(dossier), form).rolls_at_once:
            return _moved(request, viewer, services.choose_and_roll(viewer, character, version, form.answer()))
        return _moved(request, viewer, services.take_step(viewer, character, version, form.answer(), form.faces()))
    except StaleError as error:
        _, fresh = access.dossier(request, character_id)
        return _show(request, viewer, _at(fresh, dossier.changing), error=error, keep=request.POST.get("step"))
    except RuleError as error:
        return _show(request, viewer, dossier, error=error, keep=dossier.prompt.step)


@require_POST
def back(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    return _moved(request, viewer, services.back(viewer, character, pages.posted_version(request)))


@require_POST
def later(request: HttpRequest, character_id: int) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    return _moved(request, viewer, services.postpone(viewer, character, pages.posted_version(request)))


@once.changes_nothing
@require_POST
def preview(request: HttpRequest, character_id: int) -> HttpResponse:
    """The timeline, button and sheet for an answer that is not sent yet."""
    viewer, dossier = access.dossier(request, character_id)
    character, dossier = dossier.character, _at(dossier, request.POST.get("change", ""))
    access.require_player_or_gm(viewer, character)
    if dossier.prompt is None or pages.posted_version(request) != character.version:
        return HttpResponse(status=204)
    form = form_for(dossier.prompt, character.texts, request.POST)
    return render(request, "wizard/preview.html", _context(viewer, JournalRecord(dossier), form))


def _at(dossier: Dossier, change: str) -> Dossier:
    """At the earlier step that is named. If that can no longer be changed, at the step that is asked."""
    return dossier.revisiting(change) if change and change in (each.step.name for each in dossier.answers) else dossier


def _moved(request: HttpRequest, viewer: Membership, dossier: Dossier, since: int | None = None) -> HttpResponse:
    if pages.is_htmx(request):
        return _show(request, viewer, dossier, since=since)
    return redirect(reverse("wizard", args=[dossier.character.pk], query={"since": since} if since else None))


def _show(
    request: HttpRequest,
    viewer: Membership,
    dossier: Dossier,
    error: RuleError | None = None,
    keep: str | None = None,
    since: int | None = None,
) -> HttpResponse:
    """`keep` names the step whose posted input should stay in the form, if that step is still asked."""
    record = JournalRecord(dossier)
    if (prompt := record.prompt) is None:
        return pages.go(request, reverse("sheet", args=[dossier.character.pk]))
    form = form_for(prompt, dossier.character.texts, request.POST if keep == prompt.step else None)
    context = _context(viewer, record, form, since)
    if error and form.is_bound:
        form.refuse(error)
    elif error:
        context["refusal"] = error
    return pages.page(request, TEMPLATE, context, partial="wizard", status=status_of(error) if error else 200)


def _context(
    viewer: Membership, record: JournalRecord, form: AnswerForm[Any], since: int | None = None
) -> dict[str, Any]:
    step = {"wizard": Wizard(record, form, since), "prompt": form.prompt, "form": form}
    return character_context(viewer, record.dossier, record) | step
