import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import user_of
from campaigns.models import StoredReply
from rules.notation.errors import RuleError

HEADER = "Idempotency-Key"
MAX_KEY_LENGTH = 255
KEPT_FOR = timedelta(days=7)


@transaction.atomic
def once(handler: Callable[..., Response], request: Request, **route: Any) -> Response:
    """Stores the reply in the transaction that earned it. A refusal changes nothing, so it leaves the key unused."""
    key, user = request.headers[HEADER], user_of(request)
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        raise RuleError(f"An {HEADER} is at most {MAX_KEY_LENGTH} printable characters.")
    asked = json.dumps([request.get_full_path(), request.data], sort_keys=True, default=repr)
    fingerprint = hashlib.sha256(asked.encode()).hexdigest()
    StoredReply.objects.filter(user=user, created_at__lt=timezone.now() - KEPT_FOR).delete()
    # The row goes in first, so that a twin request waits on its unique key until this one has committed.
    reply, is_first = StoredReply.objects.get_or_create(user=user, key=key, defaults={"fingerprint": fingerprint})
    if is_first:
        response = handler(request, **route)
        reply.status, reply.body = response.status_code, JSONRenderer().render(response.data).decode()
        reply.save()
        return response
    if reply.fingerprint != fingerprint:
        raise RuleError(f"This {HEADER} was used for a different request. Use a new key for each action.")
    return Response(json.loads(reply.body or "null"), status=reply.status)
