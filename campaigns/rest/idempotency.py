import hashlib
import json
from collections.abc import Callable
from typing import Any

from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import intentions
from campaigns.access import user_of
from campaigns.heavy import lane
from rules.notation.errors import RuleError

HEADER = "Idempotency-Key"


def once(handler: Callable[..., Response], request: Request, **route: Any) -> Response:
    """Stores the reply in the transaction that earned it. A refusal changes nothing, so it leaves the key unused."""
    asked = json.dumps([request.get_full_path(), request.data], sort_keys=True, default=repr)
    fingerprint = hashlib.sha256(asked.encode()).hexdigest()
    user, key = user_of(request), request.headers[HEADER]
    with intentions.deed(user, key, is_heavy=lane.is_heavy(request.method, request.path_info)):
        reply, is_first = intentions.claim(user, key, fingerprint, called=HEADER)
        if is_first:
            response = handler(request, **route)
            reply.status, reply.body = response.status_code, JSONRenderer().render(response.data).decode()
            reply.save()
            return response
    if reply.fingerprint != fingerprint:
        raise RuleError(f"This {HEADER} was used for a different request. Use a new key for each action.")
    return Response(json.loads(reply.body or "null"), status=reply.status)
