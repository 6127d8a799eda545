import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from tests.services import eventually


def is_ready(port: int) -> bool:
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/health/")
        return connection.getresponse().status == 200


@contextmanager
def serving(
    port: int, checkout: Path | None = None, env: dict[str, str] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-m", "django", "serve", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, cwd=checkout, env=env, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: is_ready(port), OSError)
            yield server
        finally:
            server.kill()
