"""Who may read a book: a member of its campaign, and whoever holds an open invite to it."""

from dataclasses import dataclass

from django.http import HttpRequest, QueryDict
from django.urls import reverse
from rest_framework.request import Request

from campaigns import access
from campaigns.models import Invite, Membership
from campaigns.seats import seating
from packs.book.contents import Book
from rules.notation.words import whole_number


@dataclass(frozen=True)
class Reader:
    book: Book
    seat: Membership | None = None
    invite: Invite | None = None
    character_id: int | None = None
    """Of the wizard from which they came, and to which each page offers the way back."""

    @property
    def query(self) -> QueryDict:
        """What every link within the book carries."""
        return QueryDict(f"character={self.character_id}" if self.character_id else "")

    @property
    def home(self) -> str:
        """The contents, below which all the book's pages lie."""
        if self.invite:
            return reverse("invited-book", args=[self.invite.code])
        return reverse("book", args=[self.book.campaign.pk])


def reader_of(request: HttpRequest | Request, campaign_id: int = 0, code: str = "") -> Reader:
    if code:
        invite = seating.find_invite(code)
        return Reader(Book(invite.campaign), invite=invite)
    seat = access.seat(request, campaign_id)
    return Reader(Book(seat.campaign), seat, character_id=whole_number(request.GET.get("character", "")))
