"""Balances over time, as the coordinates of a small step chart for each player."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from django.db.models import Sum

from campaigns.models import Campaign, Currency, Membership

WIDTH, HEIGHT = 600, 48


@dataclass(frozen=True)
class Curve:
    seat: Membership
    currency: Currency
    path: str
    peak: int
    now: int


@dataclass(frozen=True)
class Plot:
    first: date
    last: date
    top: int
    curves: list[Curve]


def balances_over_time(campaign: Campaign, seats: list[Membership]) -> Plot | None:
    """By the entries' dates, which a GM may set in the past, and all on one scale."""
    days: defaultdict[tuple[int, str], dict[date, int]] = defaultdict(dict)
    entries = campaign.entries.filter(player__in=seats).exclude(currency=Currency.XP).order_by("date")
    for player, currency, day, total in entries.values_list("player", "currency", "date").annotate(total=Sum("amount")):
        days[player, currency][day] = total
    if not days:
        return None
    series = {key: dict(zip(changes, accumulate(changes.values()), strict=True)) for key, changes in days.items()}
    dates = [day for points in series.values() for day in points]
    plot = Plot(min(dates), max(*dates, campaign.today), max(1, *(max(each.values()) for each in series.values())), [])
    for seat in seats:
        for currency in (Currency.SPE, Currency.FRACTION):
            if points := series.get((seat.pk, currency)):
                plot.curves.append(
                    Curve(seat, currency, _path(points, plot), max(points.values()), points[max(points)])
                )
    return plot


def _path(points: dict[date, int], plot: Plot) -> str:
    # The last day is given a day's width, so that today's change can be seen.
    length = (plot.last - plot.first).days + 1
    steps = (
        f"H{WIDTH * (day - plot.first).days / length:.1f}V{HEIGHT - HEIGHT * max(held, 0) / plot.top:.1f}"
        for day, held in points.items()
    )
    return f"M0 {HEIGHT}{''.join(steps)}H{WIDTH}V{HEIGHT}Z"
