"""“Try it”, beside the pack editor. The editor's own form comes along, unsaved, in the field `editing`."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaigns.errors import StaleError
from campaigns.pages import once
from characters.trial import Move, Trial, serializers
from characters.wizard.forms import AnswerForm, form_for
from characters.wizard.page import RETOLD, Happening
from packs.editor.unsaved import Unsaved
from packs.editor.views.common import open_pack, seen_revision
from rules.notation.errors import RuleError
from rules.notation.rolls import Roll
from rules.notation.words import whole_number


@once.changes_nothing
@require_POST
def play(request: HttpRequest, campaign_id: int, method: str) -> HttpResponse:
    pack = open_pack(request, campaign_id, method).as_of(seen_revision(request))
    played, editing = _played(request.POST), QueryDict(request.POST.get("editing", ""))
    context: dict[str, Any] = {"pack": pack, "campaign": campaign_id, "method": method, "played": json.dumps(played)}
    try:
        unsaved = Unsaved.at(pack, editing["path"], editing) if "path" in editing else None
        trial = serializers.begin(pack, unsaved.read() if unsaved else pack.content, played)
    except RuleError as error:
        context["unsound"] = error
    else:
        context |= _go_on(trial, serializers.moves_in(played), request.POST, unsaved.subject if unsaved else "")
    return render(request, "packs/trial.html", context)


def _played(sent: QueryDict) -> dict[str, Any]:
    """A new character, if the GM has asked for one by its method."""
    with suppress(ValueError, RecursionError):
        data = {"method": sent["anew"]} if "anew" in sent else json.loads(sent.get("played", "{}"))
        played = serializers.PlayedSerializer(data=data)
        if played.is_valid():
            return dict(played.validated_data)
    raise StaleError("This page is out of date. Reload it, and try again.")


def _go_on(trial: Trial, moves: list[Move], sent: QueryDict, subject: str) -> dict[str, Any]:
    deed = "back" if "back" in sent else sent.get("do", "")
    stopped = trial.replay(moves[: whole_number(sent.get("back", ""))])
    refusal, form = None, None
    try:
        if deed == "answer" and (prompt := trial.prompt) and sent.get("step") == prompt.step:
            form = form_for(prompt, trial.texts, sent)
            trial.take(Move(prompt.step, form.answer(), form.faces()))
            form = None
        elif deed in ("finish", "skip"):
            trial.play_on(lambda played: deed == "skip" and played.meets(subject))
    except RuleError as error:
        refusal = error
    # Until the GM goes on from here, the moves that no longer fit are kept: the next keystroke may make them fit again.
    shown = {"played": json.dumps(serializers.as_played(trial))} if deed else {"stopped": stopped}
    missed = subject if deed == "skip" and trial.is_over else ""
    return shown | _step(trial, form, refusal) | {"trial": trial, "subject": subject, "missed": missed}


def _step(trial: Trial, form: AnswerForm[Any] | None, refusal: RuleError | None) -> dict[str, Any]:
    if form and refusal:
        form.refuse(refusal)
        refusal = None
    elif prompt := trial.prompt:
        form = form_for(prompt, trial.texts)
    if form:
        # The editor's own fields are on the same page.
        form.auto_id = "trial_%s"
    prompt = form.prompt if form else None
    return {"form": form, "prompt": prompt, "refusal": refusal, "latest": _latest(trial, getattr(prompt, "rolls", ()))}


def _latest(trial: Trial, shown_in_the_step: Collection[Roll]) -> dict[str, Any]:
    """What the wizard's template for it asks of its page."""
    throws = [throw for turn in trial.latest for throw in turn.throws if throw.roll not in shown_in_the_step]
    told = {throw.landed_on for throw in throws} | {f"{throw.label} {throw.total}" for throw in throws}
    lines = [line for turn in trial.latest for line in turn.lines if line.kind in RETOLD and line.text not in told]
    return {"happenings": [Happening(throws, lines)] if throws or lines else [], "rolled_at_once": len(throws) > 2}
