"""What a player asks to buy. A pending request reserves its cost."""

from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns import ledger
from campaigns.locking import changing
from campaigns.models import Currency, Membership
from characters import holdings, journal, requests
from characters.access import require_player_or_gm, require_shown
from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.models import Character, Request, Step
from characters.wizard import starting
from points.models import Price
from rules.common import rulings
from rules.economy import PROTEGE_COST
from rules.notation.errors import RuleError
from rules.notation.words import count
from rules.schema import problems
from rules.schema.events import Outcome


def ask(
    actor: Membership,
    character: Character,
    kind: str,
    *,
    price: Price | None = None,
    attribute: str = "",
    method: str = "",
    amount: int | None = None,
    text: str = "",
) -> Request:
    """For a protégé, a line of the price list, or anything in words. For the last, `kind` is the currency."""
    if kind == Request.Kind.PROTEGE:
        return ask_for_protege(actor, character, method)
    if price:
        return ask_from_list(actor, character, price, attribute)
    if not (amount and kind):
        raise RuleError("Say how many points you offer.", field="amount")
    return ask_in_words(actor, character, kind, amount, text)


def ask_in_words(actor: Membership, character: Character, currency: str, amount: int, text: str) -> Request:
    require_player_or_gm(actor, character)
    if not text:
        raise RuleError("Say what you would like for the points.", field="text")
    with journal.locked(character) as dossier:
        return _file(dossier, Request.Kind(currency), currency, amount, text, {"buys": "words"})


def ask_from_list(actor: Membership, character: Character, price: Price, attribute: str = "") -> Request:
    require_player_or_gm(actor, character)
    with journal.locked(character) as dossier:
        text, content = _order(dossier, price, attribute)
        return _file(dossier, Request.Kind(price.currency), price.currency, price.amount, text, content)


def _order(dossier: Dossier, price: Price, attribute: str) -> tuple[str, dict[str, Any]]:
    if price.buys == Price.Buys.REROLL:
        step = last_failed_check(dossier)
        if step is None:
            raise RuleError("A re-roll is for a draft that has failed a check, and this character is not one.")
        throw = step.throws[0]
        return f"{price.name}: {throw.label}, {throw.arithmetic}", {"buys": "reroll", "number": step.number}
    if price.buys == Price.Buys.ATTRIBUTE:
        if not attribute:
            raise RuleError("Choose the attribute.", field="attribute")
        effects = [f"{dossier.vocabulary.attribute(attribute)} +1"]
    else:
        effects = list(problems.read(Outcome, {"effects": price.effects}, dossier.vocabulary).effects)
    if not effects:
        return price.name, {"buys": "words"}
    rulings.refuse_if_early(dossier.state, dossier.setting, effects)
    text = effects[0] if price.buys == Price.Buys.ATTRIBUTE else price.name
    return text, {"buys": "effects", "effects": effects}


def last_failed_check(dossier: Dossier) -> Step | None:
    record = JournalRecord(dossier)
    failed = [step for step in record.steps if any(throw.verdict and not throw.passed for throw in step.throws)]
    return failed[-1] if failed and dossier.character.status == "draft" else None


def ask_for_protege(actor: Membership, mentor: Character, method: str) -> Request:
    require_player_or_gm(actor, mentor)
    with journal.locked(mentor) as dossier:
        title = starting.allowed_method(dossier.character.campaign, method).title
        refuse_a_second_protege(dossier.character)
        if dossier.character.requests.filter(kind=Request.Kind.PROTEGE, status=Request.Status.PENDING).exists():
            raise RuleError(f"The GM already has a request for a protégé of {mentor}.")
        content = {"buys": "protege", "method": method}
        return _file(
            dossier, Request.Kind.PROTEGE, Currency.SPE, PROTEGE_COST, f"A protégé for {mentor} ({title})", content
        )


def refuse_a_second_protege(mentor: Character) -> None:
    if mentor.status != "approved":
        raise RuleError(f"Only an approved character can take a protégé, and {mentor} is not one.")
    if other := mentor.proteges.filter(is_off_stage=True).first():
        raise RuleError(
            f"A mentor has one off-stage protégé at a time, and {mentor} has {other}. "
            "The GM can retire that one from the mentor’s sheet."
        )


def _file(dossier: Dossier, kind: Request.Kind, currency: str, amount: int, text: str, content: object) -> Request:
    character = dossier.character
    ledger.require_points(character.campaign)
    require_shown(character)
    # A GM's own characters cost nothing.
    amount = 0 if character.player.is_gm else amount
    holdings.require_free(character.player, currency, amount)
    return requests.file(dossier, kind, text, content, currency=currency, amount=amount)


def exchange(actor: Membership, player: Membership) -> Membership:
    """Fraction points for 1 SPE, at the house rule's rate."""
    if not (actor.is_gm or actor == player):
        raise PermissionDenied("Only that player or a GM can exchange their points.")
    with changing(player.campaign_id) as campaign:
        rate = campaign.house_rules.fractions_per_spe
        if rate is None:
            raise RuleError("In this campaign fraction points cannot be exchanged for SPE.")
        holdings.require_free(player, Currency.FRACTION, rate)
        reason = f"Exchanged {count(rate, 'fraction point')} for 1 SPE"
        for currency, amount in ((Currency.FRACTION, -rate), (Currency.SPE, 1)):
            ledger.post(player, currency, amount, reason, cause=ledger.Cause.EXCHANGE, actor=actor)
        return player
