"""What a player does with an approved character."""

from collections.abc import Sequence

from campaigns import chance
from campaigns.models import Membership
from characters import journal
from characters.access import require_player_or_gm
from characters.dossier import Dossier
from characters.models import Character
from rules.common import play
from rules.core.moves import Order


def act(
    actor: Membership,
    character: Character,
    action: str,
    order: Order,
    faces: Sequence[int] = (),
    version: int | None = None,
) -> Dossier:
    """It needs no version: damage from the GM and focus spent by the player in the same moment both count."""
    require_player_or_gm(actor, character)
    with journal.locked(character, version) as dossier:
        turn = play.act(dossier.state, action, order, chance.dice(faces), dossier.setting)
        return journal.record(dossier, turn, action, actor)
