"""Invites, joining, roles and removal."""

from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns import accounts, ledger
from campaigns.access import require_gm
from campaigns.errors import NotFoundError, TooLargeError
from campaigns.locking import changing, lock
from campaigns.models import Campaign, Invite, Membership, Role, User, name_key, validate_username
from campaigns.notices import relay
from rules.notation.errors import RuleError
from rules.notation.words import quoted

MAX_MEMBERS = 200


def find_invite(code: str) -> Invite:
    if found := Invite.objects.open().select_related("campaign").filter(code=code).first():
        return found
    raise NotFoundError("This invite has expired or was revoked, or its link is incomplete. Ask the GM for a new one.")


def invite(gm: Membership, seat: str = "") -> Invite:
    """For anyone or, with the name of a seat that is not claimed yet, for one person."""
    with changing(require_gm(gm).campaign_id) as campaign:
        kept = find_member(campaign, seat) if seat else None
        if kept and kept.is_claimed:
            raise RuleError(f"{kept} has claimed that seat already.")
        return campaign.invites.create(seat=kept, author=gm)


def revoke(gm: Membership, code: str) -> None:
    with changing(require_gm(gm).campaign_id) as campaign:
        if not campaign.invites.open().filter(code=code).update(revoked_at=timezone.now()):
            raise NotFoundError("This campaign has no such open invite.")


def join(user: User, code: str) -> Membership:
    with changing(find_invite(code).campaign_id) as campaign:
        invite, member = find_invite(code), campaign.memberships.filter(user=user).first()
        if invite.seat:
            return _claim(invite.seat, user, has_a_seat=member is not None)
        if member and not member.removed_at:
            return member
        if member and member.removed_at and invite.created_at < member.removed_at:
            raise PermissionDenied("You were removed from this campaign. To come back, ask the GM for a new invite.")
        if named(campaign, user.username):
            raise RuleError(f"The GM keeps a seat called {user}. If it is yours, ask for its link.", field="username")
        require_room(campaign)
        was_a_player = member is not None and not member.is_gm
        member = member or Membership(campaign=campaign, user=user)
        member.role, member.removed_at = Role.PLAYER, None
        member.save()
        if not was_a_player:
            ledger.give_starting_spe(member)
        return member


def reserve(campaign: Campaign, username: str, **facts: Any) -> Membership:
    """A seat with no account. It runs inside a service's transaction."""
    try:
        validate_username(username)
    except ValidationError as invalid:
        raise RuleError(invalid.messages[0], field="username") from None
    if named(campaign, username):
        raise RuleError(f"{username} is at this table already.", field="username")
    require_room(campaign)
    return campaign.memberships.create(name=username, **facts)


def _claim(seat: Membership, user: User, *, has_a_seat: bool) -> Membership:
    if has_a_seat:
        raise RuleError(f"You have, or once had, a seat in this campaign, so you cannot take {seat}’s too.")
    if named(seat.campaign, user.username) not in (None, seat):
        raise RuleError(f"Another seat here is called {user}. Use a different name.", field="username")
    seat.user = user
    seat.save(update_fields=["user"])
    close_invites(seat)
    return seat


def close_invites(seat: Membership) -> None:
    seat.campaign.invites.open().filter(seat=seat).update(revoked_at=timezone.now())


def require_room(campaign: Campaign) -> None:
    if campaign.memberships.seated().count() >= MAX_MEMBERS:
        raise TooLargeError(f"This campaign is full: the limit is {MAX_MEMBERS} members.")


def sign_up(code: str, username: str, password: str) -> tuple[User, Membership]:
    with lock(find_invite(code).campaign_id):
        user = accounts.create_user(username, password)
        return user, join(user, code)


def set_role(gm: Membership, username: str, role: str) -> Membership:
    with changing(require_gm(gm).campaign_id) as campaign:
        member = find_member(campaign, username)
        if role != Role.GM:
            _keep_a_gm(member)
            if member.is_gm:
                ledger.give_starting_spe(member)
                _end_invites_of(member, gm)
        elif not member.is_claimed:
            raise RuleError(f"{member} has no account yet, and so cannot be a GM.")
        member.role = role
        member.save(update_fields=["role"])
        return member


def remove(gm: Membership, username: str, *, replace_invite: bool = False) -> Membership:
    """Whoever still has the link for everyone can come back under a new name, unless it is replaced."""
    with changing(require_gm(gm).campaign_id) as campaign:
        member = find_member(campaign, username)
        _keep_a_gm(member)
        member.removed_at = timezone.now()
        member.save(update_fields=["removed_at"])
        close_invites(member)
        if member.is_gm:
            _end_invites_of(member, gm)
        if replace_invite:
            _replace(campaign.invites.open().filter(seat=None), gm)
        evict(member)
        return member


def unclaim(gm: Membership, username: str) -> Membership:
    """Takes a seat back from the wrong person. It keeps its characters and points, and waits under its first name."""
    with changing(require_gm(gm).campaign_id) as campaign:
        seat = find_member(campaign, username)
        if not (seat.is_claimed and seat.was_reserved):
            raise RuleError(f"{seat} did not claim a seat that was kept for someone, so there is no claim to undo.")
        if seat.is_gm:
            raise RuleError(f"{seat} is a GM. Make them a player first.")
        if named(campaign, seat.name) not in (None, seat):
            raise RuleError(f"Someone else here is now called {seat.name}, so the seat cannot have its name back.")
        evict(seat)
        seat.user = None
        seat.save(update_fields=["user"])
        return seat


def evict(seat: Membership) -> None:
    if seat.user_id:
        transaction.on_commit(partial(relay.evict, seat.campaign_id, seat.user_id))


def _end_invites_of(former_gm: Membership, gm: Membership) -> None:
    """One with no author is older than that column, and may be theirs. They have seen every link to a seat."""
    theirs = Q(author=former_gm) | Q(author=None) | Q(seat__isnull=False)
    _replace(former_gm.campaign.invites.open().filter(theirs), gm)


def _replace(ending: QuerySet[Invite], gm: Membership) -> None:
    """A table that had a link for everyone still has one afterwards."""
    had_one = ending.filter(seat=None).exists()
    ending.update(revoked_at=timezone.now())
    invites = gm.campaign.invites
    if had_one and not invites.open().filter(seat=None).exists():
        invites.create(author=gm)


def find_member(campaign: Campaign, username: str) -> Membership:
    if found := named(campaign, username):
        return found
    raise NotFoundError(f"Nobody called {quoted(username)} is in this campaign.")


def named(campaign: Campaign, username: str) -> Membership | None:
    seats = campaign.memberships.seated().select_related("user")
    return next((seat for seat in seats if name_key(seat.username) == name_key(username)), None)


def _keep_a_gm(leaving: Membership) -> None:
    if not leaving.campaign.memberships.seated().filter(role=Role.GM).exclude(pk=leaving.pk).exists():
        raise RuleError("A campaign needs a GM. Make someone else a GM first.")
