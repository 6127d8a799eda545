"""Each person's notices. One about a wait or a request goes away by itself when that is over."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db.models import F, Q, QuerySet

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
    return _all_unread().filter(seat__user=user.pk)


@cache
def _all_unread() -> QuerySet[Notice]:
    """Every page counts them, and building this query takes longer than running it."""
    return Notice.objects.filter(STILL_TRUE, seat__removed_at=None, is_read=False).select_related("seat__campaign")


def mark_read(user: User, ids: Iterable[int]) -> None:
    _ever_sent(user).filter(pk__in=ids).update(is_read=True)


def find(user: User, notice_id: int) -> Notice | None:
    """Also one that is over, since a page that still lists it may be open."""
    return _ever_sent(user).filter(pk=notice_id).first()


def _ever_sent(user: User) -> QuerySet[Notice]:
    return Notice.objects.filter(seat__user=user, seat__removed_at=None)
