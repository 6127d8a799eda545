"""Counts a person's open streams across every web process. With no Redis there is only this one."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from uuid import uuid4

from django.conf import settings

from campaigns import shared
from campaigns.notices.live import hub

# A process that is killed cannot take its streams off the count, so each counts only while it is renewed.
LEASE_SECONDS = 60


@asynccontextmanager
async def counted(user_id: int) -> AsyncIterator[int]:
    """Gives how many streams the person has, with the one that the hub has just been told is theirs."""
    here = hub.streams_of(user_id)
    if not settings.REDIS_URL:
        yield here
        return
    key, stream = f"chargen.streams.{user_id}", uuid4().hex
    renew = partial(asyncio.to_thread, shared.breaker.attempt, partial(_renew, key, stream), lambda: here)

    async def keep_renewing() -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            await renew()

    renewing = asyncio.create_task(keep_renewing())
    try:
        yield await renew()
    finally:
        renewing.cancel()
        await asyncio.to_thread(shared.breaker.attempt, lambda: shared.client().zrem(key, stream), lambda: 0)


def _renew(key: str, stream: str) -> int:
    now = time.time()
    with shared.client().pipeline() as together:
        together.zremrangebyscore(key, 0, now)
        together.zadd(key, {stream: now + LEASE_SECONDS})
        together.expire(key, LEASE_SECONDS)
        together.zcard(key)
        return int(together.execute()[-1])
