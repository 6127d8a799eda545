"""A protégé's share is worked out from the mentor's XP while it lasts, and posted once when it ends."""

from typing import cast

from campaigns import ledger
from campaigns.models import Currency, Membership
from characters.models import Character
from rules.economy import Sharing
from rules.notation import limits
from rules.schema.house_rules import BonusAt

SHARE_REASONS = ("Half of the XP of", "Bonus for matching")


def xp_of(character: Character, balance: ledger.BalanceOf = ledger.balance) -> int:
    shared = sharing(character, balance)
    return balance(Currency.XP, character.pk) + (shared.xp if shared else 0)


def sharing(protege: Character, balance: ledger.BalanceOf = ledger.balance) -> Sharing | None:
    if not (protege.is_off_stage and protege.mentor):
        return None
    return Sharing(xp_of(protege.mentor, balance), protege.xp_target, cast(BonusAt, protege.bonus_at))


def owed(protege: Character) -> list[tuple[int, str]]:
    """The amounts that would be posted if sharing ended now, with their reasons."""
    shared = sharing(protege)
    parts = zip((shared.share, shared.bonus), SHARE_REASONS, strict=True) if shared else ()
    return [(min(amount, limits.AMOUNT), f"{reason} {protege.mentor}") for amount, reason in parts if amount]


def end_sharing(protege: Character, actor: Membership | None) -> None:
    if protege.shared_until_a_death:
        protege.shared_until_a_death = False
        protege.save(update_fields=["shared_until_a_death"])
    if sharing(protege) is None:
        return
    for amount, reason in owed(protege):
        ledger.post(
            protege.player, Currency.XP, amount, reason, cause=ledger.Cause.SHARE, actor=actor, character_id=protege.pk
        )
    protege.is_off_stage = False
    protege.save(update_fields=["is_off_stage"])


def end_with_leaving(*sharers: Character) -> None:
    """For a death or a retirement, which the GM may yet rewind. `shared_until_a_death` marks either."""
    for sharer in sharers:
        if sharer.is_off_stage:
            end_sharing(sharer, actor=None)
            sharer.shared_until_a_death = True
            sharer.save(update_fields=["shared_until_a_death"])


def resume_after_leaving(character: Character) -> None:
    """The GM has rewound a death or a retirement, and `character.status` says so."""
    for sharer in (character, *character.proteges.all()):
        if sharer.shared_until_a_death:
            resume_sharing(sharer, actor=None)


def resume_sharing(protege: Character, actor: Membership | None) -> None:
    """Corrects an attendance, death or retirement that was a mistake, unless the mentor has another protégé by now."""
    if protege.mentor is None or protege.mentor.proteges.filter(is_off_stage=True).exists():
        return
    if protege.is_gone or protege.mentor.status == "dead":
        return
    for entry in protege.entries.filter(cause=ledger.Cause.SHARE, reversal=None):
        ledger.reverse(entry, actor)
    protege.is_off_stage, protege.shared_until_a_death = True, False
    protege.save(update_fields=["is_off_stage", "shared_until_a_death"])
