"""Rewinding, and taking an event back."""

from dataclasses import replace
from functools import partial

from django.db.models import QuerySet

from campaigns.access import require_gm
from campaigns.models import Membership
from characters import journal, news
from characters.dossier import Dossier
from characters.journal import transfers
from characters.journal.reading import SETTLED_FOR_GOOD
from characters.models import Character, Request, Step
from rules.common import rulings
from rules.common.costs import SpeApproval
from rules.common.moments import Moment
from rules.core.turn import AnyTurn
from rules.notation.errors import RuleError
from rules.notation.words import listing


def would_undo(character: Character, number: int) -> list[Step]:
    steps = list(character.steps.standing().filter(number__gte=number).select_related("actor__user"))
    if not steps or steps[0].number != number:
        raise RuleError(f"The journal has no entry {number}, or it is undone already.")
    if any(step.name in SETTLED_FOR_GOOD for step in steps):
        raise RuleError(
            "A rewind cannot undo an approval, a rejection, an import or the payment for a character. "
            "Choose a later entry."
        )
    return steps


def purchases_in(steps: list[Step]) -> QuerySet[Request]:
    return Request.objects.filter(step__in=steps, entry__reversal=None)


def rewind(gm: Membership, character: Character, number: int, version: int | None = None) -> Dossier:
    require_gm(gm)
    with journal.locked(character, version) as dossier:
        steps = would_undo(dossier.character, number)
        remark = f"The GM rewound to before entry {number}"
        if bought := [str(each) for each in purchases_in(steps)]:
            remark += f". Undone, and not refunded: {listing(bought)}"
        transfers.move_back(gm, dossier.character, steps)
        dossier = journal.undo_from(dossier, steps[0], by_player=False)
        # Without its request, a character that waits to be paid for would wait for ever.
        if not isinstance(dossier.state.front, SpeApproval):
            for request in dossier.character.requests.filter(status=Request.Status.PENDING):
                news.tell(dossier.character, "decided", f"Lapsed with a rewind: {request}")
            journal.lapse_requests(dossier.character)
        ruling = partial(_taking_back if steps[0].was_prepared else rulings.note_undoing, remark=remark)
        return journal.rule(gm, dossier, "rewind", ruling)


def unanswered_event(dossier: Dossier) -> Step | None:
    last = dossier.character.steps.standing().last()
    return last if last and last.event else None


def withdraw(gm: Membership, character: Character, version: int | None = None) -> Dossier:
    require_gm(gm)
    with journal.locked(character, version) as dossier:
        step = unanswered_event(dossier)
        if step is None:
            raise RuleError("There is no unanswered event to withdraw. To undo more, rewind from the journal.")
        dossier = journal.undo_from(dossier, step, by_player=False)
        return journal.rule(
            gm, dossier, "withdraw", partial(_taking_back, remark=f"The GM withdrew “{step.event_title}”")
        )


def _taking_back(turn: AnyTurn, remark: str) -> None:
    """The moment at which the event was played waits for the GM again, or passes. It never plays one by itself."""
    rulings.note_undoing(turn, remark)
    if isinstance(moment := turn.state.front, Moment):
        turn.pop()
        reopened = replace(moment, is_reopened=bool(turn.setting.prepared))
        if reopened.is_asked(turn.state, turn.setting):
            turn.then(reopened)
