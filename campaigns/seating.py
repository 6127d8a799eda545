"""Invites, joining, roles and removal."""

from functools import partial

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from campaigns import accounts
from campaigns.access import require_gm
from campaigns.errors import NotFoundError, TooLargeError
from campaigns.locking import changing
from campaigns.models import Campaign, Invite, Membership, Role, User, name_key
from campaigns.notices.live import hub
from rules.errors import RuleError

MAX_MEMBERS = 200


def find_invite(code: str) -> Invite:
    if found := Invite.objects.open().select_related("campaign").filter(code=code).first():
        return found
    raise NotFoundError("This invite has expired or was revoked. Ask the GM for a new one.")


def invite(gm: Membership) -> Invite:
    with changing(require_gm(gm).campaign_id) as campaign:
        return campaign.invites.create()


def revoke(gm: Membership, code: str) -> None:
    with changing(require_gm(gm).campaign_id) as campaign:
        if not campaign.invites.open().filter(code=code).update(revoked_at=timezone.now()):
            raise NotFoundError("This campaign has no such open invite.")


def join(user: User, code: str) -> Membership:
    with changing(find_invite(code).campaign_id) as campaign:
        member = campaign.memberships.filter(user=user).first() or Membership(campaign=campaign, user=user)
        if member.pk and not member.removed_at:
            return member
        if member.removed_at and find_invite(code).created_at < member.removed_at:
            raise PermissionDenied("You were removed from this campaign. To come back, ask the GM for a new invite.")
        if campaign.memberships.seated().count() >= MAX_MEMBERS:
            raise TooLargeError(f"This campaign is full: the limit is {MAX_MEMBERS} members.")
        member.role, member.removed_at = Role.PLAYER, None
        member.save()
        return member


def sign_up(code: str, username: str, password: str) -> Membership:
    with changing(find_invite(code).campaign_id):
        return join(accounts.create_user(username, password), code)


def set_role(gm: Membership, username: str, role: str) -> Membership:
    with changing(require_gm(gm).campaign_id) as campaign:
        member = find_member(campaign, username)
        if role != Role.GM:
            _keep_a_gm(member)
        member.role = role
        member.save(update_fields=["role"])
        return member


def remove(gm: Membership, username: str) -> Membership:
    with changing(require_gm(gm).campaign_id) as campaign:
        member = find_member(campaign, username)
        _keep_a_gm(member)
        member.removed_at = timezone.now()
        member.save(update_fields=["removed_at"])
        transaction.on_commit(partial(hub.evict, campaign.pk, member.user_id))
        return member


def find_member(campaign: Campaign, username: str) -> Membership:
    if found := campaign.memberships.seated().select_related("user").filter(user__name_key=name_key(username)).first():
        return found
    raise NotFoundError("Nobody of that name is in this campaign.")


def _keep_a_gm(leaving: Membership) -> None:
    if not leaving.campaign.memberships.seated().filter(role=Role.GM).exclude(pk=leaving.pk).exists():
        raise RuleError("A campaign needs a GM. Make someone else a GM first.")
