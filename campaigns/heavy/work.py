"""One heavy job at a time, in a process that gives its memory back when it ends."""

import pickle
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import django
from django.apps import apps
from django.conf import settings
from django.db import connection

from campaigns.errors import TooLargeError
from campaigns.heavy import processes

R = TypeVar("R")

TOO_MUCH = "This needs more time or memory than the server has for one job."

turn = threading.RLock()
"""Take it before any transaction, or everyone who writes would wait in line too."""


def run(job: Callable[[], R], *, seconds: int) -> R:
    """For a job whose module does without Django, and so starts at once. What it raises is raised here."""
    with turn:
        try:
            return processes.apart(job, seconds=seconds) if settings.HEAVY_WORK_APART else job()
        except processes.CutShortError:
            raise TooLargeError(TOO_MUCH) from None


def run_with_database(job: Callable[[], R], *, seconds: int) -> R:
    """Another process could not take part in an open transaction, so inside one the job is done here."""
    with turn:
        if connection.in_atomic_block:
            return job()
        return cast(R, run(partial(_once_set_up, pickle.dumps(job)), seconds=seconds))


def _once_set_up(job: bytes) -> Any:
    """The job comes pickled, since its models cannot be imported any sooner."""
    if not apps.ready:
        django.setup()
    return pickle.loads(job)()
