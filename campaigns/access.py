"""Every look-up starts from the viewer's seat: what is not at their table does not exist for them."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from rest_framework.request import Request

from campaigns import time_zones
from campaigns.caching import built_once
from campaigns.errors import NotFoundError
from campaigns.models import Membership, MembershipQuerySet, User


def user_of(request: HttpRequest | Request) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied("Sign in first.")
    return request.user


def seats(request: HttpRequest | Request) -> MembershipQuerySet:
    return user_of(request).memberships.seated().select_related("campaign")


def seat(request: HttpRequest | Request, campaign_id: int, *related: str) -> Membership:
    user = user_of(request)
    with suppress(Membership.DoesNotExist):
        viewer = _seat(user.pk, campaign_id, *related).get()
        viewer.user = user
        return time_zones.take_from_browser(request, viewer)
    raise NotFoundError("There is no such campaign among yours. Ask its GM for an invite.")


@built_once
def _seat(user_id: int, campaign_id: int, *related: str) -> MembershipQuerySet:
    return Membership.objects.seated().filter(user=user_id, campaign=campaign_id).select_related("campaign", *related)


def gm_seat(request: HttpRequest | Request, campaign_id: int, *related: str) -> Membership:
    return require_gm(seat(request, campaign_id, *related))


def require_gm(member: Membership) -> Membership:
    if not member.is_gm:
        raise PermissionDenied("Only a GM of this campaign can do that.")
    return member
