"""What a player does with an approved character."""

from collections.abc import Sequence
from dataclasses import replace

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet

from campaigns import chance
from campaigns.models import Membership
from characters import hold, journal
from characters.access import KNOWN_TO_ALL, require_player_or_gm
from characters.dossier import Dossier
from characters.journal import transfers
from characters.models import Character
from rules.common import play
from rules.common.belongings import held
from rules.common.upkeep import GIVE, TAKE
from rules.core.moves import Offer, Order
from rules.notation import limits
from rules.notation.errors import RuleError

HOLD = "hold"
Recipient = int | str | None
"""A character's id, or `HOLD`."""


def offers_for(viewer: Membership, dossier: Dossier) -> list[Offer]:
    return [offer for offer in dossier.actions if viewer.is_gm or not offer.is_the_gms]


def require_allowed(actor: Membership, dossier: Dossier, action: str) -> None:
    require_player_or_gm(actor, dossier.character)
    if play.is_the_gms(action, dossier.setting) and not actor.is_gm:
        raise PermissionDenied("In this campaign only a GM adds gear or money, or takes from the hold.")


def act(
    actor: Membership,
    character: Character,
    action: str,
    order: Order,
    faces: Sequence[int] = (),
    version: int | None = None,
    to: Recipient = None,
) -> Dossier:
    """It needs no version: damage from the GM and focus spent by the player in the same moment both count."""
    require_player_or_gm(actor, character)
    with journal.playing(character, version) as dossier:
        require_allowed(actor, dossier, action)
        if to is not None and action != GIVE.name and (action, to) != (TAKE.name, HOLD):
            raise RuleError("Only “give” goes to someone. “take” is always from the hold.", field="to")
        if action in (GIVE.name, TAKE.name):
            return _exchange(actor, dossier, action, order, faces, to)
        turn = play.act(dossier.state, action, order, chance.dice(faces), dossier.setting)
        return journal.record(dossier, turn, action, actor)


def _exchange(
    actor: Membership, dossier: Dossier, action: str, order: Order, faces: Sequence[int], to: Recipient
) -> Dossier:
    """Both halves are in the caller's transaction, so if either is refused, neither is made."""
    character, move = dossier.character, GIVE if action == GIVE.name else TAKE
    play.require_in_play(dossier.state, dossier.setting)
    other = _recipient(character, to) if move is GIVE and to != HOLD else None
    source = dossier.gear if move is GIVE else hold.of(character.campaign).gear
    order = replace(order, name=order.name and held(source, order.name).name, other=str(other or hold.THE_HOLD))
    turn = play.act(dossier.state, action, order, chance.dice(faces), dossier.setting)
    parcel = move.parcel(order)
    transfers.other_half(actor, character, other, parcel, -move.sign, verb="Got", rest=f"from {character}")
    return transfers.record(dossier, turn, action, actor, other, parcel, move.sign)


def recipients(giver: Character) -> QuerySet[Character]:
    """Everyone reads both journals, so a hidden NPC neither gives to a character nor is given to."""
    at_the_table = Q(is_npc=True) | Q(player__removed_at=None)
    others = giver.campaign.characters.filter(KNOWN_TO_ALL, at_the_table, status="approved").exclude(pk=giver.pk)
    return others.none() if giver.is_hidden else others.select_related("player__user")


def _recipient(giver: Character, to: Recipient) -> Character:
    if isinstance(to, int) and (found := recipients(giver).filter(pk=to).first()):
        return found
    if giver.is_hidden:
        raise RuleError(f"{giver} is hidden, and can give only to the hold. Show this NPC first.", field="to")
    raise RuleError("Give it to the hold, or to another approved character that the whole table knows.", field="to")


def write_notes(actor: Membership, character: Character, text: str) -> Dossier:
    """They affect no number, so they are not a step, and can be written at any time."""
    require_player_or_gm(actor, character)
    with journal.playing(character) as dossier:
        dossier.character.private_notes = limits.clean_text(text)
        dossier.character.save(update_fields=["private_notes"])
        return dossier
