"""Any order of awards, requests, decisions, withdrawals, rejections, claims and reversals."""

from collections import Counter
from contextlib import suppress

from django.db import transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from campaigns import ledger
from campaigns.models import LedgerEntry
from characters import holdings
from characters.models import Request
from characters.wizard import services, starting
from events import rulings
from events.requests import decisions
from points import bookkeeping, games, spending
from rules.notation.errors import RuleError

PICK = st.integers(0, 20)
CURRENCY = st.sampled_from(["spe", "fraction"])


def pick(rows, number):
    rows = list(rows)
    if not rows:
        raise RuleError("There is none.")
    return rows[number % len(rows)]


def bookkeeper(table, veteran):
    gm, ann = table.gm.seat, table.ann.seat

    class Bookkeeper(RuleBasedStateMachine):
        """`free_roll` and `spent_on` are its own account of what the rules promise."""

        def __init__(self):
            super().__init__()
            self.savepoint = transaction.savepoint()
            self.free_roll, self.spent_on = True, {}
            self.game = games.record(gm, veteran.created_at.date(), [veteran])

        def teardown(self):
            transaction.savepoint_rollback(self.savepoint)

        def ended(self, character):
            self.free_roll |= character.pk in self.spent_on.values()

        @rule(currency=CURRENCY, amount=st.integers(-3, 3))
        def award(self, currency, amount):
            with suppress(RuleError):
                bookkeeping.award(gm, currency, amount, player=ann)

        @rule(method=st.sampled_from(["basic", "full"]))
        def start(self, method):
            with suppress(RuleError):
                starting.start(ann, method)
                if method == "basic":
                    assert self.free_roll, "two free rolls, with nothing between them to earn the second"
                    self.free_roll = False

        @rule(currency=CURRENCY, amount=st.integers(1, 2))
        def ask(self, currency, amount):
            with suppress(RuleError):
                spending.ask_in_words(ann, starting.in_progress(ann) or veteran, currency, amount, "A horse")
                assert holdings.reserved(ann, currency) <= ledger.balance(currency, ann.pk)

        @rule(number=PICK, verdict=st.sampled_from(["approve", "approve", "decline", "withdraw"]))
        def decide(self, number, verdict):
            with suppress(RuleError):
                request = pick(Request.objects.filter(status="pending"), number)
                if verdict == "withdraw":
                    decisions.withdraw(ann, request)
                elif (decided := decisions.decide(gm, request, verdict == "approve")).entry and decided.kind == "spe":
                    self.spent_on[decided.entry_id] = decided.character_id
                if verdict != "approve" and request.content["buys"] == "character":
                    self.ended(request.character)

        @rule(by_gm=st.booleans())
        def reject(self, by_gm):
            if hero := starting.in_progress(ann):
                rulings.reject(gm, hero) if by_gm else services.discard(ann, hero, hero.version)
                self.ended(hero)

        @rule()
        def grant(self):
            bookkeeping.set_facts(gm, "Ann", free_roll=True)
            self.free_roll = True

        @rule(face=st.integers(1, 6))
        def claim(self, face):
            with suppress(RuleError):
                games.claim(ann, self.game, veteran, [face])

        @rule(number=PICK)
        def reverse(self, number):
            with suppress(RuleError):
                entry = pick(ann.entries.reverse(), number)
                bookkeeping.reverse(gm, entry)
                self.spent_on.pop(entry.pk, None)

        @invariant()
        def balances_are_the_sum_of_their_entries(self):
            totals = Counter()
            for account, amount, balance in LedgerEntry.objects.values_list("account", "amount", "balance"):
                totals[account] += amount
                assert totals[account] == balance >= 0

        @invariant()
        def the_free_roll_is_as_promised(self):
            ann.refresh_from_db(fields=["free_roll"])
            assert ann.free_roll == self.free_roll

    return Bookkeeper


def test_the_books_always_add_up(table, odo):
    quick = settings(
        max_examples=12,
        stateful_step_count=40,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(bookkeeper(table, odo.character), settings=quick)
