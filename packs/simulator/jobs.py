"""The outbox job that plays a simulation, wherever it runs. Played twice, it gives the same report."""

import logging
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any, cast

from django.db import DatabaseError
from django.db.models import Q
from django.utils import timezone

from campaigns.heavy.processes import cores
from campaigns.notices.outbox import NotYetError
from packs import revisions
from packs.models import UNDER_WAY, Simulation
from packs.simulator.lives import simulate
from packs.simulator.report import PlayerName
from rules.house_rules import HouseRules

log = logging.getLogger(__name__)

SECONDS_BETWEEN_REPORTS = 0.5
SILENCE = timedelta(seconds=20)
"""After this long with no report, the process that played a simulation is taken to be gone."""


class CancelledError(Exception):
    """Nobody wants the rest of the lives."""


def play(simulation_id: int) -> None:
    if simulation := _claim(simulation_id):
        with suppress(CancelledError):
            _play(simulation)


def _claim(simulation_id: int) -> Simulation | None:
    wanted, now = Simulation.objects.filter(pk=simulation_id, status__in=UNDER_WAY), timezone.now()
    unattended = wanted.filter(Q(heard_at=None) | Q(heard_at__lt=now - SILENCE))
    if not unattended.update(status=Simulation.Status.RUNNING, played=0, heard_at=now) and wanted.exists():
        raise NotYetError(SILENCE)
    return wanted.first()


def _play(simulation: Simulation) -> None:
    reported_at = time.monotonic()

    def progress(played: int) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at >= SECONDS_BETWEEN_REPORTS:
            _note(simulation, played=played)
            reported_at = time.monotonic()

    try:
        report = simulate(
            revisions.content(simulation.pack_id),
            HouseRules.model_validate(simulation.house_rules),
            lives=simulation.lives,
            seed=simulation.seed,
            player=cast(PlayerName, simulation.player),
            progress=progress,
            method=simulation.method,
            # One core is left for the pages.
            processes=max(cores() - 1, 1),
        )
    except (CancelledError, DatabaseError):
        raise
    except Exception:
        # The same seed would meet the same fault, so the outbox is not asked to try again.
        log.exception("Simulation %s failed.", simulation.pk)
        _note(simulation, status=Simulation.Status.FAILED)
    else:
        _note(simulation, status=Simulation.Status.DONE, played=simulation.lives, report=report.model_dump(mode="json"))


def _note(simulation: Simulation, **facts: Any) -> None:
    """Takes no lock and counts no change in the campaign, which would have every open page fetch itself again."""
    running = Simulation.objects.filter(pk=simulation.pk, status=Simulation.Status.RUNNING)
    if not running.update(heard_at=timezone.now(), **facts):
        raise CancelledError
