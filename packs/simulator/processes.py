"""Shares work among processes. Run as a program, this is one of them.

They are plain subprocesses, since a simulation runs in a daemon process, at home and under Celery alike, and
`multiprocessing` lets such a process start no others.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Any, TypeVar, cast

T = TypeVar("T")
R = TypeVar("R")

MOST_PROCESSES = 8


def cores() -> int:
    return min(os.cpu_count() or 1, MOST_PROCESSES)


@contextmanager
def elsewhere(work: Callable[[T], R], tasks: Sequence[T]) -> Iterator[Iterator[R]]:
    """The results in order, from another process. It waits while they lie unread, and ends when its reader does."""
    command, env = [sys.executable, "-P", "-m", __name__], os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            with cast(IO[bytes], process.stdin) as orders:
                pickle.dump((work, tasks), orders)
            yield (_received(cast(IO[bytes], process.stdout)) for _ in tasks)
        finally:
            process.kill()


def _received(pipe: IO[bytes]) -> Any:
    return pickle.load(pipe)


def _serve() -> None:
    # Ctrl-C is for the process that started this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    work, tasks = _received(sys.stdin.buffer)
    with suppress(BrokenPipeError), sys.stdout.buffer as results:
        for task in tasks:
            pickle.dump(work(task), results)
            results.flush()


if __name__ == "__main__":
    _serve()
