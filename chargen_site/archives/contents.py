"""Which rows belong to a campaign, and which of them its file carries. A test holds this to the models."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from django.db.models import Field, Model, QuerySet

from campaigns import models as campaigns
from characters import models as characters
from events import models as events
from packs import models as packs
from points import models as points
from rules.core.journal import Line, Throw
from rules.house_rules import HouseRules
from rules.schema.content import Text
from rules.schema.events import Event

STATE = Annotated[dict[str, Any], "state"]
"""A snapshot. Whatever it has under the key `revision` is the id of a pack."""
UNCHECKED = dict[str, Any]
"""Its shape depends on other rows, so `proving.py` checks it."""


@dataclass(frozen=True, eq=False)
class Table:
    model: type[Model]
    way: str | Callable[[int], QuerySet[Any]]
    """The look-up that leads from a row to its campaign."""
    plain: str = ""
    """The fields that are carried, beside the id and those in `json`."""
    json: Mapping[str, Any] = field(default_factory=dict)
    """Each JSON field that is carried, with its shape."""
    left_out: str = ""

    @property
    def label(self) -> str:
        return self.model._meta.label_lower

    @cached_property
    def fields(self) -> "dict[str, Field[Any, Any]]":
        known = {each.name: each for each in self.model._meta.fields}
        return {name: known[name] for name in ("id", *self.plain.split(), *self.json)}

    def rows(self, campaign_id: int) -> QuerySet[Any]:
        belongs = {self.way: campaign_id} if isinstance(self.way, str) else {"pk__in": self.way(campaign_id)}
        return self.model._base_manager.filter(**belongs).order_by("pk")


def _luck_in(campaign_id: int) -> QuerySet[Any]:
    return points.Attendance.objects.filter(game__campaign=campaign_id).values("luck")


# A row points only at the tables above its own, or at an earlier row of its own.
CARRIED = (
    Table(
        campaigns.Campaign,
        "pk",
        "name time_zone created_at",
        {"chosen_rules": HouseRules},
        left_out="changes edition archived_at",
    ),
    Table(
        campaigns.Membership,
        "campaign",
        "campaign name role joined_at removed_at free_roll playing_since earlier_levels",
        left_out="user",
    ),
    Table(packs.Pack, "campaign", "campaign method is_current author note created_at", {"content": UNCHECKED}),
    Table(packs.Career, "pack__campaign", "pack position name", {"content": UNCHECKED}),
    Table(packs.Page, "campaign", "campaign position title text"),
    Table(
        characters.Character,
        "campaign",
        """campaign player method is_counted version status awaits moved_at appetite has_automatic_events
        is_entered is_npc is_hidden is_imported mentor is_off_stage xp_target bonus_at benefits shared_until_a_death
        name private_notes created_at""",
        {"state": STATE, "prepared": list[Event], "texts": dict[str, Text], "texts_at_return": dict[str, Text]},
    ),
    Table(characters.Portrait, "character__campaign", "character jpeg"),
    Table(
        characters.Step,
        "character__campaign",
        """character number name actor former_actor by_gm shared_as was_prepared is_open_to_table is_final undone
        created_at""",
        {"line_data": list[Line], "throw_data": list[Throw], "event": Event, "state_before": STATE},
    ),
    Table(characters.Term, "step__character__campaign", "step kind label age years"),
    Table(characters.Transfer, "step__character__campaign", "step other name amount"),
    Table(characters.Connection, "character__campaign", "character other event years_before text status"),
    Table(characters.Connection.gains.through, "connection__character__campaign", "connection step"),
    Table(characters.Hold, "campaign", "campaign name text credits jpeg", {"gear": list[Text]}, left_out="picture_key"),
    Table(
        campaigns.LedgerEntry,
        "campaign",
        "campaign player character currency amount position balance reason date cause reverses actor created_at",
        left_out="account",
    ),
    Table(
        characters.Request,
        "character__campaign",
        "character kind status text note currency amount entry step protege decided_at_version decided_by created_at",
        {"content": UNCHECKED},
    ),
    Table(points.LedgerImport, "campaign", "campaign name date rows first_entry last_entry is_undone"),
    Table(points.Price, "campaign", "campaign name currency amount buys", {"effects": list[Text]}),
    Table(points.Game, "campaign", "campaign date"),
    Table(points.Game.awards.through, "game__campaign", "game ledgerentry"),
    Table(points.Luck, _luck_in, "left"),
    Table(points.Attendance, "game__campaign", "game character luck is_present"),
    Table(points.Claim, "attendance__game__campaign", "attendance entry face is_typed luck_spent"),
    Table(events.Event, "character__campaign", "character occasion deck", {"content": Event}),
    Table(events.Message, "step__character__campaign", "step author by_gm guest text created_at"),
    Table(events.Bookmark, "reader__campaign", "reader step last_read"),
    Table(events.GmNote, "campaign", "campaign character text"),
    Table(events.UsedLine, "character__campaign", "character key"),
)

STAYING = (
    # These open a door to whoever holds them.
    Table(campaigns.Invite, "campaign"),
    Table(campaigns.Webhook, "campaign"),
    Table(characters.ShareLink, "character__campaign"),
    # A notice is one person's news, and a simulation can be run again.
    Table(campaigns.Notice, "seat__campaign"),
    Table(packs.Simulation, "campaign"),
)

OF_NO_CAMPAIGN = (campaigns.User, campaigns.ApiToken, campaigns.OneTimeLink, campaigns.StoredReply, campaigns.Job)
