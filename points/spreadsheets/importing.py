from campaigns import ledger
from campaigns.access import require_gm
from campaigns.errors import StaleError
from campaigns.locking import changing
from campaigns.models import LedgerEntry, Membership
from campaigns.seats import seating
from points.spreadsheets import reading
from points.spreadsheets.planning import Answers, Line, Plan
from rules.notation.errors import RuleError


def preview(gm: Membership, raw: bytes, answers: Answers) -> Plan:
    return Plan(require_gm(gm).campaign, reading.read(raw), answers)


def carry_out(gm: Membership, raw: bytes, answers: Answers) -> Plan:
    """All of the file, or none of it."""
    require_gm(gm)
    rows = reading.read(raw)
    with changing(gm.campaign_id) as campaign:
        plan = Plan(campaign, rows, answers)
        if plan.obstacles:
            raise (RuleError if plan.problems else StaleError)("\n".join(plan.obstacles))
        seats = {name: seating.reserve(campaign, name) for name in plan.new_seats}
        ledger.post_all([_entry(gm, line, line.seat if line.seat.pk else seats[line.seat.name]) for line in plan.lines])
        for entry in plan.replaced:
            ledger.reverse(entry, gm)
        return plan


def _entry(gm: Membership, line: Line, seat: Membership) -> LedgerEntry:
    return LedgerEntry(
        campaign_id=gm.campaign_id,
        player=seat,
        character=line.character,
        currency=line.currency,
        amount=line.amount,
        reason=line.reason,
        date=line.date,
        cause=ledger.Cause.IMPORT,
        actor=gm,
    )
