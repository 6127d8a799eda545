"""Undoing a GM's mistakes. A preview is the deed itself, rolled back, so the two cannot differ."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import QuerySet

from campaigns import ledger
from campaigns.access import require_gm
from campaigns.locking import changing
from campaigns.models import Currency, LedgerEntry, Membership
from campaigns.notices import inbox
from characters.models import Character
from points import bookkeeping
from points.mistakes import figures
from points.mistakes.figures import Change
from rules.notation.errors import RuleError


@dataclass(frozen=True)
class Report:
    notes: list[str]
    changes: list[Change]

    def __str__(self) -> str:
        return " ".join([*self.notes, *(f"{each}." for each in self.changes)])


@dataclass
class Undoing(ABC):
    gm: Membership
    touched: set[int] = field(default_factory=set, init=False)
    """The seats that are told of it even if none of their figures changes."""

    @property
    @abstractmethod
    def title(self) -> str:
        """What the GM is asked to confirm."""

    @property
    @abstractmethod
    def outcome(self) -> str:
        """What everyone is told afterwards."""

    @property
    @abstractmethod
    def place(self) -> str:
        """The page to go on to, whether it is done or not."""

    @abstractmethod
    def steps(self) -> Iterator[str]:
        """Does it, under the campaign's lock, and says what the figures will not show."""

    def preview(self) -> Report:
        with transaction.atomic():
            report = self.carry_out()
            transaction.set_rollback(True)
        return report

    def carry_out(self) -> Report:
        with changing(require_gm(self.gm).campaign_id) as campaign:
            before = figures.of(campaign)
            report = Report(list(self.steps()), figures.changes(before, figures.of(campaign)))
            told = (self.touched | {each.seat_id for each in report.changes}) - {self.gm.pk}
            for seat in campaign.memberships.seated().filter(pk__in=told):
                own = [f"{each}." for each in report.changes if each.seat_id == seat.pk]
                inbox.add([seat], "points", " ".join([self.outcome, *own]), "points" if own else "party")
            return report

    def reverse(self, entries: QuerySet[LedgerEntry]) -> None:
        """Those of them that still stand. Refunds come first, so that only the total has to be there."""
        standing = list(entries.filter(ledger.STANDING).select_related("player__user", "character").order_by("amount"))
        taken: Counter[tuple[str, Membership | Character]] = Counter()
        for entry in standing:
            character = entry.character if entry.currency == Currency.XP else None
            taken[entry.currency, character or entry.player] += entry.amount
        for (currency, holder), amount in taken.items():
            if amount > (held := ledger.balance(currency, holder.pk)):
                raise RuleError(
                    f"This would take back {amount:,} {Currency(currency).label} from {holder}, who has only {held:,} "
                    "left, so first reverse what was spent or award the difference."
                )
        for entry in standing:
            bookkeeping.reverse_with_luck(self.gm, entry)
