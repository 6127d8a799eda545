"""How characters follow their pack: the `packs.followers.Followers` that the settings name."""

from collections.abc import Collection, Iterator

from campaigns.models import Campaign
from characters import journal
from characters.dossier import Dossier
from characters.models import Character
from rules.notation.words import fold


def move_on(campaign: Campaign) -> None:
    journal.release(campaign)


def holding(campaign: Campaign, method: str, names: Collection[str]) -> list[Character]:
    made = campaign.characters.filter(method=method).exclude(status="rejected")
    return [character for character in made if any(fold(word) in names for word in _words(character.state))]


def behind(campaign: Campaign, pack: str) -> list[Character]:
    return [dossier.character for dossier in Dossier.open_behind(campaign, pack)]


def _words(state: object) -> Iterator[str]:
    """Whatever a character holds, its state has it by name."""
    if isinstance(state, str):
        yield state
    elif isinstance(state, dict | list):
        for inner in (*state, *state.values()) if isinstance(state, dict) else state:
            yield from _words(inner)
