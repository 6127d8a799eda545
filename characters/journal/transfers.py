"""Keeps the two halves of a give or a take together. These run inside a service's transaction."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from campaigns import chance
from campaigns.models import Membership
from characters import hold, journal
from characters.dossier import Dossier
from characters.models import Character, Step, Transfer
from rules.common import upkeep
from rules.common.belongings import Parcel
from rules.core import engine
from rules.core.turn import AnyTurn, Turn
from rules.notation.errors import RuleError
from rules.notation.words import fold


def record(
    dossier: Dossier, turn: AnyTurn, name: str, actor: Membership, other: Character | None, parcel: Parcel, sign: int
) -> Dossier:
    """Writes one half. With no other character, it was with the hold."""
    number = journal.next_number(dossier.character)
    moved = journal.record(dossier, turn, name, actor)
    step = dossier.character.steps.only("pk").get(number=number)
    Transfer.objects.create(step=step, other=other, name=parcel.name, amount=sign * parcel.amount)
    return moved


def other_half(
    actor: Membership, character: Character, other: Character | None, parcel: Parcel, sign: int, *, verb: str, rest: str
) -> None:
    """The other side gains the parcel or, with a sign under 0, parts with it."""
    if other is None:
        hold.move(character.campaign, parcel, sign)
        return
    with journal.playing(other) as dossier:
        # Were it not final, Back could go past it to a state from before the parcel came.
        turn = Turn(dossier.state, dossier.setting, chance.dice(), final=True)
        engine.carry_out(turn, partial(upkeep.change, parcel=parcel, sign=sign, verb=verb, rest=rest))
        record(dossier, turn, "receive" if sign > 0 else "give_back", actor, character, parcel, sign)


def owed(steps: Sequence[Step]) -> list[tuple[Character | None, Parcel, int]]:
    """What each other side must gain (+1) or part with (−1) if these steps are undone.

    Halves that cancel out move nothing, so to rewind both halves of a give moves it back once.
    """
    gained: Counter[tuple[Character | None, str]] = Counter()
    spellings: dict[str, str] = {}
    for half in Transfer.objects.filter(step__in=steps).select_related("other__player__user"):
        gained[half.other, spellings.setdefault(fold(half.name), half.name)] += half.amount
    return [(other, Parcel(name, abs(net)), 1 if net > 0 else -1) for (other, name), net in gained.items() if net]


def owed_in_words(steps: Sequence[Step], money: str) -> list[str]:
    return [
        f"{parcel.in_words(money)} back {'to' if sign > 0 else 'from'} {other or hold.THE_HOLD}"
        for other, parcel, sign in owed(steps)
    ]


def move_back(gm: Membership, character: Character, steps: Sequence[Step]) -> None:
    """A rewind restores this character's side. Each other side gets a new entry, so that its later play stands."""
    for other, parcel, sign in owed(steps):
        verb, preposition = ("Got back", "from") if sign > 0 else ("Gave back", "to")
        try:
            other_half(gm, character, other, parcel, sign, verb=verb, rest=f"{preposition} {character}, by a rewind")
        except RuleError as error:
            raise RuleError(
                f"This rewind would undo a give or a take, and that cannot be moved back. {error} "
                "Put that right first, or rewind to a later entry."
            ) from None
