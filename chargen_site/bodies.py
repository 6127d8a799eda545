"""Reads a request's whole body in the event loop, before the request takes one of Django's few threads.

So an upload that stalls holds up nobody else. Django is also told the length of a chunked body, without which it would
read that body as empty.
"""

import asyncio
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.urls import Resolver404, resolve
from django.utils.deprecation import MiddlewareMixin

from campaigns.notices.streams import App, Message, Receive, Send
from campaigns.rest import errors
from chargen_site.archives.files import MAX_BYTES, MB

# The largest file that any route takes, and room for the form around it. Each route then applies its own limit.
LARGEST_UPLOAD = MAX_BYTES + MB
IN_MEMORY = MB // 4
SECONDS_OF_SILENCE, SECONDS_IN_ALL = 30, 60 * 60
FRAMING = (b"content-length", b"transfer-encoding")
REFUSAL = "chargen.refusal"
FILE_TOO_BIG = f"That is too large: no file may be over {MAX_BYTES // MB} MB, and most have a lower limit."
STALLED = "That stopped arriving part of the way, and nothing was changed. Check your connection, and send it again."
NO_ROOM = "The server has no room for that just now. Try again shortly, and tell the operator if this lasts."


class UnreadBodyError(BadRequest):
    def __init__(self, sentence: str, status: int) -> None:
        super().__init__(sentence)
        self.status = status


class UnreadBodyMiddleware(MiddlewareMixin):
    """Lets Django give the refusal, so that a page gets a page and the API gets JSON."""

    def process_request(self, request: HttpRequest) -> None:
        if refusal := request.META.get("asgi.scope", {}).get(REFUSAL):
            raise refusal


def with_whole_bodies(django: App) -> App:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if not any(name in FRAMING for name, _ in scope.get("headers", ())):
            await django(scope, receive, send)
            return
        with SpooledTemporaryFile(IN_MEMORY) as spool:
            try:
                size = await _read(scope, receive, spool)
            except UnreadBodyError as refusal:
                size, scope = 0, scope | {REFUSAL: refusal}
            headers = [each for each in scope["headers"] if each[0] not in FRAMING]
            headers.append((b"content-length", b"%d" % size))
            await django(scope | {"headers": headers}, _replay(spool, size, receive), send)

    return application


async def _read(scope: Message, receive: Receive, spool: IO[bytes]) -> int:
    _check_size(scope, int(dict(scope["headers"]).get(b"content-length", 0)))
    size, has_more = 0, True
    try:
        async with asyncio.timeout(SECONDS_IN_ALL):
            while has_more:
                async with asyncio.timeout(SECONDS_OF_SILENCE):
                    message = await receive()
                if message["type"] == "http.disconnect":
                    raise UnreadBodyError(STALLED, 408)
                size += spool.write(message.get("body", b""))
                _check_size(scope, size)
                has_more = message.get("more_body", False)
        spool.seek(0)
    except TimeoutError:
        raise UnreadBodyError(STALLED, 408) from None
    except OSError:
        raise UnreadBodyError(NO_ROOM, 503) from None
    return size


def _check_size(scope: Message, size: int) -> None:
    if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not _is_an_upload(scope):
        raise UnreadBodyError(errors.TOO_BIG, 413)
    if size > LARGEST_UPLOAD:
        raise UnreadBodyError(FILE_TOO_BIG, 413)


def _is_an_upload(scope: Message) -> bool:
    if dict(scope["headers"]).get(b"content-type", b"").lower().startswith(b"multipart/form-data"):
        return True
    try:
        endpoint = getattr(resolve(scope["path"]).func, "view_class", None)
    except Resolver404:
        return False
    return getattr(endpoint, "limits_its_own_body", False)


def _replay(spool: IO[bytes], size: int, afterwards: Receive) -> Receive:
    has_more = True

    async def receive() -> Message:
        nonlocal has_more
        if not has_more:
            return await afterwards()
        chunk = spool.read(min(IN_MEMORY, size))
        has_more = spool.tell() < size
        return {"type": "http.request", "body": chunk, "more_body": has_more}

    return receive
