"""Hosted, workers drain the outbox: `celery --app chargen_site.celery worker`, and one `beat` that sets them to it.

A job is its row, and a message only says "look". So Redis may lose any message, and no request waits for the broker.
"""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "chargen_site.settings")

app = Celery("chargen")
app.config_from_object("django.conf:settings", namespace="CELERY")


@app.task(name="drain")
def drain(*, long: bool = False) -> None:
    # Celery imports this module before it sets Django up.
    from campaigns.notices import outbox

    outbox.drain(long=long)
