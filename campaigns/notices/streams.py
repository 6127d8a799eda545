"""Serves a campaign's pulse as server-sent events.

Django authorises a stream once, by answering the same address as plain JSON, and then holds no thread or connection
for it. A stream says only that something changed or, with `?named=true`, which topics did. It never says how.
With `?shows=`, it is silent about other topics than those.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from campaigns.notices import tally, topics
from campaigns.notices.live import Listener, hub
from campaigns.rest import errors

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

PULSE = re.compile(r"(?:/api/v1)?/campaigns/([0-9]{1,18})/pulse/")
EVENT_STREAM = b"text/event-stream"
HEADERS = [(b"content-type", EVENT_STREAM), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]
HEARTBEAT_SECONDS = 20
MAX_STREAMS = 20
# After a restart every page reconnects at once, and steps must still find a free thread.
AUTHORISED_AT_ONCE = 2


def with_streams(django: App) -> App:
    turnstile = asyncio.Semaphore(AUTHORISED_AT_ONCE)

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        route = PULSE.fullmatch(scope["path"]) if scope.get("method") == "GET" else None
        if route is None or EVENT_STREAM not in dict(scope["headers"]).get(b"accept", b""):
            await django(scope, receive, send)
        else:
            await serve(int(route[1]), scope, receive, send)

    async def serve(campaign_id: int, scope: Message, receive: Receive, send: Send) -> None:
        with hub.listening(campaign_id) as listener:
            async with turnstile:
                start, body = await _ask(django, scope, receive)
            if start["status"] != 200:
                await _reply(send, start, body)
            elif listener.closed:
                await _refuse(send, 503, "Live notices are off for now. Poll this address as JSON instead.")
            else:
                pulse = json.loads(body)
                query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
                listener.user_id, is_named = pulse["user"], query.get("named") == "true"
                listener.shows = frozenset(query["shows"].split()) if "shows" in query else None
                async with tally.counted(pulse["user"]) as streams:
                    if streams <= MAX_STREAMS:
                        await _stream(listener, pulse["changes"], receive, send, is_named=is_named)
                    else:
                        await _refuse(send, 429, f"The limit is {MAX_STREAMS} open streams. Close some tabs.")

    return application


async def _ask(django: App, scope: Message, receive: Receive) -> tuple[Message, bytes]:
    messages: list[Message] = []

    async def collect(message: Message) -> None:
        messages.append(message)

    headers = [(name, value) for name, value in scope["headers"] if name not in (b"accept", b"accept-encoding")]
    await django(scope | {"headers": headers}, receive, collect)
    return messages[0], b"".join(message.get("body", b"") for message in messages[1:])


async def _reply(send: Send, start: Message, body: bytes) -> None:
    await send(start)
    await send({"type": "http.response.body", "body": body})


async def _refuse(send: Send, status: int, sentence: str) -> None:
    start = {"type": "http.response.start", "status": status, "headers": [(b"content-type", b"application/json")]}
    await _reply(send, start, json.dumps(errors.body(status, sentence)).encode())


async def _stream(listener: Listener, changes: int, receive: Receive, send: Send, *, is_named: bool) -> None:
    async def say(event: str, data: object = "") -> None:
        await send(
            {"type": "http.response.body", "body": f"event: {event}\ndata: {data}\n\n".encode(), "more_body": True}
        )

    watcher = asyncio.create_task(_close_on_disconnect(listener, receive))
    try:
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        await say("hello", changes)
        while (news := await _next_news(listener)) is not None:
            if not is_named:
                await say("changed" if news else "heartbeat")
            elif heard := topics.heard_by(listener.user_id, news):
                await say("changed", json.dumps(heard))
            else:
                await say("heartbeat")
        await send({"type": "http.response.body"})
    finally:
        watcher.cancel()


async def _next_news(listener: Listener) -> topics.News | None:
    """Empty after a silence, and None once the stream is over."""
    with suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await listener.bell.wait()
    listener.bell.clear()
    news, listener.news = listener.news, {}
    return None if listener.is_over else news


async def _close_on_disconnect(listener: Listener, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()
