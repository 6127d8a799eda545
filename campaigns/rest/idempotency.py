import hashlib
import json
from collections.abc import Callable
from typing import Any

from django.db import transaction
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import intentions
from campaigns.access import user_of
from rules.notation.errors import RuleError

HEADER = "Idempotency-Key"


@transaction.atomic
def once(handler: Callable[..., Response], request: Request, **route: Any) -> Response:
    """Stores the reply in the transaction that earned it. A refusal changes nothing, so it leaves the key unused."""
    asked = json.dumps([request.get_full_path(), request.data], sort_keys=True, default=repr)
    fingerprint = hashlib.sha256(asked.encode()).hexdigest()
    reply, is_first = intentions.claim(user_of(request), request.headers[HEADER], fingerprint, called=HEADER)
    if is_first:
        response = handler(request, **route)
        reply.status, reply.body = response.status_code, JSONRenderer().render(response.data).decode()
        reply.save()
        return response
    if reply.fingerprint != fingerprint:
        raise RuleError(f"This {HEADER} was used for a different request. Use a new key for each action.")
    return Response(json.loads(reply.body or "null"), status=reply.status)
