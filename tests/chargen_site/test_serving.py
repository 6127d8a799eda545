"""What `serve` decides before it starts, with the server itself left out."""

import asyncio
from io import StringIO
from unittest.mock import Mock

import pytest
from django.core.management import call_command

from campaigns.pages import addresses
from chargen_site.management.commands import serve

CONTAINER = "http://172.29.71.130:8000"


@pytest.fixture
def start(db, settings, tmp_path, monkeypatch):
    """Gives uvicorn's configuration, and what was printed."""
    settings.DATA_DIR, configs = tmp_path, []
    monkeypatch.setattr(
        serve.Server, "run", lambda server, sockets: configs.append(server.config) or sockets[0].close()
    )
    monkeypatch.setattr(serve.listening, "network_address", lambda listener: CONTAINER)
    for name in ("threading", "relay", "_spare_the_collector"):
        monkeypatch.setattr(serve, name, Mock())
    for name in ("load", "configure_logging"):
        monkeypatch.setattr(serve.uvicorn.Config, name, Mock())

    def start():
        call_command("serve", port=0, no_browser=True, stdout=(said := StringIO()))
        return configs.pop(), said.getvalue()

    return start


@pytest.mark.parametrize(("redis", "site"), [("", CONTAINER), ("redis://redis.invalid", "http://localhost:8001")])
def test_only_at_home_does_an_invite_name_the_machines_own_address(start, settings, rf, redis, site):
    settings.REDIS_URL = redis
    _, said = start()
    assert addresses.for_others(rf.get("/", headers={"Host": "localhost:8001"}), "/join/") == f"{site}/join/"
    assert ("Set CHARGEN_URL" in said) == bool(redis)


def test_a_connection_is_kept_for_longer_than_caddy_keeps_it(start):
    config, _ = start()
    assert config.timeout_keep_alive > 120


def test_windows_gets_the_selector_loop(start, monkeypatch):
    config, _ = start()
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        loop = config.get_loop_factory()
    assert loop is asyncio.SelectorEventLoop
