"""Fills an empty installation, and prints what the measures need. It also runs in older checkouts."""

import json
from copy import copy
from datetime import date, timedelta
from itertools import cycle, islice

import django

CHARACTERS, ENTRIES = 100, 20_000


def fill() -> dict[str, object]:
    from django.core.management import call_command
    from django.db import transaction

    from campaigns import accounts, ledger
    from campaigns.models import LedgerEntry
    from characters.models import Step
    from chargen_site.demo import add_sample_campaign
    from chargen_site.services import open_campaign

    call_command("migrate", verbosity=0)
    with transaction.atomic():
        campaign = add_sample_campaign()
        gm, made = campaign.memberships.earliest("pk"), list(campaign.characters.filter(status="approved"))
        assert gm.user
        for number, original in enumerate(islice(cycle(made), CHARACTERS - campaign.characters.count())):
            twin, steps = copy(original), list(original.steps.order_by("pk"))
            twin.pk, twin.name, twin.is_counted = None, f"Twin {number}", False
            twin.save()
            for step in steps:
                step.pk, step.character = None, twin
            Step.objects.bulk_create(steps)
        award = {"campaign": campaign, "currency": "xp", "amount": 1, "cause": "award", "reason": "A fine evening"}
        ledger.post_all(
            [
                LedgerEntry(player=each.player, character=each, date=date(2016, 1, 1) + timedelta(n // 6), **award)
                for n, each in enumerate(islice(cycle(campaign.characters.select_related("player")), ENTRIES))
            ]
        )
        other = open_campaign(gm.user, "Another table").campaign_id
    token = accounts.issue_token(gm.user, "Measures")[1]
    return {"token": token, "campaign": campaign.pk, "other": other, "character": made[0].pk}


if __name__ == "__main__":
    django.setup()
    print(json.dumps(fill()))
