from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q
from django.urls import reverse

from campaigns import ledger
from campaigns.models import Currency, LedgerEntry, Membership
from campaigns.seats import mending
from characters.models import IN_PROGRESS, Request
from points.mistakes import Undoing
from points.models import Claim, Game
from points.standing import Books
from rules.economy import CLAIMS_PER_GAME
from rules.notation.words import listing


@dataclass
class BringBack(Undoing):
    seat: Membership

    @property
    def title(self) -> str:
        return f"Bring back {self.seat}"

    @property
    def outcome(self) -> str:
        return f"The seat of {self.seat} is back."

    @property
    def place(self) -> str:
        return reverse("players", args=[self.gm.campaign_id])

    def steps(self) -> Iterator[str]:
        seat = mending.bring_back(self.seat)
        yield "The seat comes back with the points that it had, and waits to be claimed."
        if characters := [str(each) for each in seat.characters.exclude(status="rejected")]:
            yield f"It brings {listing(characters)}."
        if seat.name != self.seat.name:
            yield f"Another seat is now called {self.seat}, so this one will be {seat}. You can then join the two."


@dataclass
class JoinSeats(Undoing):
    spare: Membership
    kept: Membership

    @property
    def title(self) -> str:
        return f"Join {self.spare} to {self.kept}"

    @property
    def outcome(self) -> str:
        return f"The seats of {self.spare} and {self.kept} are now one."

    @property
    def place(self) -> str:
        return reverse("players", args=[self.gm.campaign_id])

    def steps(self) -> Iterator[str]:
        spare, kept = mending.join(self.spare, self.kept)
        self.touched.add(kept.pk)
        yield f"One seat remains, called {kept}, with the characters, points and claims of both."
        if spare.is_claimed:
            yield f"The account {spare} is no longer at this table."
        if characters := [str(each) for each in spare.characters.exclude(status="rejected")]:
            yield f"It gains {listing(characters)}."
        _join_facts(spare, kept)
        _move_characters(spare, kept)
        openings = [_opening(spare), _opening(kept)]
        copies = self._move_entries(spare, kept)
        if all(openings):
            # An opening balance that the GM typed includes the SPE that everyone starts with.
            extra = min(filter(None, openings), key=lambda each: (not _is_starting(each), each.amount))
            self.reverse(kept.entries.filter(pk=copies.get(extra, extra).pk))
            yield f"Starting SPE counts once, so “{extra.reason}” of {extra.amount:,} is reversed."
        claims = Claim.objects.filter(entry__player=kept, entry__reversal=None).select_related("attendance__game")
        for game, made in Counter(each.attendance.game for each in claims).items():
            if made > CLAIMS_PER_GAME:
                yield f"Together they made {made} claims on {game.day}. All stay, unless you reverse some."

    def _move_entries(self, spare: Membership, kept: Membership) -> dict[LedgerEntry, LedgerEntry]:
        """Each is written again and then reversed, so that it can still be undone with its claim, purchase or game."""
        copies = {}
        for entry in sorted(spare.entries.filter(ledger.STANDING), key=_never_overdrawn):
            copies[entry] = copy = ledger.post(
                kept,
                entry.currency,
                entry.amount,
                entry.reason,
                cause=ledger.Cause(entry.cause),
                actor=self.gm,
                character_id=entry.character_id,
                on=entry.date,
            )
            Claim.objects.filter(entry=entry).update(entry=copy)
            Request.objects.filter(entry=entry).update(entry=copy)
            Game.awards.through.objects.filter(ledgerentry=entry).update(ledgerentry=copy)
        for entry in reversed(copies):
            ledger.reverse(entry, self.gm)
        return copies


def _never_overdrawn(entry: LedgerEntry) -> int:
    """Credits, then exchanges, whose halves must stay side by side, and then debits."""
    return 0 if entry.cause == ledger.Cause.EXCHANGE else 1 if entry.amount < 0 else -1


def _is_starting(entry: LedgerEntry) -> bool:
    return entry.reason.casefold() == ledger.STARTING_SPE.casefold()


def _opening(seat: Membership) -> LedgerEntry | None:
    by_name = Q(reason__iexact=ledger.STARTING_SPE) | Q(reason__istartswith=ledger.OPENING_BALANCE)
    return seat.entries.filter(by_name, ledger.STANDING, currency=Currency.SPE, amount__gt=0).first()


def _join_facts(spare: Membership, kept: Membership) -> None:
    """Earlier levels were the same person's on both seats, so they do not add up."""
    if spare.playing_since or kept.playing_since:
        books = Books(kept.campaign)
        kept.playing_since = min(filter(None, (books.experience(each).since for each in (spare, kept))))
    kept.earlier_levels = max(spare.earlier_levels, kept.earlier_levels)
    kept.free_roll &= spare.free_roll
    kept.save(update_fields=["playing_since", "earlier_levels", "free_roll"])


def _move_characters(spare: Membership, kept: Membership) -> None:
    """If each seat has a character in progress, both may be finished."""
    if kept.characters.filter(status__in=IN_PROGRESS, is_counted=True).exists():
        spare.characters.filter(status__in=IN_PROGRESS).update(is_counted=False)
    spare.characters.update(player=kept)
