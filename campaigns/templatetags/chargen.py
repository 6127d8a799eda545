from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from urllib.parse import urlencode

import segno
from django import template
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Membership, User
from campaigns.notices import inbox
from campaigns.pages.parts import in_parts
from rules.common.asking import in_brief
from rules.core.prompts import Option
from rules.core.topics import Rule
from rules.notation import words

TABS = {
    **dict.fromkeys(("", "locker", "import", "hold", "crew"), "party"),
    **dict.fromkeys(("npcs", "discord", "notebook", "export", "delete"), "desk"),
    **dict.fromkeys(("games", "ledger"), "points"),
    **dict.fromkeys(("reference", "dice"), "rules"),
    "simulations": "packs",
}

register = template.Library()
register.filter("signed", words.signed)
register.filter("percent", words.percent)
register.filter("listing", words.listing)
register.filter("count", words.count)
register.filter("is_changed", Rule.is_changed)
register.filter("in_parts", in_parts)


@register.filter
def in_money(effects: Sequence[str], viewer: Membership) -> str:
    """Stored effects, in the campaign's own word for money."""
    return in_brief(effects or (), viewer.campaign.house_rules.money, otherwise="", with_secrets=viewer.is_gm)


@register.filter
def tab(path: str) -> str:
    """The campaign's tab under which an address belongs."""
    first, _, within, *_ = [*path.strip("/").split("/"), "", ""]
    section = within if first == "campaigns" else first
    return TABS.get(section, section)


@register.filter
def lines(text: object) -> list[str]:
    return str(text).splitlines()


@register.filter
def base64(data: bytes) -> str:
    return b64encode(data).decode()


@register.filter
def tags_of(options: Iterable[Option]) -> list[str]:
    return sorted({tag for option in options for tag in option.tags})


@register.filter
def url_of(urls: Mapping[str, str], option: Option) -> str:
    return urls.get(option.id, "") if urls else ""


@register.filter
def waited(since: datetime) -> str:
    minutes = int((timezone.now() - since).total_seconds() // 60)
    if minutes < 60:
        return f"{minutes} min" if minutes else "under a minute"
    return words.count(minutes // 60, "hour") if minutes < 48 * 60 else words.count(minutes // (24 * 60), "day")


@register.filter
def share_of(part: int, whole: int) -> str:
    """As a length in a picture."""
    return f"{part / whole:.2%}"


@register.simple_tag
def query(**values: object) -> str:
    """For a link to another page. `{% querystring %}` would carry this page's own query along."""
    return f"?{urlencode(values)}"


@register.simple_tag
def qr_code(url: str) -> SafeString:
    """Dark on white in both themes, which is what cameras expect. The address itself is not in the markup."""
    return mark_safe(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", dark="#1d2433", border=2))


@register.simple_tag
def unread_notices(user: User) -> int:
    return inbox.count_unread(user)
