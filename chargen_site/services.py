"""What touches a campaign, its packs and its characters at once."""

from collections.abc import Mapping

from django.core.exceptions import PermissionDenied
from django.db import transaction

from campaigns import time_zones
from campaigns.access import require_gm
from campaigns.locking import changing
from campaigns.models import Campaign, Membership, Role, User
from characters import journal
from packs import revisions, shelf
from points import prices
from rules.house_rules import HouseRules
from rules.methods import METHODS, with_pack
from rules.notation.effects import CREDITS
from rules.notation.errors import RuleError
from rules.notation.words import quoted
from rules.schema import problems
from rules.schema.events import Outcome
from rules.schema.flaws import tidy_key


def require_opener(user: User) -> User:
    if not user.can_open_campaigns:
        raise PermissionDenied("Your account cannot open campaigns yet. Ask whoever runs this Chargen to allow it.")
    return user


@transaction.atomic
def open_campaign(user: User, name: str, house_rules: object = None, game: str = "", time_zone: str = "") -> Membership:
    """A `game` from the shelf brings its pack, and its house rules but for those that are named here."""
    require_opener(user)
    chosen = shelf.game_named(game) if game else None
    rules = _read_rules(house_rules, chosen.house_rules if chosen else None)
    campaign = Campaign.objects.create(time_zone=time_zones.require_known(time_zone), name=name, chosen_rules=rules)
    revisions.add_starters(campaign, *([chosen.content] if chosen else []))
    _check_money(campaign)
    _check_gain(campaign)
    prices.add_starters(campaign)
    gm = campaign.memberships.create(user=user, role=Role.GM)
    campaign.invites.create(author=gm)
    return gm


def change_campaign(
    gm: Membership, name: str | None = None, house_rules: object = None, time_zone: str | None = None
) -> Campaign:
    """Replaces only the house rules that are named, and releases those who need no longer wait."""
    with changing(require_gm(gm).campaign_id) as campaign:
        before = HouseRules.model_validate(campaign.chosen_rules)
        campaign.name = name or campaign.name
        campaign.chosen_rules = _read_rules(house_rules, campaign.chosen_rules)
        if time_zone is not None:
            campaign.time_zone = time_zones.require_known(time_zone)
        campaign.save()
        _check_money(campaign)
        # An edit of the pack may have broken the gain since, and that must not hold up other changes.
        if campaign.house_rules.connection_gain != before.connection_gain:
            _check_gain(campaign)
        journal.release(campaign)
        return campaign


def _read_rules(typed: object, before: Mapping[str, object] | None = None) -> Mapping[str, object]:
    """Read together with those chosen before, because one rule can depend on another. A null restores the default."""
    changes = {} if typed is None else typed
    if isinstance(changes, dict):
        named = set(map(tidy_key, changes))
        changes = {name: value for name, value in (before or {}).items() if name not in named} | changes
    return problems.read(HouseRules, changes).model_dump(mode="json", exclude_unset=True)


def _check_money(campaign: Campaign) -> None:
    money = campaign.house_rules.money
    if money == CREDITS:
        # No pack may use that name, so there is no need to read them.
        return
    for method, revision in revisions.current(campaign).items():
        if with_pack(method).vocabulary(revisions.content(revision), campaign.house_rules).is_taken(money):
            raise RuleError(f"{quoted(money)} is a skill or an attribute, so it cannot name the money.", field="money")


def _check_gain(campaign: Campaign) -> None:
    rules = campaign.house_rules
    for method in (each for each in METHODS.values() if each.makes_connections and rules.connection_gain):
        vocabulary = method.vocabulary(revisions.content(revisions.current(campaign)[method.name]), rules)
        try:
            problems.read(Outcome, {"effects": rules.connection_gain}, vocabulary)
        except problems.InvalidContentError as invalid:
            raise RuleError(" ".join(each.sentence for each in invalid.problems), field="connection_gain") from None
