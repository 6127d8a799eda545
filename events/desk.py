"""All that waits for the GM, in the same few queries however large the table."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from characters.dossier import Dossier
from characters.party import Party
from events.dealing import Card, cards_in_hand
from rules.moments import Moment


@dataclass(frozen=True)
class Waiting:
    """One item of the inbox. `kind` names the partial that shows it."""

    kind: str
    dossier: Dossier
    since: datetime
    card: Card | None = None


def waiting_for(dossiers: list[Dossier]) -> list[Waiting]:
    """Longest wait first."""
    waiting = [each for each in dossiers if each.waits_for_gm]
    cards = cards_in_hand([each for each in waiting if isinstance(each.state.front, Moment)])
    items = (
        Waiting(each.state.queue[0].name, each, each.character.moved_at, cards.get(each.character.pk))
        for each in waiting
    )
    return sorted(items, key=lambda item: item.since)


@dataclass(frozen=True)
class Desk:
    party: Party

    @cached_property
    def inbox(self) -> list[Waiting]:
        return waiting_for(self.party.present)
