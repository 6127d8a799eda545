"""Proposing an entry for the pack, and editing one before it is approved."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns import pages
from campaigns.errors import NotFoundError
from campaigns.models import Membership
from characters import access
from characters.models import Request
from events.requests import decisions, entries, proposals
from events.requests.entry_form import EntryForm
from events.views.common import after_ruling, proposed_before
from rules.core.proposals import EntryKind
from rules.notation.errors import RuleError


@require_http_methods(["GET", "POST"])
def propose(request: HttpRequest, character_id: int, kind: str) -> HttpResponse:
    viewer, character = access.character(request, character_id)
    access.require_player_or_gm(viewer, character)
    if (entry_kind := entries.kind_named(character, kind)) is None:
        raise NotFoundError("This character's method takes no such proposal.")
    form = EntryForm(entry_kind, request.POST or None, proposed_before(request, character, kind))
    if form.is_valid():
        try:
            asked = proposals.propose_entry(viewer, character, kind, form.content)
            return pages.done(request, f"“{asked}” is with the GM.", character.get_absolute_url())
        except RuleError as error:
            form.refuse(error)
    return pages.form_page(request, "events/entry.html", {"viewer": viewer, "character": character, "form": form})


def edit(request: HttpRequest, gm: Membership, asked: Request, kind: EntryKind) -> HttpResponse:
    form = EntryForm(kind, request.POST or None, asked.content)
    if form.is_valid():
        try:
            decided = decisions.decide(gm, asked, approve=True, edited=form.content)
            return pages.done(request, decided.note, after_ruling(gm, asked.character))
        except RuleError as error:
            form.refuse(error)
    context = {"viewer": gm, "character": asked.character, "form": form, "asked": asked}
    return pages.form_page(request, "events/entry.html", context)
