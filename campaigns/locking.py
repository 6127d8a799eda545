from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.db.models import F

from campaigns.models import Campaign
from campaigns.notices import relay


@contextmanager
def lock(campaign_id: int) -> Iterator[None]:
    """The transaction of one service, in which nobody else writes to the campaign."""
    with transaction.atomic():
        # The update takes the row's lock, and counts a change for the pages that are watching.
        Campaign.objects.filter(pk=campaign_id).update(changes=F("changes") + 1)
        transaction.on_commit(partial(relay.announce, campaign_id))
        yield


@contextmanager
def changing(campaign_id: int) -> Iterator[Campaign]:
    """Takes the lock, and gives the campaign as it then is."""
    with lock(campaign_id):
        yield Campaign.objects.get(pk=campaign_id)
