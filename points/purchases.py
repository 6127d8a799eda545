"""Paying for an approved request, delivering it, and taking it back. These run inside a service's transaction."""

from collections import Counter
from functools import partial
from itertools import takewhile

from campaigns import ledger
from campaigns.models import LedgerEntry, Membership
from characters import journal, news, proteges
from characters.dossier import Dossier
from characters.journal import undoing
from characters.models import Character, Request, Step
from characters.wizard import starting
from points.spending import refuse_a_second_protege
from rules import snapshots
from rules.common import costs, rulings
from rules.notation.effects import Gear, Lose, Note, Secret
from rules.notation.errors import RuleError
from rules.schema import problems
from rules.schema.events import Outcome


def settle(gm: Membership, dossier: Dossier, request: Request) -> None:
    """The spend and its effect, or neither."""
    character = dossier.character
    if request.amount:
        request.entry = ledger.post(
            character.player,
            request.currency,
            -request.amount,
            request.text,
            cause=ledger.Cause.SPEND,
            actor=gm,
            character_id=character.pk,
        )
    match request.content["buys"]:
        case "character":
            journal.rule(gm, dossier, costs.SpeApproval.name, costs.pay)
        case "effects":
            _deliver_effects(gm, dossier, request)
        case "reroll":
            if character.status != "draft":
                raise RuleError(f"{character} is no longer a draft, so the roll cannot be taken again. Decline this.")
            number = journal.next_number(character)
            undoing.rewind(gm, character, request.content["number"])
            request.step = character.steps.get(number=number)
        case "protege":
            request.protege = _new_protege(dossier, request.content["method"])
    request.save()


def _deliver_effects(gm: Membership, dossier: Dossier, request: Request) -> None:
    number = journal.next_number(dossier.character)
    source = f"Bought with {request.get_currency_display()}"
    journal.rule(
        gm, dossier, "purchase", partial(rulings.apply_effects, effects=request.content["effects"], source=source)
    )
    request.step = dossier.character.steps.get(number=number)
    if all(line.kind in ("ruling", "no_change") for line in request.step.own_lines) and request.step.lines[1:]:
        raise RuleError(f"That would change nothing ({request.step.lines[-1].text}), so nothing was spent.")


def _new_protege(dossier: Dossier, method: str) -> Character:
    mentor, campaign = dossier.character, dossier.character.campaign
    refuse_a_second_protege(mentor)
    protege = starting.create(
        campaign,
        mentor.player,
        starting.allowed_method(campaign, method),
        is_counted=False,
        mentor=mentor,
        is_off_stage=True,
        xp_target=proteges.xp_of(mentor),
        bonus_at=campaign.house_rules.protege_bonus_at,
    )
    news.tell(protege, "player")
    return protege


def bought_with(entry: LedgerEntry) -> Request | None:
    return Request.objects.filter(entry=entry).first()


def _bought_character(request: Request) -> Character | None:
    bought = request.character if request.buys_its_character else request.protege
    return bought if bought and bought.in_progress else None


def _opposite_effects(request: Request) -> list[str]:
    """From what the purchase really changed, which a cap may have made less than it asked for."""
    if request.step is None or request.step.undone or request.character.status in ("rejected", "dead"):
        return []
    dossier, steps = Dossier.open(request.character), _steps_of(request.step)
    changes = (line for step in steps for line in step.lines if line.amount and line.subject != "Age")
    gained: Counter[Gear | Note | Secret] = Counter()
    for step in steps:
        following = dossier.character.steps.filter(number=step.number + 1).first()
        gained.update(_things_in(following.state_before if following else dossier.character.state, dossier))
        gained.subtract(_things_in(step.state_before, dossier))
    things = (*map(Lose, (+gained).elements()), *(-gained).elements())
    return [*(f"{line.subject} {-line.amount:+}" for line in changes), *map(str, things)]


def _steps_of(purchase: Step) -> list[Step]:
    """With those in which the player made the choices and rolls that it set off."""
    later = purchase.character.steps.standing().filter(number__gt=purchase.number)
    sources = {line.source for line in purchase.lines if line.kind == "ruling"}
    before_the_next = takewhile(lambda step: step.name != purchase.name, later)
    return [purchase, *(step for step in before_the_next if any(line.source in sources for line in step.own_lines))]


def _things_in(snapshot: snapshots.Json, dossier: Dossier) -> list[Gear | Note | Secret]:
    state = snapshots.load(snapshot, dossier.setting)
    return [*map(Gear, dossier.method.gear(state, dossier.character.texts)), *state.notes, *map(Secret, state.secrets)]


def what_can_be_taken_back(request: Request) -> str:
    if character := _bought_character(request):
        return f"Reject {character}"
    return " · ".join(_opposite_effects(request))


def take_back(gm: Membership, entry: LedgerEntry) -> None:
    request = bought_with(entry)
    if request is None or not what_can_be_taken_back(request):
        raise RuleError("This entry bought nothing that Chargen can take back. Reverse it without that.")
    if character := _bought_character(request):
        with journal.locked(character) as dossier:
            journal.rule(gm, dossier, "reject", partial(rulings.reject, note="its cost was refunded"))
        return
    with journal.locked(request.character) as dossier:
        # The money or a skill may have been renamed since.
        effects = problems.read(Outcome, {"effects": _opposite_effects(request)}, dossier.vocabulary).effects
        ruling = partial(rulings.apply_effects, effects=effects, source="A purchase taken back")
        journal.rule(gm, dossier, "take_back", ruling)
