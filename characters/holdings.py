"""What a player can spend, and the free roll."""

from django.db.models import QuerySet, Sum

from campaigns import ledger
from campaigns.models import Currency, Membership
from characters.models import Character, Request
from rules.notation.errors import RuleError

NO_FREE_ROLL = (
    "Your free roll is used. It comes back when one of your characters is approved, "
    "when one on which you spent SPE is rejected or discarded, or when the GM grants it."
)


def pending_spends(currency: str) -> QuerySet[Request]:
    return Request.objects.filter(status=Request.Status.PENDING, currency=currency)


def reserved(player: Membership, currency: str) -> int:
    pending = pending_spends(currency).filter(character__player=player)
    return pending.aggregate(total=Sum("amount", default=0))["total"] or 0


def require_free(player: Membership, currency: str, amount: int) -> None:
    held, promised = ledger.balance(currency, player.pk), reserved(player, currency)
    if amount > held - promised:
        waiting = f", of which {promised:,} is reserved for pending requests" if promised else ""
        raise RuleError(
            f"This costs {amount:,} {Currency(currency).label}, and {player} has {held:,}{waiting}.", field="amount"
        )


def spe_for_extras(player: Membership) -> int:
    by_balance = player.campaign.house_rules.extras_from == "balance"
    return ledger.balance(Currency.SPE, player.pk) if by_balance else ledger.spe_ever_given(player)


def use_free_roll(player: Membership) -> None:
    if not Membership.objects.filter(pk=player.pk, free_roll=True).update(free_roll=False):
        raise RuleError(NO_FREE_ROLL)


def paid_for() -> QuerySet[Request]:
    """The spends of SPE that stand. One that the GM reversed was never made."""
    return Request.objects.filter(kind=Request.Kind.SPE, status=Request.Status.APPROVED, entry__reversal=None)


def end_generation(character: Character, status: str) -> None:
    """Gives the free roll back on an approval or a draft's death, or on the rejection of a character that cost SPE."""
    if character.bears_on_the_free_roll and (
        status in ("approved", "dead") or paid_for().filter(character=character).exists()
    ):
        Membership.objects.filter(pk=character.player_id).update(free_roll=True)
