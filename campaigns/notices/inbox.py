"""Each person's notices. One about a wait or a request goes away by itself when that is over."""

from collections.abc import Iterable
from typing import Any

from django.db.models import F, Q, QuerySet

from campaigns.caching import built_once
from campaigns.models import Membership, Notice, Role, User

STILL_TRUE = (
    (Q(since=None) | Q(since=F("character__moved_at"), character__player__removed_at=None))
    & (Q(request=None) | Q(request__status="pending", character__player__removed_at=None))
    & (Q(seat__role=Role.GM) | ~Q(page="desk"))
)


def add(seats: Iterable[Membership], kind: str, text: str, page: str, **facts: Any) -> None:
    """Runs inside a service's transaction."""
    Notice.objects.bulk_create(Notice(seat=seat, kind=kind, text=text, page=page, **facts) for seat in seats)


def of(user: User) -> QuerySet[Notice]:
    return _ever_sent(user).filter(STILL_TRUE).select_related("seat__campaign")


def unread(user: User) -> QuerySet[Notice]:
    return _unread(user.pk).select_related("seat__campaign")


def count_unread(user: User) -> int:
    return _unread(user.pk).count()


@built_once
def _unread(user_id: int) -> QuerySet[Notice]:
    return Notice.objects.filter(STILL_TRUE, seat__user=user_id, seat__removed_at=None, is_read=False)


def mark_read(user: User, ids: Iterable[int]) -> None:
    _ever_sent(user).filter(pk__in=ids).update(is_read=True)


def find(user: User, notice_id: int) -> Notice | None:
    """Also one that is over, since a page that still lists it may be open."""
    return _ever_sent(user).filter(pk=notice_id).first()


def _ever_sent(user: User) -> QuerySet[Notice]:
    return Notice.objects.filter(seat__user=user, seat__removed_at=None)
