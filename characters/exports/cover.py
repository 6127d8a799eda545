"""The first page of the party's PDF: the ship, and who is aboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models import Campaign
from characters import hold
from characters.journal.reading import JournalRecord


@dataclass(frozen=True)
class Cover:
    campaign: str
    name: str
    text: str
    picture: bytes
    joinings: tuple[str, ...]
    """How each came aboard, in the order of the sheets."""
    bonds: tuple[tuple[str, str, str], ...]
    """The pair, the event, and what was said of it."""


def of(campaign: Campaign, records: Sequence[JournalRecord]) -> Cover:
    ship, bonds = hold.of(campaign), dict.fromkeys(bond for record in records for bond in record.bonds)
    return Cover(
        campaign=campaign.name,
        name=ship.name,
        text=ship.text,
        picture=hold.picture_of(campaign),
        joinings=tuple(record.dossier.joining for record in records),
        bonds=tuple((str(bond), bond.event, bond.text) for bond in bonds),
    )
