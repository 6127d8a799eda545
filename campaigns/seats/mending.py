"""A seat too many, and one too few. These run inside a service's transaction."""

from itertools import count

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns import ledger
from campaigns.errors import NotFoundError, StaleError
from campaigns.models import Campaign, Membership
from campaigns.seats import seating
from rules.notation import limits
from rules.notation.errors import RuleError


def removed(campaign: Campaign) -> QuerySet[Membership]:
    """Those that can be brought back. Someone with an account comes back by an invite."""
    with_points = Q(pk__in=campaign.entries.filter(ledger.STANDING).values("player"))
    with_characters = Q(pk__in=campaign.characters.values("player"))
    return campaign.memberships.filter(with_points | with_characters, user=None, removed_at__isnull=False)


def find_removed(campaign: Campaign, seat_id: int) -> Membership:
    if found := removed(campaign).filter(pk=seat_id).first():
        return found
    raise NotFoundError("There is no such removed seat. It may be back at the table already.")


def bring_back(stale: Membership) -> Membership:
    """With a number after its name, if that is taken by now."""
    seat = find_removed(stale.campaign, stale.pk)
    seating.require_room(seat.campaign)
    if seating.named(seat.campaign, seat.name):
        numbered = (f"{seat.name[: limits.NAME - 4]} {number}" for number in count(2))
        seat.name = next(name for name in numbered if not seating.named(seat.campaign, name))
    seat.removed_at = None
    seat.save(update_fields=["name", "removed_at"])
    return seat


def join(first: Membership, second: Membership) -> tuple[Membership, Membership]:
    """Removes the first, and gives both as they then are. If only the first has an account, the second takes it."""
    if first == second:
        raise RuleError("Choose two different seats.")
    seats = first.campaign.memberships.seated().in_bulk([first.pk, second.pk])
    if len(seats) < 2:
        raise StaleError("One of these seats has left the table since you looked, so nothing was joined.")
    spare, kept = seats[first.pk], seats[second.pk]
    if spare.is_gm:
        raise RuleError(f"{spare} is a GM, so join the other seat to this one, or make them a player first.")
    if not kept.is_claimed:
        spare.name, spare.user, kept.user = spare.username, None, spare.user
    spare.removed_at = timezone.now()
    spare.save()
    kept.save()
    spare.notices.update(seat=kept)
    seating.close_invites(spare)
    if kept.is_claimed:
        seating.close_invites(kept)
    seating.evict(spare)
    return spare, kept
