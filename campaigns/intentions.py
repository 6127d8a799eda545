"""Each thing that a person means to do happens once, however often it is sent. Pages and API both come through here."""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import StoredReply, User
from rules.notation.errors import RuleError

MAX_KEY_LENGTH = 255
KEPT_FOR = timedelta(days=7)


def claim(user: User, key: str, fingerprint: str, called: str) -> tuple[StoredReply, bool]:
    """The key's row, and whether it is new. Runs in the transaction of the deed, so a refusal leaves the key unused."""
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        raise RuleError(f"An {called} is at most {MAX_KEY_LENGTH} printable characters.")
    StoredReply.objects.filter(user=user, created_at__lt=timezone.now() - KEPT_FOR).delete()
    # The row goes in first, so that a twin request waits on its unique key until this one has committed.
    return StoredReply.objects.get_or_create(user=user, key=key, defaults={"fingerprint": fingerprint})
