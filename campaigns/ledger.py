"""The books. Every function that writes runs inside a service's transaction."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.db import connection
from django.db.models import Q, Sum
from django.utils import timezone

from campaigns.models import Campaign, Currency, LedgerEntry, Membership
from rules.notation import limits
from rules.notation.errors import RuleError

Cause = LedgerEntry.Cause
STANDING = Q(reversal=None, reverses=None)
"""The entries that count: neither reversed, nor a reversal."""
BalanceOf = Callable[[str, int], int]
"""From a currency and its holder's id: `balance`, or for many holders `Balances.of`."""
STARTING_SPE, OPENING_BALANCE = "Starting SPE", "Opening balance"
REVERSED = "Reversed:"


class Head(NamedTuple):
    """Where an account's last entry left it."""

    position: int
    balance: int


def account(currency: str, holder_id: int) -> str:
    """XP is held by a character, and the rest by a player."""
    return f"{currency}:{holder_id}"


@dataclass(frozen=True)
class Balances:
    """Every balance in a campaign, read once and only if one is asked for."""

    campaign_id: int

    @cached_property
    def _by_account(self) -> defaultdict[str, int]:
        entries = LedgerEntry.objects.filter(campaign=self.campaign_id).order_by()
        return defaultdict(int, entries.values_list("account").annotate(total=Sum("amount")))

    def of(self, currency: str, holder_id: int) -> int:
        return self._by_account[account(currency, holder_id)]


def require_points(campaign: Campaign) -> None:
    if not campaign.house_rules.points:
        raise RuleError("This campaign keeps no points. A GM can switch them on under House rules.")


def balance(currency: str, holder_id: int) -> int:
    return _head(account(currency, holder_id)).balance


def spe_ever_given(player: Membership) -> int:
    """Awards that were reversed were never given, and a refund is not a second gift."""
    given = player.entries.filter(currency=Currency.SPE, amount__gt=0, reversal=None).exclude(cause=Cause.REVERSAL)
    return given.aggregate(total=Sum("amount", default=0))["total"] or 0


def require_sound(currency: str, amount: int, character_id: int | None) -> None:
    if amount == 0 or abs(amount) > limits.AMOUNT:
        raise RuleError(f"An amount is not 0, and at most {limits.AMOUNT:,} either way.", field="amount")
    if currency == Currency.XP and character_id is None:
        raise RuleError("XP goes to a character. Name one.", field="character")


def post(
    player: Membership,
    currency: str,
    amount: int,
    reason: str,
    *,
    cause: Cause,
    actor: Membership | None,
    character_id: int | None = None,
    on: date | None = None,
    reverses: LedgerEntry | None = None,
) -> LedgerEntry:
    require_sound(currency, amount, character_id)
    name = account_of(currency, player.pk, character_id)
    position, held = _head(name)
    if held + amount < 0:
        raise _overdrawn(player, currency, held, -amount)
    return LedgerEntry.objects.create(
        campaign_id=player.campaign_id,
        player=player,
        character_id=character_id,
        currency=currency,
        amount=amount,
        account=name,
        position=position + 1,
        balance=held + amount,
        reason=reason,
        date=on or player.campaign.today,
        cause=cause,
        actor=actor,
        reverses=reverses,
    )


def post_all(entries: list[LedgerEntry]) -> None:
    """Many entries whose totals are known to be sound. One may reverse another that comes before it in the list."""
    batch: list[LedgerEntry] = []
    for entry in _in_turn(entries):
        if entry.reverses and not entry.reverses.pk:
            _insert(batch)
            # A refund that has overtaken its spend cannot name it.
            batch, entry.reverses = [], entry.reverses if entry.reverses.pk else None
        batch.append(entry)
    _insert(batch)


