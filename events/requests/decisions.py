"""How a request ends: its player withdraws it, or a GM decides."""

from campaigns.access import require_gm
from campaigns.models import Membership
from characters import journal, news, requests
from characters.access import require_player_or_gm
from characters.models import Character, Request
from characters.wizard import services
from events import rulings
from events.requests import entries
from points import purchases
from rules.notation.errors import RuleError


def withdraw(actor: Membership, request: Request) -> Request:
    require_player_or_gm(actor, request.character)
    with journal.locked(request.character) as dossier:
        request = requests.close(request, Request.Status.WITHDRAWN, actor)
        if request.buys_its_character:
            services.discard(actor, dossier.character, dossier.character.version)
        return request


def decide(gm: Membership, request: Request, approve: bool, note: str = "", edited: object = None) -> Request:
    """`edited` takes the place of what the player wrote. It is not kept in the request, which players can read."""
    require_gm(gm)
    if request.currency and edited is not None:
        raise RuleError("A spend is approved or declined as it stands.")
    with journal.locked(request.character) as dossier:
        request = requests.close(request, Request.Status.APPROVED if approve else Request.Status.DECLINED, gm, note)
        if approve and request.currency:
            purchases.settle(gm, dossier, request)
        elif approve:
            _grant(gm, request, request.content if edited is None else edited)
        elif request.buys_its_character:
            rulings.reject(gm, request.character, note)
        request.decided_at_version = Character.objects.values_list("version", flat=True).get(pk=request.character_id)
        request.save(update_fields=["decided_at_version"])
        answer = f"{request.get_status_display()}: {request}" + (
            f"\nThe GM’s note: {request.note}" if request.note else ""
        )
        news.tell(request.character, "decided", answer)
        return request


def _grant(gm: Membership, request: Request, content: object) -> None:
    if request.kind == Request.Kind.EVENT:
        rulings.play(gm, request.character, content)
    else:
        entry = entries.add_to_pack(gm, request, content)
        request.note = request.note or f"“{entry.name}” is in the pack, and can be picked."
        request.save(update_fields=["note"])
