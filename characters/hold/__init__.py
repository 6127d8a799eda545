"""The ship, or whatever else the party shares, and its hold."""

from hashlib import blake2b
from typing import Any

from django.db.models import QuerySet

from campaigns.access import require_gm
from campaigns.locking import announce, changing
from campaigns.models import Campaign, Membership
from campaigns.notices import topics
from characters.access import visible
from characters.models import Hold, Transfer
from characters.sheet import portraits
from rules.common.belongings import Belongings, Parcel
from rules.common.upkeep import KEEPING
from rules.core.moves import Order
from rules.notation.errors import RuleError
from rules.notation.words import quoted

THE_HOLD = "the hold"
PICTURE = (1200, 600)
LATEST = 10


def of(campaign: Campaign) -> Hold:
    """Without its picture. A campaign has an empty hold before it has a row for one."""
    return Hold.objects.defer("jpeg").filter(campaign=campaign).first() or Hold(campaign=campaign)


def picture_of(campaign: Campaign) -> bytes:
    return bytes(Hold.objects.filter(campaign=campaign).values_list("jpeg", flat=True).first() or b"")


def latest(viewer: Membership) -> QuerySet[Transfer]:
    """What characters have given to the hold or taken from it."""
    halves = Transfer.objects.filter(step__character__in=visible(viewer), other=None)
    with_whose = halves.select_related("step__character__campaign", "step__character__player__user")
    return with_whose.defer("step__state_before", "step__character__state").order_by("-id")[:LATEST]


def edit(gm: Membership, **facts: Any) -> Hold:
    with changing(require_gm(gm).campaign_id) as campaign:
        hold = of(campaign)
        for name, value in facts.items():
            setattr(hold, name, value)
        hold.save()
        return hold


def put_picture(gm: Membership, upload: bytes) -> Hold:
    require_gm(gm)
    jpeg, key = drawn(upload)
    return edit(gm, jpeg=jpeg, picture_key=key)


def drawn(upload: bytes) -> tuple[bytes, str]:
    """The picture as it is kept, and its key."""
    jpeg = portraits.redrawn(upload, PICTURE)
    return jpeg, blake2b(jpeg, digest_size=8).hexdigest()


def remove_picture(gm: Membership) -> Hold:
    return edit(gm, jpeg=b"", picture_key="")


def stock(gm: Membership, action: str, order: Order) -> str:
    """Adds to what is there or takes from it, so it undoes nothing that a player did in the same moment."""
    with changing(require_gm(gm).campaign_id) as campaign:
        keep = next((each for each in KEEPING if each.name == action), None)
        if keep is None:
            raise RuleError(f"The hold has no {quoted(action)}. Choose add_gear, remove_gear, earn or pay.")
        parcel = keep.parcel(order)
        move(campaign, parcel, keep.sign)
        return f"{keep.verb} {parcel.in_words(campaign.house_rules.money)}."


def move(campaign: Campaign, parcel: Parcel, sign: int) -> None:
    """Into the hold or, with a sign under 0, out of it. It runs inside a service's transaction."""
    announce(campaign.pk, topics.HOLD)
    hold = of(campaign)
    before = Belongings(THE_HOLD.capitalize(), campaign.house_rules.money, tuple(hold.gear), hold.credits)
    after = before.plus(parcel) if sign > 0 else before.minus(parcel)
    hold.gear, hold.credits = list(after.gear), after.credits
    hold.save()
