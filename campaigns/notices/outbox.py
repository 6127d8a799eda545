"""Jobs that must never slow or fail a step. A job is a row, so it survives a restart, and it may run twice."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NoReturn

from django.conf import settings
from django.db import close_old_connections
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from campaigns.models import Job

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 8
FIRST_RETRY = timedelta(seconds=30)
SECONDS_BETWEEN_LOOKS = 1


class NotYetError(Exception):
    """The other side asked for a pause, which does not count as a failure."""

    def __init__(self, wait: timedelta) -> None:
        self.wait = wait


def add(task: Callable[..., None], *, delay: timedelta = timedelta(), **arguments: Any) -> None:
    Job.objects.create(task=f"{task.__module__}.{task.__name__}", arguments=arguments, due_at=timezone.now() + delay)


def due(*, long: bool = False) -> QuerySet[Job]:
    """Long jobs have a queue of their own, so that no notice waits behind one."""
    jobs = Job.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    return jobs.filter(task__in=settings.LONG_TASKS) if long else jobs.exclude(task__in=settings.LONG_TASKS)


def drain(*, long: bool = False) -> None:
    for job in due(long=long):
        if _claim(job):
            _run(job)


def drain_forever(drain: Callable[[], None] = drain) -> NoReturn:
    while True:
        try:
            close_old_connections()
            drain()
        except Exception:
            log.exception("The outbox could not be read. Trying again.")
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _claim(job: Job) -> bool:
    """Books the retry first, so that a crash loses nothing and a second drainer leaves the job alone."""
    retry_at = timezone.now() + FIRST_RETRY * 2**job.attempts
    return bool(Job.objects.filter(pk=job.pk, due_at=job.due_at).update(due_at=retry_at, attempts=job.attempts + 1))


def _run(job: Job) -> None:
    try:
        import_string(job.task)(**job.arguments)
    except NotYetError as pause:
        Job.objects.filter(pk=job.pk).update(due_at=timezone.now() + pause.wait, attempts=job.attempts)
        return
    except Exception as error:
        is_last = job.attempts + 1 >= MAX_ATTEMPTS
        log.warning("%s failed (%s). %s", job, error, "Giving up." if is_last else "It will be tried again.")
        if not is_last:
            return
    job.delete()
