"""Filing and closing what a player asks of the GM. These run inside a service's transaction."""

from typing import Any

from campaigns.errors import StaleError, TooLargeError
from campaigns.models import Membership
from characters import news
from characters.dossier import Dossier
from characters.models import Request
from rules.notation.errors import RuleError

MAX_PENDING = 20


def file(dossier: Dossier, kind: str, text: str, content: object, **cost: Any) -> Request:
    character = dossier.character
    if character.is_gone:
        raise RuleError(f"{character} is {character.status}, and no longer on the GM's desk.")
    if character.requests.filter(status=Request.Status.PENDING).count() >= MAX_PENDING:
        raise TooLargeError(f"A character may have {MAX_PENDING} requests waiting. Withdraw one first.")
    request = character.requests.create(kind=kind, text=text, content=content, **cost)
    news.tell(character, "proposal", f"{character.player} asks, for {character}: {text}", request)
    return request


def close(stale: Request, status: Request.Status, actor: Membership, note: str = "") -> Request:
    request = Request.objects.select_related("character__player__user").get(pk=stale.pk)
    if not request.is_pending:
        raise StaleError(f"This request is {request.status} already, so nothing was changed.")
    request.status, request.note, request.decided_by = status, note, actor
    request.save()
    return request
