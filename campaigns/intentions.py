"""Each thing that a person means to do happens once, however often it is sent. Pages and API both come through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from campaigns.errors import StaleError
from campaigns.heavy import work
from campaigns.models import StoredReply, User
from rules.notation.errors import RuleError

MAX_KEY_LENGTH = 255
KEPT_FOR = timedelta(days=7)
CUT_SHORT = "Your first try was cut short, and may have been done. Look whether it was, before you send it again."


@contextmanager
def deed(user: User, key: str, *, is_heavy: bool) -> Iterator[Callable[[bool], None]]:
    """The transaction of a key and its deed. It gives the function that says whether to roll that back.

    On SQLite it would hold up all who write while heavy work is done. There the turn keeps a twin request waiting, and
    the deed has only its service's transaction.
    """
    with work.turn if is_heavy else nullcontext():
        if is_heavy and connection.vendor == "sqlite":
            try:
                yield lambda _: None
            finally:
                StoredReply.objects.filter(user=user, key=key, status=0).delete()
        else:
            with transaction.atomic():
                yield transaction.set_rollback


def claim(user: User, key: str, fingerprint: str, called: str) -> tuple[StoredReply, bool]:
    """The key's row, and whether it is new. Runs inside `deed`, so a refusal leaves the key unused."""
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        raise RuleError(f"An {called} is at most {MAX_KEY_LENGTH} printable characters.")
    StoredReply.objects.filter(user=user, created_at__lt=timezone.now() - KEPT_FOR).delete()
    # The row goes in first, so that a twin request waits on its unique key until this one has committed.
    reply, is_new = StoredReply.objects.get_or_create(user=user, key=key, defaults={"fingerprint": fingerprint})
    if not is_new and not reply.status:
        raise StaleError(CUT_SHORT)
    return reply, is_new
