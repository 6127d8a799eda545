"""Writes the journal. Its functions run inside a service's transaction."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Max
from django.utils import timezone

from campaigns.errors import StaleError
from campaigns.locking import changing
from campaigns.models import Membership
from characters.dossier import Dossier
from characters.models import Character, Step, Term
from rules import engine, snapshots
from rules.dice.rolls import Dice
from rules.state import State
from rules.turn import AnyTurn


def dice(typed: Sequence[int] = ()) -> Dice:
    return Dice(secrets.randbelow, typed)


@contextmanager
def locked(character: Character, version: int | None = None) -> Iterator[Dossier]:
    """The character as it is now. With a version, only if nothing has happened since the person looked."""
    with changing(character.campaign_id) as campaign:
        fresh = campaign.characters.select_related("player__user").get(pk=character.pk)
        if version is not None and version != fresh.version:
            raise StaleError(
                f"{fresh} has moved on since you looked, so nothing was changed. Look again, and choose afresh."
            )
        yield Dossier.open(fresh)


def record(dossier: Dossier, turn: AnyTurn, name: str, actor: Membership | None, *, is_ruling: bool = False) -> Dossier:
    character = dossier.character
    step = character.steps.create(
        number=character.steps.aggregate(last=Max("number", default=0))["last"] + 1,
        name=name,
        actor=actor,
        by_gm=is_ruling or (actor is not None and actor.pk != character.player_id),
        line_data=[snapshots.to_json(line, exclude_defaults=True) for line in turn.lines],
        throw_data=[snapshots.to_json(throw) for throw in turn.throws] or None,
        event=turn.events[-1].as_json() if turn.events else None,
        state_before=character.state,
        is_final=turn.final,
    )
    Term.objects.bulk_create(Term(step=step, **snapshots.to_json(span)) for span in turn.spans)
    character.write(turn.texts)
    return _move_to(dossier, turn.state)


def undo_from(dossier: Dossier, step: Step) -> Dossier:
    """Restores the state before this step. No old rule is replayed."""
    dossier.character.steps.filter(number__gte=step.number).update(undone=True)
    return resume(_move_to(dossier, snapshots.load(step.state_before, dossier.setting)))


def resume(dossier: Dossier) -> Dossier:
    """Moves on from a wait that the house rules no longer ask for."""
    front = dossier.state.front
    if front and (turn := engine.resume(dossier.state, dice(), dossier.setting)):
        return record(dossier, turn, front.name, actor=None)
    return dossier


def _move_to(dossier: Dossier, state: State) -> Dossier:
    character = dossier.character
    if state.front != dossier.state.front or not dossier.waits_for_gm:
        character.moved_at = timezone.now()
    character.state, character.status = snapshots.dump(state), state.status
    character.version += 1
    character.save()
    return dossier.again()
