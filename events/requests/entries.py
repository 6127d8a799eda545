"""A player's own background, ability or the like, on its way into the campaign's pack."""

from campaigns.models import Membership
from characters import journal
from characters.models import Character, Request
from packs import revisions
from rules.core.proposals import EntryKind
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.words import quoted
from rules.schema.content import Named
from rules.schema.pack import Pack


def kind_named(character: Character, name: str) -> EntryKind | None:
    return next((kind for kind in METHODS[character.method].proposals if kind.name == name), None)


def require_kind(character: Character, name: str) -> EntryKind:
    if kind := kind_named(character, name):
        return kind
    raise RuleError(f"This character's method has no {quoted(name)} that a player could propose.")


def add_to_pack(gm: Membership, request: Request, content: object) -> Named:
    """Runs inside the decision's transaction."""
    character, campaign = request.character, request.character.campaign
    kind, method = require_kind(character, request.kind), METHODS[character.method]
    entry = kind.read(content, method.vocabulary(revisions.pack_of(campaign, method.name), campaign.house_rules))

    def added(pack: Pack) -> Pack:
        return kind.added(pack, entry)

    revisions.edit(gm, method.name, added)
    journal.release(campaign)
    return entry
