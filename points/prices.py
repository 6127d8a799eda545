"""The GM's price list."""

from contextlib import suppress
from typing import Any

from campaigns.access import require_gm
from campaigns.errors import TooLargeError
from campaigns.locking import changing, lock
from campaigns.models import Campaign, Membership
from packs import revisions
from points.models import Price
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.schema import problems
from rules.schema.events import Outcome

MAX_PRICES = 100


def add_starters(campaign: Campaign) -> None:
    campaign.prices.create(name="+1 to an attribute", amount=2, buys=Price.Buys.ATTRIBUTE)
    campaign.prices.create(name="Re-roll the last failed check", amount=1, buys=Price.Buys.REROLL)


def save(gm: Membership, price: Price | None = None, **facts: Any) -> Price:
    """Pending requests keep the price at which they were made."""
    with changing(require_gm(gm).campaign_id) as campaign:
        if price is None and campaign.prices.count() >= MAX_PRICES:
            raise TooLargeError(f"A price list may have {MAX_PRICES} lines.")
        price = price or Price(campaign=campaign)
        for name, value in facts.items():
            setattr(price, name, value)
        price.effects = _checked(campaign, price.effects) if price.buys == Price.Buys.WORDS else []
        price.save()
        return price


def remove(gm: Membership, price: Price) -> None:
    with lock(require_gm(gm).campaign_id):
        price.delete()


def _checked(campaign: Campaign, effects: object) -> list[str]:
    """They must make sense in at least one of the campaign's methods."""
    rules, refusals = campaign.house_rules, []
    for name in rules.allowed_methods:
        try:
            vocabulary = METHODS[name].vocabulary(revisions.pack_of(campaign, name), rules)
            return list(problems.read(Outcome, {"effects": effects}, vocabulary).effects)
        except RuleError as error:
            refusals.append(str(error))
    raise RuleError(refusals[0], field="effects")


def listed(campaign: Campaign) -> list[Price]:
    """With each line's effects under the names that their skills have now."""
    prices = list(campaign.prices.all())
    for price in prices:
        with suppress(RuleError):
            price.effects = price.effects and _checked(campaign, price.effects)
    return prices
