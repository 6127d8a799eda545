"""A campaign's Discord webhook."""

import json
import re
import urllib.request
from datetime import timedelta
from http.client import HTTPException
from importlib.metadata import version
from ssl import SSLCertVerificationError
from urllib.error import HTTPError
from urllib.parse import urlencode

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from campaigns.access import require_gm
from campaigns.locking import changing, lock
from campaigns.models import Membership, Webhook
from campaigns.notices import outbox
from rules.notation.errors import RuleError
from rules.notation.words import whole_number

ADDRESS = re.compile(
    r"https://(?:canary\.|ptb\.)?discord(?:app)?\.com/api(?:/v[0-9]+)?/webhooks/"
    r"(?P<discord_id>[0-9]{1,25})/(?P<token>[A-Za-z0-9_-]{1,200})/?"
    r"(?:\?(?:(?:thread_id=(?P<thread_id>[0-9]{1,25})|wait=(?:true|false))(?:&|$)){1,2})?"
)
MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]()@:.+-]")
MAX_LENGTH = 2000
LONGEST_PAUSE = timedelta(hours=1)
DELIVERED = Webhook.DELIVERED
GONE = "Discord no longer knows this webhook, so messages have stopped. Paste a new address."
UNTRUSTED = (
    "The computer that runs Chargen does not trust Discord's certificate. Check its clock, its updates and any "
    "program that filters its traffic. Chargen will try again."
)
# By Discord's own error code: what would befall every later message too.
DEAD_ENDS = {
    220001: (
        "This Discord channel is a forum, so messages have stopped. Make a post there, and paste the address again "
        "with ?thread_id= and that post's ID at its end."
    ),
    10003: "Discord cannot find that thread, so messages have stopped. Paste the address with another thread_id.",
    160005: "That Discord thread is locked, so messages have stopped. Unlock it, and send a test.",
}


def webhook_of(campaign_id: int) -> Webhook | None:
    return Webhook.objects.filter(campaign=campaign_id).first()


def connect(gm: Membership, url: str) -> Webhook:
    require_gm(gm)
    parts = ADDRESS.fullmatch(url.strip())
    if parts is None:
        raise RuleError(
            "That is not a Discord webhook. One begins with https://discord.com/api/webhooks/.", field="url"
        )
    with changing(gm.campaign_id) as campaign:
        facts = parts.groupdict(default="") | {"is_stopped": False, "report": ""}
        return Webhook.objects.update_or_create(campaign=campaign, defaults=facts)[0]


def disconnect(gm: Membership) -> None:
    with changing(require_gm(gm).campaign_id) as campaign:
        Webhook.objects.filter(campaign=campaign).delete()


def send_test(gm: Membership) -> None:
    with changing(require_gm(gm).campaign_id) as campaign:
        if not Webhook.objects.filter(campaign=campaign).update(is_stopped=False, report=Webhook.TESTING):
            raise RuleError("Save a webhook address first.")
        outbox.add(post, campaign_id=campaign.pk, content=f"Chargen will post news of {escape(campaign.name)} here.")


def escape(text: str) -> str:
    return MARKDOWN.sub(r"\\\g<0>", text)


def post(campaign_id: int, content: str) -> None:
    """Runs in the outbox. `content` is Markdown, in which people's text is already escaped."""
    webhook = webhook_of(campaign_id)
    if webhook is None or webhook.is_stopped:
        return
    if (until := cache.get(_pause_key(webhook))) and until > timezone.now():
        raise outbox.NotYetError(until - timezone.now())
    try:
        urllib.request.build_opener(_NoRedirects).open(_request(webhook, content), timeout=10).close()
    except HTTPError as refusal:
        with refusal:
            _refused(webhook, refusal)
    except (OSError, HTTPException) as error:
        is_untrusted = isinstance(getattr(error, "reason", None), SSLCertVerificationError)
        _report(webhook, UNTRUSTED if is_untrusted else "Discord could not be reached. Chargen will try again.")
        raise
    else:
        _report(webhook, DELIVERED)


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *args: object, **kwargs: object) -> None:
        return None


def _request(webhook: Webhook, content: str) -> urllib.request.Request:
    query = {"wait": "true"} | ({"thread_id": webhook.thread_id} if webhook.thread_id else {})
    return urllib.request.Request(
        f"{settings.DISCORD_API}/webhooks/{webhook.discord_id}/{webhook.token}?{urlencode(query)}",
        data=json.dumps({"content": content[:MAX_LENGTH], "allowed_mentions": {"parse": []}}).encode(),
        headers={"Content-Type": "application/json", "User-Agent": f"DiscordBot (Chargen, {version('chargen-site')})"},
    )


def _refused(webhook: Webhook, refusal: HTTPError) -> None:
    if refusal.code == 429:
        pause = _pause(refusal)
        # The pause is for the whole webhook, and more of its messages may be due.
        cache.set(_pause_key(webhook), timezone.now() + pause, LONGEST_PAUSE.total_seconds())
        raise outbox.NotYetError(pause)
    code, reason = _reason(refusal)
    if code in DEAD_ENDS or refusal.code in (401, 404):
        _report(webhook, DEAD_ENDS.get(code, GONE), is_stopped=True)
        return
    _report(webhook, f"Discord refused the last message, with status {refusal.code}. {reason}".strip())
    if refusal.code >= 500:
        raise refusal


def _reason(refusal: HTTPError) -> tuple[int, str]:
    """Discord's code and words. The proxy in front of it gives neither."""
    try:
        said = json.load(refusal)
        return int(said["code"]), f"It said: {str(said['message'])[:120]}"
    except (ValueError, KeyError, TypeError, OSError, HTTPException):
        return 0, ""


def _pause_key(webhook: Webhook) -> str:
    return f"discord-pause-{webhook.discord_id}"


def _pause(refusal: HTTPError) -> timedelta:
    """Discord gives the seconds in the body; the proxy in front of it gives only the header."""
    try:
        seconds = float(json.load(refusal)["retry_after"])
    except (ValueError, KeyError, TypeError):
        header = whole_number(refusal.headers.get("Retry-After", ""))
        seconds = 60 if header is None else header
    return timedelta(seconds=min(seconds, LONGEST_PAUSE.total_seconds()))


def _report(webhook: Webhook, report: str, *, is_stopped: bool = False) -> None:
    if webhook.report != report:
        with lock(webhook.campaign_id):
            # The GM may have pasted a new address while this message was on its way.
            unchanged = Webhook.objects.filter(pk=webhook.pk, token=webhook.token, thread_id=webhook.thread_id)
            unchanged.update(report=report, is_stopped=is_stopped)
