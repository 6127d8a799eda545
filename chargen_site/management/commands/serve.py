import gc
import socket
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from importlib import import_module
from typing import Any

import uvicorn
from django.conf import settings

from campaigns import accounts
from campaigns.notices import outbox, relay
from campaigns.notices.live import hub
from campaigns.pages import addresses
from chargen_site import listening, long_jobs
from chargen_site.backups import automatic
from chargen_site.management.base import ChargenCommand

# Longer than Caddy's two minutes. A request that a proxy sends down a connection just as it closes gets a 502.
KEEP_ALIVE_SECONDS = 130


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # An open stream would hold up Ctrl-C.
        hub.close()
        await super().shutdown(sockets)


class Command(ChargenCommand):
    help = "Runs Chargen, and opens it in a browser."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones on the same network in")
        parser.add_argument("--port", type=int, default=addresses.DEFAULT_PORT)
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *, host: str, port: int, no_browser: bool, **options: Any) -> None:
        listener = listening.listen(host, port)
        own = settings.PUBLIC_URL or listening.own_address(listener)
        # A hosted site is in a container or behind a proxy, where its address on the network is of use to nobody.
        network = own if settings.REDIS_URL else listening.network_address(listener)
        addresses.remember(network)
        config = uvicorn.Config(
            "chargen_site.asgi:application",
            # Windows's usual loop stops listening for good if a connection drops while it is being accepted.
            loop="asyncio:SelectorEventLoop",
            lifespan="off",
            ws="none",
            log_level="warning",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=5,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
        )
        config.load()
        _spare_the_collector()
        first_page = self._greet(own, network)
        if not no_browser:
            # A text browser would hold up the server until it is closed.
            threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
        if settings.REDIS_URL:
            relay.start_listening()
        else:
            threading.Thread(target=outbox.drain_forever, daemon=True).start()
            threading.Thread(target=outbox.drain_forever, args=[long_jobs.drain], daemon=True).start()
        if automatic.is_wanted():
            threading.Thread(target=automatic.daily_forever, daemon=True).start()
        with suppress(KeyboardInterrupt):
            Server(config).run(sockets=[listener])

    def _greet(self, own: str, network: str) -> str:
        self.stdout.write(f"Chargen is running at {own}/ (Ctrl-C stops it). Its data is in {settings.DATA_DIR}.")
        if not settings.PUBLIC_URL and addresses.reach(network) != "this computer":
            self.stdout.write(f"Other devices reach it at {network}/. That is plain HTTP, and not encrypted.")
        if not settings.PUBLIC_URL and settings.REDIS_URL:
            self.stdout.write("Set CHARGEN_URL to the site's public address, which links in mail and Discord need.")
        if accounts.has_operator():
            return own
        link = own + accounts.setup_path()
        self.stdout.write(f"Open this one-time link to create the first account:\n\n    {link}\n")
        return link


def _spare_the_collector() -> None:
    """A full collection walks every object of every module, and stops all requests for as long as that takes."""
    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    # A page makes thousands of objects that are gone when it is sent. The default, 700, would examine them many times.
    gc.set_threshold(20_000)
