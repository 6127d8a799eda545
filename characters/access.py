"""Who may see a character, and who may act for it."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.db.models import F, FilteredRelation, Q, QuerySet
from django.http import HttpRequest
from rest_framework.request import Request as ApiRequest

from campaigns import access
from campaigns.caching import built_once
from campaigns.errors import NotFoundError
from campaigns.models import Campaign, Membership, Role
from characters.dossier import Dossier, with_revision
from characters.models import Character, Connection, ConnectionQuerySet, Request
from rules.notation.errors import RuleError

KNOWN_TO_ALL = ~Q(status="rejected") & Q(is_hidden=False)


def visible(viewer: Membership) -> QuerySet[Character]:
    """A discarded character is between its player and the GM. A hidden NPC is for GMs alone, whoever made it."""
    return viewer.campaign.characters.select_related("player__user").filter(seen_by(viewer.pk, viewer.role))


def seen_by(seat_id: int, role: str) -> Q:
    return Q() if role == Role.GM else KNOWN_TO_ALL | Q(player=seat_id, is_hidden=False)


def known_to_all(campaign: Campaign) -> QuerySet[Character]:
    """For what reads the same to everyone at the table."""
    return campaign.characters.filter(KNOWN_TO_ALL)


def require_shown(character: Character) -> None:
    if character.is_hidden:
        raise RuleError(f"{character} is hidden, and everyone reads the books. Show this NPC first.")


def dossier(request: HttpRequest | ApiRequest, character_id: int, *related: str) -> tuple[Membership, Dossier]:
    with suppress(ObjectDoesNotExist):
        found = _with_viewers(*related).get(pk=character_id, user=access.user_of(request).pk)
        viewer: Membership = found.viewer
        viewer.user, viewer.campaign = access.user_of(request), found.campaign
        found.read_at = found.campaign.changes
        return viewer, Dossier(found, found.revision)
    raise NotFoundError("There is no such character in your campaigns.")


@built_once
def _with_viewers(*related: str) -> QuerySet[Any]:
    """Each character once for each seat to which it is `visible`."""
    everyone = with_revision(Character.objects.annotate(viewer=FilteredRelation("campaign__memberships")))
    is_visible = Q(viewer__role=Role.GM) | KNOWN_TO_ALL | Q(player=F("viewer__id"), is_hidden=False)
    # Named here, because a later filter on `viewer` would join the seats a second time.
    seen: QuerySet[Any] = everyone.filter(is_visible, viewer__removed_at=None).alias(user=F("viewer__user"))
    return seen.select_related("viewer", "campaign", "player__user", *related)


def character(request: HttpRequest | ApiRequest, character_id: int) -> tuple[Membership, Character]:
    viewer, found = dossier(request, character_id)
    return viewer, found.character


def visible_by_id(viewer: Membership, ids: list[int]) -> list[Character]:
    found = visible(viewer).in_bulk(ids)
    if missing := [each for each in ids if each not in found]:
        raise NotFoundError(f"There is no character {missing[0]} in this campaign.")
    return [found[each] for each in ids]


def may_act(viewer: Membership, character: Character) -> bool:
    return viewer.is_gm or character.player_id == viewer.pk


def may_see_secrets(viewer: Membership, character: Character) -> bool:
    """Its secrets, and its private notes."""
    return may_act(viewer, character)


def require_player_or_gm(viewer: Membership, character: Character) -> None:
    if not may_act(viewer, character):
        raise PermissionDenied("That is another player's character. Only they or a GM can do that.")


def visible_requests(viewer: Membership) -> QuerySet[Request]:
    return Request.objects.filter(character__in=visible(viewer)).select_related("character__player__user")


def a_request(request: HttpRequest | ApiRequest, request_id: int) -> tuple[Membership, Request]:
    viewer = access.seats(request).filter(campaign__characters__requests=request_id).first()
    if viewer and (found := visible_requests(viewer).filter(pk=request_id).first()):
        return viewer, found
    raise NotFoundError("There is no such request in your campaigns.")


def visible_connections(viewer: Membership) -> ConnectionQuerySet:
    return Connection.objects.filter(character__campaign=viewer.campaign_id).without("rejected").to_read()


def a_connection(request: HttpRequest | ApiRequest, connection_id: int) -> tuple[Membership, Connection]:
    campaign = Connection.objects.filter(pk=connection_id).values("character__campaign")
    viewer = access.seats(request).filter(campaign__in=campaign).first()
    if viewer and (found := visible_connections(viewer).filter(pk=connection_id).first()):
        return viewer, found
    raise NotFoundError("There is no such connection in your campaigns. It may have been withdrawn.")
