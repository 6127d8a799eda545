"""The address to put in a link that someone else will open."""

import ipaddress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from rest_framework.request import Request

DEFAULT_PORT = 8000

Reach = Literal["this computer", "this network", "anywhere"]


def _file() -> Path:
    return Path(settings.DATA_DIR) / "address"


def remember(address: str) -> None:
    """`serve` leaves its address for the other commands, which run in processes of their own."""
    _file().write_text(address, encoding="utf-8")


def site_address() -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    return _file().read_text(encoding="utf-8") if _file().exists() else f"http://127.0.0.1:{DEFAULT_PORT}"


def for_others(request: HttpRequest | Request, path: str) -> str:
    """A GM who works at `localhost` still needs a link that a phone can open."""
    own = request.build_absolute_uri(path)
    if settings.PUBLIC_URL or (reach(own) == "this computer" and reach(site_address()) != "this computer"):
        return site_address() + path
    return own


def reach(url: str) -> Reach:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "this computer"
        return "this network" if "." not in host or host.endswith((".local", ".lan", ".home.arpa")) else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "this computer"
    return "anywhere" if address.is_global else "this network"
