"""The database itself guards the ledger, whatever the code above it does."""

import pytest
from django.db import IntegrityError, connection, transaction

from campaigns.models import LedgerEntry
from tests.table import nothing_changes, ok


@pytest.fixture
def opening(table):
    """Ann's 3 starting SPE."""
    return table.ann.seat.entries.get()


def forge(after, **facts):
    same = {name: getattr(after, name) for name in ("campaign", "player", "currency", "account", "date", "cause")}
    return LedgerEntry.objects.create(**same, **{"position": after.position + 1} | facts)


@pytest.mark.parametrize("statement", ["UPDATE {} SET reason = 'Mine'", "DELETE FROM {}"])
def test_an_entry_is_never_changed_or_deleted(opening, statement):
    with nothing_changes(), pytest.raises(IntegrityError, match="never changed"), transaction.atomic():
        connection.cursor().execute(statement.format(LedgerEntry._meta.db_table))


@pytest.mark.parametrize(
    "facts",
    [
        {"amount": -4, "balance": -1},
        {"amount": -4, "balance": 0},
        {"amount": 1, "balance": 1, "position": 1},
        {"amount": 1, "balance": 1, "position": 5},
    ],
    ids=["below zero", "a false balance", "a second beginning", "a gap"],
)
def test_a_balance_follows_from_the_one_before_and_is_not_negative(opening, facts):
    with nothing_changes(), pytest.raises(IntegrityError), transaction.atomic():
        forge(opening, **facts)


def test_a_true_entry_is_taken(opening):
    assert forge(opening, amount=-3, balance=0).pk


def test_an_entry_is_reversed_once(books, opening):
    books.award("spe", 10, player="Ann")
    last = LedgerEntry.objects.get(pk=ok(books.try_reverse({"id": opening.pk}), 201)["id"])
    with nothing_changes(), pytest.raises(IntegrityError), transaction.atomic():
        forge(last, amount=-3, balance=7, reverses=opening)
