"""What a GM writes in the books."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import F, Prefetch, QuerySet

from campaigns import ledger
from campaigns.access import require_gm
from campaigns.locking import changing, lock
from campaigns.models import Currency, LedgerEntry, Membership
from campaigns.notices import inbox
from campaigns.seats import seating
from characters import journal, proteges
from characters.access import require_shown, visible
from characters.models import Character
from points import purchases
from points.models import Claim, Luck
from rules.notation.errors import RuleError


def award(
    gm: Membership,
    currency: str,
    amount: int,
    reason: str = "",
    *,
    player: Membership | None = None,
    character: Character | None = None,
    on: date | None = None,
) -> LedgerEntry:
    """A negative amount takes points away."""
    holder = player or (character.player if character else None)
    if holder is None:
        raise RuleError("Name a character." if currency == Currency.XP else "Name a player.", field="player")
    if character and character.player_id != holder.pk:
        raise RuleError(f"{character} is played by {character.player}, not by {holder}.", field="character")
    with lock(require_gm(gm).campaign_id):
        if character:
            require_shown(character)
        character_id = character.pk if character else None
        entry = ledger.post(
            holder, currency, amount, reason, cause=ledger.Cause.AWARD, actor=gm, character_id=character_id, on=on
        )
        return _tell(entry)


def _tell(entry: LedgerEntry) -> LedgerEntry:
    if entry.player != entry.actor:
        whose = f" for {entry.character}" if entry.character else ""
        text = f"{entry.amount:+,} {entry.get_currency_display()}{whose}" + (
            f": {entry.reason}" if entry.reason else ""
        )
        inbox.add([entry.player], "points", text, "ledger", character=entry.character)
    return entry


def reverse(gm: Membership, entry: LedgerEntry, take_back: bool = False) -> LedgerEntry:
    """A claim gives its luck back, and an exchange is undone whole. What a spend bought goes only if asked."""
    with lock(require_gm(gm).campaign_id):
        reversal = reverse_with_luck(gm, entry)
        if entry.cause == ledger.Cause.EXCHANGE:
            ledger.reverse(_other_half(entry), gm)
        if take_back:
            purchases.take_back(gm, entry)
        return _tell(reversal)


def reverse_with_luck(gm: Membership, entry: LedgerEntry) -> LedgerEntry:
    """Runs inside a service's transaction, and tells nobody."""
    if claim := Claim.objects.filter(entry=entry).select_related("attendance").first():
        Luck.objects.filter(pk=claim.attendance.luck_id).update(left=F("left") + claim.luck_spent)
    return ledger.reverse(entry, gm)


def _other_half(entry: LedgerEntry) -> LedgerEntry:
    """An exchange posts its fraction points, and straight after them its SPE."""
    halves = entry.player.entries.filter(cause=ledger.Cause.EXCHANGE)
    if entry.currency == Currency.SPE:
        return halves.filter(pk__lt=entry.pk).latest("pk")
    return halves.filter(pk__gt=entry.pk).earliest("pk")


def set_facts(gm: Membership, username: str, **facts: Any) -> Membership:
    """Any of `playing_since`, `earlier_levels` and `free_roll`."""
    with changing(require_gm(gm).campaign_id) as campaign:
        player = seating.find_member(campaign, username)
        for name, value in facts.items():
            setattr(player, name, value)
        player.save(update_fields=list(facts))
        return player


def add_player(
    gm: Membership, username: str, spe: int | None = None, fraction_points: int = 0, **facts: Any
) -> Membership:
    """A seat for someone who has no account yet, with the balances that they bring."""
    with changing(require_gm(gm).campaign_id) as campaign:
        player = seating.reserve(campaign, username, **facts)
        opening = {
            Currency.SPE: campaign.house_rules.starting_spe if spe is None else spe,
            Currency.FRACTION: fraction_points,
        }
        for currency, amount in opening.items():
            if amount:
                ledger.post(player, currency, amount, ledger.OPENING_BALANCE, cause=ledger.Cause.OPENING, actor=gm)
        return player


def note_benefits(gm: Membership, protege: Character, benefits: str) -> Character:
    require_gm(gm)
    with journal.locked(protege) as dossier:
        if dossier.character.mentor_id is None:
            raise RuleError(f"{protege} is not a protégé.")
        dossier.character.benefits = benefits
        dossier.character.save(update_fields=["benefits"])
        return dossier.character


def entries(
    viewer: Membership, player: str = "", currency: str = "", character: int | None = None
) -> QuerySet[LedgerEntry]:
    """An entry whose character the viewer may not see comes without it."""
    found = viewer.campaign.entries.select_related("player__user", "reversal")
    found = found.prefetch_related(Prefetch("character", visible(viewer)))
    if player:
        found = found.filter(player=seating.find_member(viewer.campaign, player))
    if currency:
        found = found.filter(currency=currency)
    return found.filter(character=character) if character else found


def entries_and_shares(viewer: Membership) -> Iterator[LedgerEntry]:
    """For an export, whose sums must hold elsewhere. An off-stage protégé's share is in no entry yet."""
    seats = viewer.campaign.memberships.select_related("user").in_bulk()
    characters = visible(viewer).select_related(None).only("name").in_bulk()
    for entry in viewer.campaign.entries.iterator(chunk_size=500):
        # A seat may have been added since they were read.
        entry.player, entry.character = seats.get(entry.player_id) or entry.player, characters.get(entry.character_id)
        yield entry
    today = viewer.campaign.today
    for each in visible(viewer).filter(is_off_stage=True):
        for amount, reason in proteges.owed(each):
            yield LedgerEntry(
                player=each.player, character=each, currency=Currency.XP, amount=amount, reason=reason, date=today
            )
