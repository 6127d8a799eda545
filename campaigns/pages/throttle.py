"""One allowance of requests for each person, which pages and API draw on together."""

from time import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

REQUESTS_A_MINUTE = 600
TOO_MANY = f"The limit is {REQUESTS_A_MINUTE} requests a minute. Wait for a minute, then try again."


def allows(request: HttpRequest | Request) -> bool:
    """Counts the request: against its account or, for a stranger, its address."""
    if not settings.RATE_LIMITS:
        return True
    key = f"requests-{int(time() // 60)}-{request.user.pk or request.META['REMOTE_ADDR']}"
    try:
        return cache.incr(key) <= REQUESTS_A_MINUTE
    except ValueError:
        cache.add(key, 1, timeout=120)
        return True


def seconds_to_wait() -> int:
    return 60 - int(time() % 60)


class ApiThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        return allows(request)

    def wait(self) -> int:
        return seconds_to_wait()
