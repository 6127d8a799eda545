"""Where each player stands, in the same few queries however many there are."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.db.models import Min, Q, Sum

from campaigns import ledger
from campaigns.models import Campaign, Currency, Membership, Role
from characters import holdings
from characters.models import Request
from points.models import Attendance
from rules.economy import Experience


@dataclass(frozen=True)
class Standing:
    """The balances include what is reserved."""

    seat: Membership
    spe: int
    spe_reserved: int
    fraction_points: int
    fraction_points_reserved: int
    experience: Experience

    @property
    def is_new(self) -> bool:
        return self.experience.is_new(self.seat.campaign.today)

    @property
    def free_spe(self) -> int:
        return self.spe - self.spe_reserved

    @property
    def free_fraction_points(self) -> int:
        return self.fraction_points - self.fraction_points_reserved


@dataclass(frozen=True)
class Books:
    campaign: Campaign

    @cached_property
    def balances(self) -> ledger.Balances:
        return ledger.Balances(self.campaign.pk)

    @cached_property
    def players(self) -> list[Standing]:
        """A GM is listed too, once the ledger has anything in their name."""
        with_entries = self.campaign.entries.values("player")
        seats = self.campaign.memberships.seated().filter(Q(role=Role.PLAYER) | Q(pk__in=with_entries))
        return [self.of(seat) for seat in seats.select_related("user")]

    def of(self, seat: Membership) -> Standing:
        return Standing(
            seat,
            spe=self.balances.of(Currency.SPE, seat.pk),
            spe_reserved=self._reserved[seat.pk, Currency.SPE],
            fraction_points=self.balances.of(Currency.FRACTION, seat.pk),
            fraction_points_reserved=self._reserved[seat.pk, Currency.FRACTION],
            experience=self.experience(seat),
        )

    def experience(self, seat: Membership) -> Experience:
        return Experience(
            self._levels[seat.pk] + seat.earlier_levels, seat.playing_since or self._first_games.get(seat.pk)
        )

    @cached_property
    def takings(self) -> dict[str, int]:
        """SPE awarded in a character's name, by whether any was ever spent on that character."""
        awards = self.campaign.entries.filter(
            currency=Currency.SPE, cause__in=[ledger.Cause.AWARD, ledger.Cause.IMPORT], reversal=None
        )
        paid = Q(character__in=holdings.paid_for().values("character")) | Q(character__mentor__isnull=False)
        return (
            awards.filter(amount__gt=0)
            .exclude(Q(reason__iexact=ledger.STARTING_SPE) | Q(reason__istartswith=ledger.OPENING_BALANCE))
            .aggregate(
                zero_spe=Sum("amount", filter=Q(character__isnull=False) & ~paid, default=0),
                paid=Sum("amount", filter=paid, default=0),
                unnamed=Sum("amount", filter=Q(character=None), default=0),
            )
        )

    @cached_property
    def _reserved(self) -> Counter[tuple[int, str]]:
        pending = Request.objects.filter(character__campaign=self.campaign, status=Request.Status.PENDING).order_by()
        totals = pending.values_list("character__player", "currency").annotate(total=Sum("amount"))
        return Counter({(player, currency): total for player, currency, total in totals})

    @cached_property
    def _levels(self) -> Counter[int]:
        levels: Counter[int] = Counter()
        was_approved = Q(status__in=["approved", "retired"]) | Q(status="dead", state__death__in_play=True)
        on_stage = self.campaign.characters.filter(was_approved, is_off_stage=False, is_npc=False)
        for player, level in on_stage.values_list("player", "state__level"):
            levels[player] += level
        return levels

    @cached_property
    def _first_games(self) -> dict[int, date]:
        present = Attendance.objects.filter(game__campaign=self.campaign, is_present=True).order_by()
        return dict(present.values_list("character__player").annotate(first=Min("game__date")))
