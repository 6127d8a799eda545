from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from uuid import uuid4

from django.db import transaction
from django.db.models import F

from campaigns.errors import NotFoundError
from campaigns.models import Campaign
from campaigns.notices import relay, topics
from rules.notation.errors import RuleError

ARCHIVED = "This campaign is archived, so nothing in it can be changed. A GM can reopen it."


@contextmanager
def lock(campaign_id: int, *, even_if_archived: bool = False, names_its_changes: bool = False) -> Iterator[None]:
    """The transaction of one service, in which nobody else writes to the campaign.

    Every open page then fetches itself again, unless the service names what it changes with `announce`.
    """
    with transaction.atomic():
        campaign = Campaign.objects.filter(pk=campaign_id)
        writable = campaign if even_if_archived else campaign.filter(archived_at=None)
        # The update takes the row's lock, and counts a change for the pages that are watching.
        if not writable.update(changes=F("changes") + 1, edition=F("edition") if names_its_changes else uuid4()):
            raise RuleError(ARCHIVED) if campaign.exists() else NotFoundError("This campaign has just been deleted.")
        if not names_its_changes:
            transaction.on_commit(partial(relay.announce, campaign_id, [topics.EVERYTHING]))
        yield


def announce(campaign_id: int, *changed: str, changes: int = 0) -> None:
    """Tells the open pages, once the service has committed. A part drawn at this count of `changes` need not fetch."""
    if topics.EVERYTHING in changed:
        new_edition(campaign_id)
    transaction.on_commit(partial(relay.announce, campaign_id, changed, changes))


def new_edition(campaign_id: int) -> None:
    """Outdates the parts of pages that are kept under the campaign's edition."""
    Campaign.objects.filter(pk=campaign_id).update(edition=uuid4())


@contextmanager
def changing(campaign_id: int) -> Iterator[Campaign]:
    """Takes the lock, and gives the campaign as it then is."""
    with lock(campaign_id):
        yield Campaign.objects.get(pk=campaign_id)
