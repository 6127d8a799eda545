"""Every look-up starts from the viewer's seat: what is not at their table does not exist for them."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from rest_framework.request import Request

from campaigns import time_zones
from campaigns.errors import NotFoundError
from campaigns.models import Membership, MembershipQuerySet, User


def user_of(request: HttpRequest | Request) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied("Sign in first.")
    return request.user


def seats(request: HttpRequest | Request) -> MembershipQuerySet:
    return user_of(request).memberships.seated().select_related("campaign")


def seat(request: HttpRequest | Request, campaign_id: int, *related: str) -> Membership:
    with suppress(Membership.DoesNotExist):
        viewer = seats(request).select_related("campaign", *related).get(campaign=campaign_id)
        return time_zones.take_from_browser(request, viewer)
    raise NotFoundError("There is no such campaign among yours. Ask its GM for an invite.")


def gm_seat(request: HttpRequest | Request, campaign_id: int, *related: str) -> Membership:
    return require_gm(seat(request, campaign_id, *related))


def require_gm(member: Membership) -> Membership:
    if not member.is_gm:
        raise PermissionDenied("Only a GM of this campaign can do that.")
    return member
