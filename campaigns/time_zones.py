"""A campaign's time zone says which day it is at its table."""

from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest
from rest_framework.request import Request

from campaigns.models import Campaign, Membership
from rules.notation.errors import RuleError
from rules.notation.words import quoted

COOKIE = "chargen_zone"


@cache
def names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def require_known(name: str) -> str:
    if name and name not in names():
        raise RuleError(f"{quoted(name)} is not a time zone. Name one such as America/Chicago.", field="time_zone")
    return name


def take_from_browser(request: HttpRequest | Request, viewer: Membership) -> Membership:
    """A campaign that has none takes that of the first GM to open it."""
    if viewer.is_gm and not viewer.campaign.time_zone and (name := request.COOKIES.get(COOKIE)) and name in names():
        Campaign.objects.filter(pk=viewer.campaign_id, time_zone="").update(time_zone=name)
        viewer.campaign.time_zone = name
    return viewer
