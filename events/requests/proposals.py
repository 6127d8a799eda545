"""An event, or an entry for the pack, that a player proposes."""

from campaigns.models import Membership
from characters import journal, requests
from characters.access import require_player_or_gm
from characters.models import Character, Request
from events.requests import entries
from rules.schema import problems
from rules.schema.events import Event


def propose_event(actor: Membership, character: Character, event: object) -> Request:
    require_player_or_gm(actor, character)
    with journal.locked(character) as dossier:
        checked = problems.read(Event, event, dossier.vocabulary)
        return requests.file(dossier, Request.Kind.EVENT, checked.title, checked.as_json())


def propose_entry(actor: Membership, character: Character, kind: str, entry: object) -> Request:
    """It is tried on the pack now, so that the player hears of a clash and not the GM."""
    require_player_or_gm(actor, character)
    with journal.locked(character) as dossier:
        entry_kind = entries.require_kind(character, kind)
        checked = entry_kind.read(entry, dossier.vocabulary)
        entry_kind.added(dossier.setting.pack, checked)
        content = checked.model_dump(mode="json", exclude_defaults=True)
        return requests.file(dossier, kind, checked.name, content)
