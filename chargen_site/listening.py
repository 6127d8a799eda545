"""The socket that `serve` listens on, and the addresses at which it can be reached."""

import errno
import ipaddress
import socket

from django.core.management import CommandError

# Reserved for documentation. Connecting a datagram socket only asks for a route, and sends nothing.
SOMEWHERE_OUTSIDE = ("192.0.2.1", 9)


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError("A port is a number from 0 to 65535.")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use: stop what is using it, or add --port {port % 65535 + 1}."
            ) from None
        raise CommandError(f"Chargen cannot listen on {host}, port {port}: try another --host or --port.") from None
    # asyncio does this only for sockets of its own. Without it, a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def own_address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return _url(host, port)


def network_address(listener: socket.socket) -> str:
    """Where other devices find the server. It is its own address when there is no other."""
    host, port = listener.getsockname()[:2]
    if host != "0.0.0.0":
        return own_address(listener)
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(SOMEWHERE_OUTSIDE)
            return _url(probe.getsockname()[0], port)
    except OSError:
        return own_address(listener)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
