"""Numbers that read well as amounts, but whose pattern suggests that they are sums. Only the GM can tell."""

from collections import defaultdict
from itertools import pairwise
from statistics import mean

from campaigns.models import Currency
from points.spreadsheets.reading.audit import Audit
from points.spreadsheets.reading.columns import Role
from points.spreadsheets.reading.figures import USE_OR_SKIP, Account, Figure, Part

AMOUNTS_OR_BALANCES = {"used": "Each change", "balances": "The balance so far"}
SAYS_CHANGE = frozenset(("change", "delta", "amount", "amt"))


def ask_about_sums(audit: Audit) -> None:
    """For tables with no running total, which would have settled it."""
    before: defaultdict[Account, list[int]] = defaultdict(list)
    for part in audit.oldest_first:
        series: defaultdict[Account, list[Figure]] = defaultdict(list)
        for figure in part.amounts:
            series[audit.account(figure)].append(figure)
        if not part.layout.of(Role.RUNNING_TOTAL):
            _ask_about_balances(part, list(series.values()))
            carried = [(each[0], before[account]) for account, each in series.items() if sum(before[account])]
            if any(len(earlier) > 1 for _, earlier in carried):
                _ask_about_rows(part, carried, "It may be a balance carried forward.")
            long = (each for each in series.values() if len({figure.spot for figure in each}) > 2)
            closing = [(each[-1], [figure.amount for figure in each[:-1]]) for each in long]
            if sum(len(earlier) for _, earlier in closing) > 3:
                _ask_about_rows(part, closing, "It may be a total of the rows above it.")
        for account, figures in series.items():
            before[account] += (each.amount for each in figures if not (each.is_opening and before[account]))


def _ask_about_rows(part: Part, sums: list[tuple[Figure, list[int]]], why: str) -> None:
    """One amount may equal a sum by chance, so everyone's must."""
    findings = part.layout.findings
    if all(figure.amount == sum(amounts) and not figure.is_opening for figure, amounts in sums):
        for figure, _ in sums:
            with findings.about(figure.spot):
                findings.need("roles", figure.spot.place, figure.spot, why, "Does it count?", USE_OR_SKIP)


def _ask_about_balances(part: Part, series: list[list[Figure]]) -> None:
    layout, long = part.layout, [each for each in series if len(each) > 2]
    if (
        layout.role
        or layout.of(Role.EARNED, Role.SPENT, Role.DIRECTION)
        or any(each.amount < 0 for each in part.amounts)
    ):
        return
    if any(each.is_given or each.labels[0].words & SAYS_CHANGE for each in layout.of(Role.AMOUNT)):
        return
    is_said = any(each.is_total and not each.is_opening for each in layout.titles)
    if is_said or (long and all(map(_is_like_a_balance, long))):
        why = "This table’s numbers could be each change, or the balance so far."
        layout.findings.ask("roles", layout.place, layout.spot, why, "Which are they?", AMOUNTS_OR_BALANCES)


def _is_like_a_balance(figures: list[Figure]) -> bool:
    """It only rises, or moves little for its size. Awards of XP often do the latter."""
    numbers = [each.amount for each in figures]
    if len(set(numbers)) > 2 and numbers == sorted(numbers):
        return True
    steps = [abs(later - earlier) for earlier, later in pairwise(numbers)]
    return figures[0].currency != Currency.XP and any(steps) and 3 * max(1, mean(steps)) < mean(numbers)
