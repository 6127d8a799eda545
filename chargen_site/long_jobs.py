"""At home, long jobs run one after another in a process of their own. In a thread they would slow every page."""

import multiprocessing
import os
import signal
import threading

import django
from django.utils.module_loading import import_string

# Named and not imported, because the new process loads this module before Django is set up.
OUTBOX = "campaigns.notices.outbox"


def drain() -> None:
    if import_string(f"{OUTBOX}.due")(long=True).exists():
        # A fork would share the server's database connections.
        process = multiprocessing.get_context("spawn").Process(target=_work, daemon=True)
        process.start()
        process.join()


def _work() -> None:
    # Ctrl-C is for the server. However that ends, this ends with it, and the outbox still has the job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    django.setup()
    import_string(f"{OUTBOX}.drain")(long=True)


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
