"""Importing a spreadsheet, all or nothing, and undoing that."""

from collections import defaultdict

from django.db.models import Count

from campaigns import ledger
from campaigns.access import require_gm
from campaigns.errors import StaleError
from campaigns.heavy import work
from campaigns.locking import changing
from campaigns.models import Campaign, LedgerEntry, Membership
from campaigns.seats import seating
from points.models import LedgerImport
from points.spreadsheets.holders import labels_of
from points.spreadsheets.planning import Line, Plan
from points.spreadsheets.questions import Answers
from points.spreadsheets.reading import Reading
from rules.notation import limits
from rules.notation.errors import RuleError

TRIES = 3


def preview(gm: Membership, raw: bytes, answers: Answers) -> Plan:
    with work.turn:
        reading = _read(gm, raw, answers)
        return Plan(gm.campaign, reading.rows, answers, reading)


def carry_out(gm: Membership, raw: bytes, answers: Answers, name: str = "") -> Plan:
    """All of the file, or none of it. It is planned before the lock is taken, and again if the books have moved."""
    with work.turn:
        for _ in range(TRIES):
            seen = _books(gm)
            gm.campaign.refresh_from_db()
            plan = preview(gm, raw, answers)
            if plan.obstacles:
                asked = {each.parameter for each in plan.findings.unanswered}
                is_a_repeat = asked == {"repeats"} and not plan.findings.problems
                raise (StaleError if is_a_repeat else RuleError)("\n".join(plan.obstacles))
            entries = [_entry(gm, line) for line in plan.lines]
            with changing(gm.campaign_id) as campaign:
                if _books(gm) == seen:
                    _post(gm, campaign, plan, entries, name)
                    return plan
    raise StaleError("The ledger kept changing while this file was read, so nothing was imported. Try again.")


def _books(gm: Membership) -> list[object]:
    """Differs whenever a plan might. Steps and rulings at the table mostly leave it as it is."""
    campaign = gm.campaign
    return [
        Campaign.objects.values_list("chosen_rules", "time_zone").get(pk=campaign.pk),
        campaign.entries.aggregate(Count("pk")),
        campaign.imports.filter(is_undone=True).count(),
        *campaign.memberships.order_by("pk").values_list("pk", "name", "user__username", "removed_at"),
        *campaign.characters.order_by("pk").values_list("pk", "name", "player", "status", "is_hidden", "is_off_stage"),
    ]


def _post(gm: Membership, campaign: Campaign, plan: Plan, entries: list[LedgerEntry], name: str) -> None:
    seats = {each: seating.reserve(campaign, each) for each in plan.new_seats}
    for entry in entries:
        if not entry.player_id:
            entry.player = seats[entry.player.name]
    _pair_reversals(entries)
    # First, so that the running balances are those that the file has.
    entries[:0] = [ledger.reversal_of(each, gm, campaign.today) for each in plan.replaced]
    ledger.post_all(entries)
    if ids := [each.pk for each in entries]:
        plan.record = campaign.imports.create(
            name=" ".join(filter(str.isprintable, name.split()))[: limits.NAME],
            date=campaign.today,
            rows=len(plan.lines),
            first_entry_id=min(ids),
            last_entry_id=max(ids),
        )


def undo(gm: Membership, record: LedgerImport) -> LedgerImport:
    """Reverses whatever of it still stands, and gives back the opening balances that it replaced."""
    with changing(require_gm(gm).campaign_id) as campaign:
        record.refresh_from_db()
        if record.is_undone:
            raise StaleError("This import is undone already.")
        restored = list(campaign.entries.filter(reversal__in=record.entries, pk__lt=record.first_entry_id))
        for entry in restored:
            entry.pk, entry.actor = None, gm
        standing = record.entries.filter(reversal=None, reverses=None).reverse()
        ledger.post_all([*(ledger.reversal_of(each, gm, campaign.today) for each in standing), *restored])
        record.is_undone = True
        record.save(update_fields=["is_undone"])
        return record


def _read(gm: Membership, raw: bytes, answers: Answers) -> Reading:
    return Reading(raw, answers, labels_of(require_gm(gm).campaign), gm.campaign.today)


def _entry(gm: Membership, line: Line) -> LedgerEntry:
    return LedgerEntry(
        campaign_id=gm.campaign_id,
        player=line.seat,
        character=line.character,
        currency=line.currency,
        amount=line.amount,
        reason=line.reason,
        date=line.date,
        cause=ledger.Cause.REVERSAL if line.reason.startswith(ledger.REVERSED) else ledger.Cause.IMPORT,
        actor=gm,
    )


def _pair_reversals(entries: list[LedgerEntry]) -> None:
    """So that a refund in an export comes back as a refund, and an award that was reversed as never given."""
    awaited: defaultdict[object, list[LedgerEntry]] = defaultdict(list)
    for entry in entries:
        whose = (entry.player_id, entry.character_id, entry.currency)
        if entry.cause == ledger.Cause.IMPORT:
            awaited[whose, -entry.amount, ledger.reason_for_reversing(entry.reason).strip()].append(entry)
        elif earlier := awaited[whose, entry.amount, entry.reason]:
            entry.reverses = earlier.pop()
