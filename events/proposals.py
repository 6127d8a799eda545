"""What players ask of the GM, and the GM's decisions."""

from campaigns.access import require_gm
from campaigns.errors import StaleError, TooLargeError
from campaigns.models import Membership
from characters import journal, news
from characters.access import require_player_or_gm
from characters.dossier import Dossier
from characters.models import Character, Request
from events import entries, rulings
from rules import problems
from rules.errors import RuleError
from rules.events import Event

MAX_PENDING = 20


def propose_event(actor: Membership, character: Character, event: object) -> Request:
    require_player_or_gm(actor, character)
    with journal.locked(character) as dossier:
        checked = problems.read(Event, event, dossier.vocabulary)
        return file_request(dossier, Request.Kind.EVENT, checked.title, checked.as_json())


def propose_entry(actor: Membership, character: Character, kind: str, entry: object) -> Request:
    """It is tried on the pack now, so that the player hears of a clash and not the GM."""
    require_player_or_gm(actor, character)
    with journal.locked(character) as dossier:
        entry_kind = entries.require_kind(character, kind)
        checked = entry_kind.read(entry, dossier.vocabulary)
        entry_kind.added(dossier.setting.pack, checked)
        content = checked.model_dump(mode="json", exclude_defaults=True)
        return file_request(dossier, Request.Kind(kind), checked.name, content)


def file_request(dossier: Dossier, kind: Request.Kind, text: str, content: object) -> Request:
    character = dossier.character
    if character.status == "rejected":
        raise RuleError("This character was rejected, and nothing more can happen to it.")
    if character.status == "retired":
        raise RuleError(f"{character} has retired, and is no longer on the GM's desk.")
    if character.requests.filter(status=Request.Status.PENDING).count() >= MAX_PENDING:
        raise TooLargeError(f"A character may have {MAX_PENDING} requests waiting. Withdraw one first.")
    news.tell(character, "proposal")
    return character.requests.create(kind=kind, text=text, content=content)


def withdraw(actor: Membership, request: Request) -> Request:
    require_player_or_gm(actor, request.character)
    with journal.locked(request.character):
        return _close(request, Request.Status.WITHDRAWN, actor)


def decide(gm: Membership, request: Request, approve: bool, note: str = "", edited: object = None) -> Request:
    """`edited` takes the place of what the player wrote. It is not kept in the request, which players can read."""
    require_gm(gm)
    with journal.locked(request.character):
        request = _close(request, Request.Status.APPROVED if approve else Request.Status.DECLINED, gm, note)
        if approve:
            _grant(gm, request, request.content if edited is None else edited)
        return request


def _grant(gm: Membership, request: Request, content: object) -> None:
    if request.kind == Request.Kind.EVENT:
        rulings.play(gm, request.character, content)
    else:
        entry = entries.add_to_pack(gm, request, content)
        request.note = request.note or f"“{entry.name}” is in the pack, and can be picked."
        request.save(update_fields=["note"])


def _close(stale: Request, status: Request.Status, actor: Membership, note: str = "") -> Request:
    request = Request.objects.select_related("character__player__user").get(pk=stale.pk)
    if not request.is_pending:
        raise StaleError(f"This request is {request.status} already, so nothing was changed.")
    request.status, request.note, request.decided_by = status, note, actor
    request.save()
    return request
