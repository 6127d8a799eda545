"""How a character comes to be: started by its player, or entered by the GM."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from campaigns import chance, ledger
from campaigns.access import require_gm
from campaigns.locking import changing
from campaigns.models import Campaign, Currency, Membership
from characters import holdings, journal, news
from characters.dossier import Dossier
from characters.models import IN_PROGRESS, Character, Request, Side
from packs import revisions
from rules import snapshots
from rules.common import rulings
from rules.common.costs import SpeApproval
from rules.core import answers, engine
from rules.core.method import AnyMethod
from rules.core.state import State
from rules.core.steps import AnyStep
from rules.methods import METHODS
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import listing, quoted
from rules.schema import problems
from rules.schema.events import Outcome


@dataclass(frozen=True)
class MethodOffer:
    """A method as the start page shows it to one person."""

    method: AnyMethod
    cost: int
    obstacle: str = ""

    @property
    def terms(self) -> str:
        return f"{self.method.title}, for {self.cost} SPE"


def allowed_method(campaign: Campaign, name: str) -> AnyMethod:
    allowed = campaign.house_rules.allowed_methods
    if name not in allowed:
        raise RuleError(f"This campaign does not play {quoted(name)}. Choose {listing(allowed, 'or')}.", field="method")
    return METHODS[name]


def offers(player: Membership) -> list[MethodOffer]:
    return [_offer(player, METHODS[name]) for name in player.campaign.house_rules.allowed_methods]


def _offer(player: Membership, method: AnyMethod) -> MethodOffer:
    if player.is_gm:
        return MethodOffer(method, cost=0)
    cost = player.campaign.house_rules.cost_of(method.name)
    if method.uses_free_roll and not player.free_roll:
        return MethodOffer(method, cost, holdings.NO_FREE_ROLL)
    try:
        if cost:
            holdings.require_free(player, Currency.SPE, cost)
    except RuleError as error:
        return MethodOffer(method, cost, str(error))
    return MethodOffer(method, cost)


def in_progress(player: Membership) -> Character | None:
    return player.characters.filter(status__in=IN_PROGRESS, is_counted=True).first()


def start(player: Membership, method_name: str) -> Dossier:
    with changing(player.campaign_id) as campaign:
        method = allowed_method(campaign, method_name)
        if player.is_gm:
            return Dossier.open(create(campaign, player, method, is_counted=False))
        if other := in_progress(player):
            raise RuleError(f"You have a character in progress: {other}. Finish or discard it first.")
        if method.uses_free_roll:
            holdings.use_free_roll(player)
        cost = campaign.house_rules.cost_of(method.name)
        return Dossier.open(
            _asking_to_pay(campaign, player, method, cost) if cost else create(campaign, player, method)
        )


def create(
    campaign: Campaign,
    player: Membership,
    method: AnyMethod,
    state: State | None = None,
    first: Sequence[AnyStep] = (),
    **facts: object,
) -> Character:
    """At its game's first step, or at those in `first`, unless a state is given."""
    revisions.add_starters(campaign)
    setting = replace(revisions.setting_of(campaign, method), revision=revisions.current(campaign)[method.name])
    begun = None if state else engine.begin(setting, chance.dice(), *first)
    if state is None:
        state = method.start(setting) if begun is None or begun.lines else begun.state
    character = campaign.characters.create(
        player=player, method=method.name, state=snapshots.dump(state), status=state.status, **facts
    )
    if begun and begun.lines:
        journal.record(Dossier(character, setting.revision), begun, engine.BEGIN, actor=None, follows_player=True)
    return character


def _asking_to_pay(campaign: Campaign, player: Membership, method: AnyMethod, cost: int) -> Character:
    holdings.require_free(player, Currency.SPE, cost)
    character = create(campaign, player, method, first=[SpeApproval(cost)], awaits=Side.GM)
    text = f"A new character: {method.title}"
    character.requests.create(
        kind=Request.Kind.SPE, currency=Currency.SPE, amount=cost, text=text, content={"buys": "character"}
    )
    news.tell(character, "gm")
    return character


def enter(
    gm: Membership,
    player: Membership,
    *,
    method: str,
    name: str,
    attributes: Mapping[str, object],
    level: int = 1,
    xp: int = 0,
    effects: object = (),
) -> Dossier:
    """A character that was made before Chargen. It costs nothing, and has no bearing on the free roll."""
    with changing(require_gm(gm).campaign_id) as campaign:
        game = allowed_method(campaign, method)
        setting = revisions.setting_of(campaign, game)
        scores = answers.scores(attributes, game.entering(setting), game.range_in(setting.game))
        state = replace(game.entered_in(scores, setting), level=level)
        character = create(campaign, player, game, state, is_counted=False, is_entered=True)
        character.write({"name": limits.clean_name(name)})
        dossier = Dossier.open(character)
        gains = problems.read(Outcome, {"effects": effects}, dossier.vocabulary).effects
        turn = rulings.rule(dossier.state, partial(rulings.enter, effects=gains), chance.dice(), dossier.setting)
        if xp:
            ledger.post(
                player,
                Currency.XP,
                xp,
                ledger.OPENING_BALANCE,
                cause=ledger.Cause.OPENING,
                actor=gm,
                character_id=character.pk,
            )
        return journal.record(dossier, turn, "enter", gm, is_ruling=True)
