"""All that a release offered still works, and all that it stored still opens and plays on."""

import json
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from rules import snapshots
from rules.common.effects.tables import DoTable
from rules.core.state import Status
from rules.methods import METHODS
from tests.released import names, states

RELEASES = sorted(folder.parent for folder in Path(__file__).parent.glob("*/names.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
SAMPLES = sorted(Path(__file__).parent.glob("*/*.json"))
each_sample = pytest.mark.parametrize("release", SAMPLES, ids=lambda file: f"{file.parent.name}-{file.stem}")


@cache
def recorded(release):
    return json.loads(release.read_text(encoding="utf-8"))


def lines_of(release):
    return (release / "names.txt").read_text(encoding="utf-8").splitlines()


def samples_of(release):
    for life in recorded(release)["lives"]:
        setting = states.setting_for(life["method"], recorded(release)["packs"])
        for sample in life["samples"]:
            yield setting, sample["state"], life["moves"][sample["before_move"] :], life["sheet"]


def without_additions(now, then):
    """A later release may add a field anywhere, but must keep each one that there was."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


@each_release
def test_every_name_is_still_there_and_takes_its_arguments(release):
    pinned = [line for line in lines_of(release) if not line.startswith(("route ", "command "))]
    assert {line: fault for line in pinned if (fault := names.fault_in(line))} == {}


@each_release
def test_every_route_command_and_flag_is_still_there(release):
    pinned = {line for line in lines_of(release) if line.startswith(("route ", "command "))}
    assert pinned - {*names.routes(), *names.flags()} == set()


@pytest.mark.parametrize(
    "line",
    [
        "rules.nowhere:",
        "rules.engine:retreat(state)",
        "rules.engine:advance(state, dice, answer, setting)",
        "rules.engine:advance(state, answer, dice)",
        "rules.engine:advance(state, answer, dice, setting=)",
        "rules.engine:advance(state, answer, dice, setting, *, quickly=)",
        "rules.engine:advance(state, answer, dice, setting, **options)",
        "rules.state:State.mood",
    ],
)
def test_a_broken_promise_is_noticed(line):
    assert names.fault_in(line)


@each_sample
def test_every_stored_state_opens_whole(release):
    for setting, stored, _, _ in samples_of(release):
        assert without_additions(snapshots.dump(snapshots.load(stored, setting)), stored) == stored


@each_sample
def test_every_stored_state_plays_on_step_for_step_to_the_same_sheet(release):
    for setting, stored, moves, sheet in samples_of(release):
        state = snapshots.load(stored, setting)
        for move in moves:
            assert (state.front and state.front.name) == move["step"]
            state = states.make(state, move, setting).state
        assert without_additions(states.sheet_of(state, setting), sheet) == sheet


def test_every_kind_of_step_and_of_state_has_a_sample():
    stored = [snapshots.load(state, setting) for file in SAMPLES for setting, state, _, _ in samples_of(file)]
    kinds = {*snapshots.SHARED_STEPS, *(step for method in METHODS.values() for step in method.steps)}
    # That one asks nothing and is only ever at the front of the queue, so no stored state holds it.
    assert kinds - {kind for state in stored for step in state.queue for kind in type(step).__mro__} == {DoTable}
    assert {state.status for state in stored} == set(get_args(Status))
    assert {type(state) for state in stored} == {method.state_type for method in METHODS.values()}
