"""Does work in other processes. Run as a program, this is one of them.

They are plain subprocesses, since a simulation runs in a daemon process, at home and under Celery alike, and
`multiprocessing` lets such a process start no others.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from operator import call
from typing import IO, Any, TypeVar, cast

T = TypeVar("T")
R = TypeVar("R")

MOST_PROCESSES = 8


class CutShortError(Exception):
    """The process ended without an answer, as it does when it runs out of time or memory."""


def cores() -> int:
    return min(os.cpu_count() or 1, MOST_PROCESSES)


def apart(job: Callable[[], R], *, seconds: float, memory: int | None = None) -> R:
    with elsewhere(call, [job], seconds=seconds, memory=memory) as results:
        return next(results)


@contextmanager
def elsewhere(
    work: Callable[[T], R], tasks: Sequence[T], *, seconds: float | None = None, memory: int | None = None
) -> Iterator[Iterator[R]]:
    """The results in order, from another process. It waits while they lie unread, and ends when its reader does."""
    command = [sys.executable, "-P", "-m", __name__]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "CHARGEN_IS_APART": "true"}
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        deadline = threading.Timer(seconds or 0, process.kill)
        deadline.daemon = True
        try:
            if seconds:
                deadline.start()
            # If it has ended already, reading says so.
            with suppress(BrokenPipeError), cast(IO[bytes], process.stdin) as orders:
                pickle.dump((work, tasks, memory), orders)
            yield (_received(cast(IO[bytes], process.stdout)) for _ in tasks)
        finally:
            deadline.cancel()
            process.kill()


def _received(pipe: IO[bytes]) -> Any:
    try:
        result, error = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        raise CutShortError from None
    if error:
        raise CutShortError if isinstance(error, MemoryError) else error
    return result


def _outcome(work: Callable[[T], R], task: T) -> tuple[R | None, Exception | None]:
    try:
        return work(task), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error


def _serve() -> None:
    # Ctrl-C is for the process that started this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    work, tasks, memory = pickle.load(sys.stdin.buffer)
    if memory and sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(BrokenPipeError), sys.stdout.buffer as results:
        for task in tasks:
            pickle.dump(_outcome(work, task), results)
            results.flush()


if __name__ == "__main__":
    _serve()
