"""What a GM does with the simulator."""

from django.db.models import QuerySet

from campaigns.access import require_gm
from campaigns.errors import NotFoundError
from campaigns.locking import changing, lock
from campaigns.models import Membership
from campaigns.notices import outbox
from packs import revisions
from packs.models import UNDER_WAY, Simulation
from packs.simulator import jobs
from packs.simulator.lives import LIFEPATH, USUAL_LIVES, check_size, new_seed
from packs.simulator.report import PlayerName
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.words import listing, quoted

KEPT = 10


def simulations(gm: Membership) -> QuerySet[Simulation]:
    return require_gm(gm).campaign.simulations.all()


def find(gm: Membership, simulation_id: int) -> Simulation:
    if found := simulations(gm).filter(pk=simulation_id).first():
        return found
    raise NotFoundError(f"There is no such simulation. A campaign keeps its latest {KEPT}.")


def start(
    gm: Membership,
    lives: int = USUAL_LIVES,
    player: PlayerName = "sensible",
    seed: int | None = None,
    method: str = LIFEPATH.name,
) -> Simulation:
    """With the pack and the house rules as they are now, whatever is changed while it waits.

    The method may be one that is turned off, so that a game can be tried before the players see it.
    """
    if method not in METHODS:
        raise RuleError(f"{quoted(method)} is not a method. Choose {listing(list(METHODS), 'or')}.", field="method")
    with changing(require_gm(gm).campaign_id) as campaign:
        seed = new_seed() if seed is None else seed
        check_size(lives, seed)
        if campaign.simulations.filter(status__in=UNDER_WAY).exists():
            raise RuleError("A simulation is under way in this campaign. Wait for it, or cancel it.")
        revisions.add_starters(campaign)
        simulation = campaign.simulations.create(
            pack_id=revisions.current(campaign)[method],
            method=method,
            house_rules=campaign.chosen_rules,
            lives=lives,
            seed=seed,
            player=player,
        )
        campaign.simulations.filter(pk__in=list(campaign.simulations.values_list("pk", flat=True)[KEPT:])).delete()
        outbox.add(jobs.play, simulation_id=simulation.pk)
        return simulation


def cancel(gm: Membership, simulation_id: int) -> Simulation:
    with lock(require_gm(gm).campaign_id):
        under_way = simulations(gm).filter(pk=find(gm, simulation_id).pk, status__in=UNDER_WAY)
        if not under_way.update(status=Simulation.Status.CANCELLED):
            raise RuleError("This simulation is over, so there is nothing to cancel.")
        return find(gm, simulation_id)


def is_outdated(simulation: Simulation) -> bool:
    campaign = simulation.campaign
    played_with = (simulation.pack_id, simulation.house_rules)
    return played_with != (revisions.current(campaign)[simulation.method], campaign.chosen_rules)
