"""Read-only links for people outside the campaign."""

import secrets

from django.db.models import QuerySet

from campaigns.errors import NotFoundError
from campaigns.locking import lock
from campaigns.models import Membership
from characters.access import KNOWN_TO_ALL, require_player_or_gm
from characters.models import Character, ShareLink
from rules.notation.errors import RuleError

SECRET_BYTES = 16


def link_of(actor: Membership, character: Character) -> ShareLink | None:
    require_player_or_gm(actor, character)
    return ShareLink.objects.filter(character=character).first()


def share(actor: Membership, character: Character) -> ShareLink:
    """A character has one link, so asking twice gives the same."""
    require_player_or_gm(actor, character)
    if not _shareable().filter(pk=character.pk).exists():
        raise RuleError("A character that is hidden or discarded, or whose player has left, cannot be shared.")
    with lock(character.campaign_id):
        secret = secrets.token_urlsafe(SECRET_BYTES)
        return ShareLink.objects.get_or_create(character=character, defaults={"secret": secret})[0]


def revoke(actor: Membership, character: Character) -> None:
    require_player_or_gm(actor, character)
    with lock(character.campaign_id):
        ShareLink.objects.filter(character=character).delete()


def shared(secret: str) -> Character:
    links = ShareLink.objects.filter(secret=secret, character__in=_shareable())
    if link := links.select_related("character__campaign").first():
        return link.character
    raise NotFoundError("This link does not work any more. Ask whoever sent it for a new one.")


def _shareable() -> QuerySet[Character]:
    """An outsider sees no more than every player does. One who has left could no longer revoke their link."""
    return Character.objects.filter(KNOWN_TO_ALL, player__removed_at=None)