def _insert(entries: list[LedgerEntry]) -> None:
    """In SQL, since `bulk_create` takes several times as long over each value, and all of it under the lock."""
    fields = [each for each in LedgerEntry._meta.concrete_fields if not each.primary_key]
    ops, now = connection.ops, timezone.now()
    columns, places = (ops.quote_name(str(each.column)) for each in fields), f"({', '.join(['%s'] * len(fields))})"
    start = f"INSERT INTO {ops.quote_name(LedgerEntry._meta.db_table)} ({', '.join(columns)}) VALUES "
    size, stamp = min(ops.bulk_batch_size(fields, entries), 500) or 1, ops.adapt_datetimefield_value(now)
    with connection.cursor() as cursor:
        for first in range(0, len(entries), size):
            batch, values = entries[first : first + size], []
            for entry in batch:
                entry.created_at, entry._state.adding = now, False
                if entry.reverses_id is None and entry.reverses:
                    entry.reverses_id = entry.reverses.pk
                row = vars(entry) | {"date": ops.adapt_datefield_value(entry.date), "created_at": stamp}
                values += [row[each.attname] for each in fields]
            cursor.execute(f"{start}{', '.join([places] * len(batch))} RETURNING id", values)
            for entry, (pk,) in zip(batch, sorted(cursor.fetchall()), strict=True):
                entry.pk = pk


def _in_turn(entries: list[LedgerEntry]) -> Iterator[LedgerEntry]:
    """Gives each its place and balance. A debit that would overdraw waits until its account can pay."""
    heads: dict[str, Head] = {}
    waiting: defaultdict[str, deque[LedgerEntry]] = defaultdict(deque)
    for entry in entries:
        name = entry.account = account_of(entry.currency, entry.player_id, entry.character_id)
        position, held = heads.get(name) or _head(name)
        queue = waiting[name]
        (queue.appendleft if held + entry.amount >= 0 else queue.append)(entry)
        while queue and held + queue[0].amount >= 0:
            paid = queue.popleft()
            paid.position, paid.balance = position, held = position + 1, held + paid.amount
            yield paid
        heads[name] = Head(position, held)
    for name, queue in waiting.items():
        if queue:
            owed = -sum(each.amount for each in queue)
            raise _overdrawn(queue[0].player, queue[0].currency, heads[name].balance, owed)


def _overdrawn(player: Membership, currency: str, held: int, taken: int) -> RuleError:
    holder = f"{player}’s character" if currency == Currency.XP else player
    sentence = f"No balance goes below 0: {holder} has {held:,} {Currency(currency).label}, and this takes {taken:,}."
    return RuleError(sentence, field="amount")


def reversal_of(entry: LedgerEntry, actor: Membership | None, on: date) -> LedgerEntry:
    """Not yet posted, for `post_all`."""
    return LedgerEntry(
        campaign_id=entry.campaign_id,
        player_id=entry.player_id,
        character_id=entry.character_id,
        currency=entry.currency,
        amount=-entry.amount,
        reason=reason_for_reversing(entry.reason),
        date=on,
        cause=Cause.REVERSAL,
        actor=actor,
        reverses=entry,
    )


def reason_for_reversing(reason: str) -> str:
    return f"{REVERSED} {reason}"[: limits.TEXT]


def reverse(entry: LedgerEntry, actor: Membership | None) -> LedgerEntry:
    if entry.reverses_id:
        raise RuleError("This entry is itself a reversal. To put the points back, make a new entry.")
    if LedgerEntry.objects.filter(reverses=entry).exists():
        raise RuleError("This entry is reversed already, and that is done only once.")
    return post(
        entry.player,
        entry.currency,
        -entry.amount,
        reason_for_reversing(entry.reason),
        cause=Cause.REVERSAL,
        actor=actor,
        character_id=entry.character_id,
        reverses=entry,
    )


def is_opening(reason: str) -> bool:
    return reason.casefold() == STARTING_SPE.casefold() or reason.casefold().startswith(OPENING_BALANCE.casefold())


def give_starting_spe(player: Membership) -> None:
    """Once for each seat, however often its holder leaves and comes back."""
    amount = player.campaign.house_rules.starting_spe
    if amount and not player.entries.filter(currency=Currency.SPE, cause=Cause.OPENING).exists():
        post(player, Currency.SPE, amount, STARTING_SPE, cause=Cause.OPENING, actor=None)


def account_of(currency: str, player_id: int, character_id: int | None) -> str:
    return account(currency, character_id if currency == Currency.XP and character_id else player_id)


def _head(name: str) -> Head:
    last = LedgerEntry.objects.filter(account=name).order_by("-position").values_list("position", "balance").first()
    return Head(*last) if last else Head(0, 0)
