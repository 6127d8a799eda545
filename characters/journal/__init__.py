"""Writes the journal. Its functions run inside a service's transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any
from uuid import UUID

from campaigns import chance
from campaigns.errors import StaleError
from campaigns.locking import announce, lock
from campaigns.models import Campaign, Membership
from campaigns.notices import topics
from characters import holdings, news, proteges
from characters.crew.hands import Hands
from characters.dossier import Dossier
from characters.journal import reach
from characters.models import IN_PROGRESS, Character, Request, Side, Step, Term
from rules import snapshots
from rules.common import rulings
from rules.common.moments import Moment
from rules.common.scenes import EventOpen
from rules.core import engine
from rules.core.state import State
from rules.core.steps import Wait
from rules.core.turn import AnyTurn


@contextmanager
def locked(character: Character, version: int | None = None) -> Iterator[Dossier]:
    """The character as it is now. With a version, only if nothing has happened since the person looked."""
    with playing(character, version) as dossier:
        announce(character.campaign_id, topics.EVERYTHING)
        yield dossier


@contextmanager
def playing(character: Character, version: int | None = None) -> Iterator[Dossier]:
    """As `locked`, for a service that changes only this character. Only the pages that show it fetch again."""
    with lock(character.campaign_id, names_its_changes=True):
        dossier = _as_it_is(character)
        fresh = dossier.character
        if version is not None and version != fresh.version:
            raise StaleError(
                f"{fresh} has moved on since you looked, so nothing was changed. Look again, and choose afresh."
            )
        before = reach.Glimpse.of(fresh)
        yield dossier
        reach.announce_since(before, fresh)


def _as_it_is(character: Any) -> Dossier:
    """Under the lock. It is read again, unless taking that lock is all that has happened since it was read."""
    campaign = Campaign.objects.filter(pk=character.campaign_id)
    if character.read_at is not None and campaign.filter(changes=character.read_at + 1).exists():
        # A copy, so that a deed which is refused half way leaves the caller's as it was.
        fresh = copy(character)
        fresh.read_at, fresh.campaign = None, copy(character.campaign)
        fresh.campaign.changes += 1
        return Dossier(fresh, character.revision)
    return Dossier.get(Character.objects.select_related("campaign", "player__user"), character.pk)


def record(
    dossier: Dossier,
    turn: AnyTurn,
    name: str,
    actor: Membership | None,
    *,
    is_ruling: bool = False,
    shared_as: UUID | None = None,
    follows_player: bool = False,
) -> Dossier:
    """Writes the turn, and then whatever follows it by itself."""
    character = dossier.character
    by_player = not is_ruling and actor is not None and actor.pk == character.player_id
    was_prepared = bool(turn.events) and turn.events[0] is dossier.setting.prepared
    step = character.steps.create(
        number=next_number(character),
        name=name,
        actor=actor,
        by_gm=actor is not None and actor.is_gm and not by_player,
        shared_as=shared_as,
        was_prepared=was_prepared,
        state_before=character.state,
        **_what_happened(turn),
    )
    Term.objects.bulk_create(_terms(step, turn))
    if turn.spans or turn.events or name == "event_choice" or turn.state.last_age != dossier.state.last_age:
        reach.announce_life(character)
    character.write(turn.texts)
    if was_prepared:
        character.prepared = character.prepared[1:]
    is_present = by_player or follows_player
    moved = _move_to(dossier, turn.state, by_player=is_present, scene_began=any(event.open for event in turn.events))
    moved = resume(moved, follows_player=is_present)
    # A GM who takes a draft's steps for its player has made no decision that needs telling.
    if actor and actor.pk != character.player_id and (is_ruling or character.status != "draft"):
        news.tell_of_ruling(character, name, turn.lines)
    return moved


def record_whole(dossier: Dossier, turns: Sequence[tuple[str, AnyTurn]]) -> Dossier:
    """Writes the whole making of a character at once, as the bot played it. Nobody was waiting, so nobody is told."""
    character, steps, terms = dossier.character, [], []
    for number, (name, turn) in enumerate(turns, start=1):
        step = Step(character=character, number=number, name=name, state_before=character.state, **_what_happened(turn))
        steps.append(step)
        terms += _terms(step, turn)
        character.write(turn.texts)
        character.state, character.status = snapshots.dump(turn.state), turn.state.status
    Step.objects.bulk_create(steps)
    Term.objects.bulk_create(terms)
    character.awaits, character.version = "", character.version + len(steps)
    character.save()
    return dossier.again()


def _what_happened(turn: AnyTurn) -> dict[str, object]:
    return {
        "line_data": [snapshots.to_json(line, exclude_defaults=True) for line in turn.lines],
        "throw_data": [snapshots.to_json(throw) for throw in turn.throws] or None,
        "event": turn.events[0].as_json() if turn.events else None,
        "is_final": turn.final,
    }


def _terms(step: Step, turn: AnyTurn) -> list[Term]:
    return [Term(step=step, **snapshots.to_json(span)) for span in turn.spans]


def next_number(character: Character) -> int:
    return (character.steps.values_list("number", flat=True).last() or 0) + 1


def rule(gm: Membership, dossier: Dossier, name: str, ruling: rulings.Ruling, shared_as: UUID | None = None) -> Dossier:
    turn = rulings.rule(dossier.state, ruling, chance.dice(), dossier.setting)
    return record(dossier, turn, name, gm, is_ruling=True, shared_as=shared_as)


def undo_from(dossier: Dossier, step: Step, *, by_player: bool) -> Dossier:
    """Restores the state before this step. No old rule is replayed. The caller then records a turn, or resumes.

    An event that the GM had prepared is given back.
    """
    undone = dossier.character.steps.standing().filter(number__gte=step.number)
    given_back = undone.filter(was_prepared=True).values_list("event", flat=True)
    dossier.character.prepared = [*given_back, *dossier.character.prepared]
    if undone.filter(is_open_to_table=True).update(is_open_to_table=False):
        news.tell_of_scenes(dossier.character)
    undone.update(undone=True)
    reach.announce_life(dossier.character)
    return _move_to(dossier, snapshots.load(step.state_before, dossier.setting), by_player=by_player)


def resume(dossier: Dossier, *, follows_player: bool = False) -> Dossier:
    """Plays an automatic or prepared event, or moves on from a wait that the house rules have ended.

    If it follows the player's own step, they are there to see it, and need no notice.
    """
    front, setting = dossier.state.front, dossier.setting
    if isinstance(front, Moment):
        setting = replace(setting, avoided=lambda: Hands.at(dossier.character.campaign).avoided(dossier))
    if front and (turn := engine.resume(dossier.state, chance.dice(), setting)):
        return record(dossier, turn, front.name, actor=None, follows_player=follows_player)
    return dossier


def release(campaign: Campaign) -> None:
    """Lets every character that is asked something follow a change of the pack or the house rules."""
    for dossier in Dossier.open_all(campaign.characters.exclude(awaits="")):
        resume(dossier)


def lapse_requests(character: Character) -> None:
    character.requests.filter(status=Request.Status.PENDING).update(status=Request.Status.LAPSED)


def _move_to(dossier: Dossier, state: State, *, by_player: bool, scene_began: bool = False) -> Dossier:
    character = dossier.character
    if state.status == "rejected":
        lapse_requests(character)
        proteges.end_sharing(character, actor=None)
        holdings.end_generation(character, state.status)
    elif state.status == "retired":
        # It has left the desk, where nobody could free the points that its requests reserve.
        lapse_requests(character)
        proteges.end_with_leaving(character)
    elif state.status == "dead":
        _note_death(character)
    elif character.status == "dead":
        _note_revival(dossier, state)
    elif character.status == "retired":
        character.status = state.status
        proteges.resume_after_leaving(character)
    elif state.status == "approved" and character.in_progress:
        holdings.end_generation(character, state.status)
    side = _whose_move(state, dossier, scene_began=scene_began)
    # A GM who only hands out gear has not ended anyone's wait.
    if state.front != dossier.state.front or side != character.awaits:
        news.hand_over(character, side, by_player=by_player)
    character.state, character.status = snapshots.dump(state), state.status
    character.version += 1
    character.save()
    return dossier.again()


def _note_death(character: Character) -> None:
    lapse_requests(character)
    proteges.end_with_leaving(character, *character.proteges.all())
    if character.in_progress:
        holdings.end_generation(character, "dead")


def _note_revival(dossier: Dossier, state: State) -> None:
    """The GM has rewound a death. Its player may have begun another character since."""
    character = dossier.character
    character.status = state.status
    proteges.resume_after_leaving(character)
    if state.status in IN_PROGRESS:
        character.is_counted &= not character.player.characters.filter(status__in=IN_PROGRESS, is_counted=True).exists()
        if character.bears_on_the_free_roll and dossier.method.uses_free_roll:
            Membership.objects.filter(pk=character.player_id).update(free_roll=False)


def _whose_move(state: State, dossier: Dossier, *, scene_began: bool) -> str:
    front = state.front
    if front is None:
        return ""
    if isinstance(front, EventOpen):
        if front == dossier.state.front and not scene_began:
            return dossier.character.awaits
        # A scene opens with “What do you do?”. After a roll or a choice in it, the GM has the word.
        return Side.PLAYER if scene_began else Side.GM
    return Side.GM if isinstance(front, Wait) and front.is_asked(state, dossier.again().setting) else Side.PLAYER
