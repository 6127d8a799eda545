"""Takes a pulse to the hub of every web process: directly at home, and through Redis when hosted."""

import logging
import threading
import time
from collections.abc import Iterable
from typing import NamedTuple, NoReturn

from django.conf import settings
from redis import RedisError

from campaigns import shared
from campaigns.notices.live import hub

log = logging.getLogger(__name__)

CHANNEL = "chargen.notices"
SECONDS_BETWEEN_PINGS = 2


class Pulse(NamedTuple):
    campaign_id: int
    evicted_user_id: int = 0
    changes: int = 0
    topics: tuple[str, ...] = ()
    """With none, anything may have changed."""

    def __str__(self) -> str:
        return " ".join(map(str, (self.campaign_id, self.evicted_user_id, self.changes, *self.topics)))

    @classmethod
    def read(cls, sent: bytes) -> "Pulse":
        campaign_id, evicted_user_id, changes, *topics = sent.decode().split()
        return cls(int(campaign_id), int(evicted_user_id), int(changes), tuple(topics))


_unsent: set[Pulse] = set()
_sending = threading.Lock()


def announce(campaign_id: int, topics: Iterable[str] = (), changes: int = 0) -> None:
    _send(Pulse(campaign_id, changes=changes, topics=tuple(topics)))


def evict(campaign_id: int, user_id: int) -> None:
    _send(Pulse(campaign_id, user_id))


def _send(pulse: Pulse) -> None:
    if settings.REDIS_URL:
        _publish(pulse)
    else:
        _deliver(pulse)


def _deliver(pulse: Pulse) -> None:
    if pulse.evicted_user_id:
        hub.evict(pulse.campaign_id, pulse.evicted_user_id)
    else:
        hub.announce(pulse.campaign_id, dict.fromkeys(pulse.topics, pulse.changes))


def _publish(*new: Pulse) -> None:
    """What Redis does not take is kept for later, since another process's streams may still be open."""

    def publish_all() -> None:
        for pulse in list(_unsent):
            shared.client().publish(CHANNEL, str(pulse))
            _unsent.remove(pulse)

    def keep_one_for_each_campaign() -> None:
        _unsent.difference_update(new)
        _unsent.update(Pulse(each.campaign_id, each.evicted_user_id) for each in new)

    with _sending:
        _unsent.update(new)
        shared.breaker.attempt(publish_all, otherwise=keep_one_for_each_campaign)


def start_listening() -> None:
    hub.close()
    threading.Thread(target=_listen_forever, daemon=True).start()


def _listen_forever() -> NoReturn:
    while True:
        try:
            _listen()
        except Exception as error:
            if hub.is_open:
                log.warning("Live notices have stopped (%s). Pages poll until Redis is back.", error)
            hub.close()
        time.sleep(1)


def _listen() -> NoReturn:
    with shared.client().pubsub() as subscription:
        subscription.subscribe(CHANNEL)
        is_pinged = False
        while True:
            message = subscription.get_message(timeout=SECONDS_BETWEEN_PINGS)
            if message is None:
                # A connection that has died in silence looks just like a quiet evening.
                if is_pinged:
                    raise RedisError("no answer to a ping")
                subscription.ping()
            elif message["type"] == "subscribe":
                # After a reconnection, the streams that were open may have missed something.
                hub.close()
                hub.open()
            elif message["type"] == "message":
                _deliver(Pulse.read(message["data"]))
            is_pinged = message is None
            if _unsent:
                _publish()
