"""The campaigns that are measured. The bot plays the first with the starter packs, and the rest are copies."""

from copy import copy
from dataclasses import dataclass
from itertools import count, cycle, islice
from random import Random
from typing import TypeVar

from django.db import transaction
from django.db.models import Max, Model

from campaigns import accounts
from campaigns.models import Membership
from campaigns.seats import seating
from characters.dossier import Dossier
from characters.models import Character, Step, Term
from characters.wizard import starting
from chargen_site.services import open_campaign
from events import rulings
from points import bookkeeping
from rules.lifepath.life import Life
from tests.samples.playing import finish, move

AWARDS_EACH = 10
STEPS_IN = 20
numbers = count(1)

Row = TypeVar("Row", bound=Model)


@dataclass
class Table:
    gm: Membership
    characters: list[Character]


def _open() -> Membership:
    return open_campaign(accounts.create_user(f"GM {next(numbers)}", may_open_campaigns=True), "The Reach")


def _seat(gm: Membership) -> Membership:
    return seating.join(accounts.create_user(f"Player {next(numbers)}"), gm.campaign.invites.get().code)


def focus_of(dossier: Dossier) -> str | None:
    """A choice that rolls nothing and leaves years to fill, so that it can be taken, and taken back, for ever."""
    prompt, life = dossier.prompt, dossier.state
    if prompt is None or prompt.kind != "choose" or not isinstance(life, Life) or life.years_left < 6:
        return None
    return next(
        (each.id for each in prompt.options if each.span and each.span.kind == "focus" and not each.unavailable), None
    )


def _in_mid_life(gm: Membership, player: Membership, random: Random) -> Character:
    while True:
        dossier = starting.start(player, "lifepath")
        while dossier.character.in_progress and dossier.character.status != "submitted":
            if dossier.character.version > STEPS_IN and focus_of(dossier):
                return dossier.character
            dossier = move(gm, dossier, random)
        rulings.approve(gm, dossier.character).character.delete()


def _waiting(gm: Membership, player: Membership, random: Random) -> Character:
    dossier = starting.start(player, "lifepath")
    while dossier.prompt and dossier.prompt.kind != "wait":
        dossier = move(gm, dossier, random)
    return dossier.character


@transaction.atomic
def played() -> Table:
    """Thirty characters: ten in mid-life, ten approved and ten who wait for the GM."""
    gm, random = _open(), Random(1)
    characters = [_in_mid_life(gm, _seat(gm), random) for _ in range(10)]
    characters += [finish(gm, starting.start(_seat(gm), "lifepath"), random) for _ in range(10)]
    characters += [_waiting(gm, _seat(gm), random) for _ in range(10)]
    table = Table(gm, characters)
    _award(table, AWARDS_EACH)
    return table


def _award(table: Table, times: int) -> None:
    for character in table.characters * times:
        bookkeeping.award(table.gm, "spe", 1, "For the map", player=character.player)


def _twin(row: Row, **changes: object) -> Row:
    twin = copy(row)
    twin.pk, twin._state.adding = None, True
    for name, value in changes.items():
        setattr(twin, name, value)
    return twin


@transaction.atomic
def copied(originals: list[Character], size: int) -> Table:
    table = Table(_open(), [])
    for original in islice(cycle(originals), size):
        original.refresh_from_db()
        character = _twin(original, campaign=table.gm.campaign, player=_seat(table.gm))
        character.save()
        steps = {
            each.pk: _twin(each, character=character, actor=character.player) for each in original.steps.standing()
        }
        Step.objects.bulk_create(steps.values())
        Term.objects.bulk_create(_twin(each, step=steps[each.step_id]) for each in Term.objects.filter(step__in=steps))
        table.characters.append(character)
    return table


@transaction.atomic
def grow_tenfold(table: Table) -> None:
    """Nine more campaigns; and in this one ten times the ledger, and each journal lived nine more times and rewound."""
    for _ in range(9):
        _award(copied(table.characters, len(table.characters)), 1)
    _award(table, 9 * AWARDS_EACH)
    for character in table.characters:
        number = count(character.steps.aggregate(last=Max("number"))["last"] + 1)
        lived = list(character.steps.standing()) * 9
        Step.objects.bulk_create(_twin(each, number=next(number), undone=True) for each in lived)
