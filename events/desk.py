"""All that waits for the GM, in the same few queries however large the table."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from campaigns.models import Webhook
from campaigns.notices import discord
from characters.dossier import Dossier
from characters.models import Request
from characters.party import Party
from events import entries, threads
from events.dealing import Card, cards_in_hand
from rules.costs import SpeApproval
from rules.entries import EntryKind
from rules.events import Event
from rules.moments import Moment
from rules.prompts import Detail


@dataclass(frozen=True)
class Waiting:
    """One item on the desk."""

    kind: str
    dossier: Dossier
    since: datetime
    card: Card | None = None
    request: Request | None = None
    entry: EntryKind | None = None
    """What kind of thing is proposed for the pack."""

    @property
    def partial(self) -> str:
        if self.request and self.request.currency:
            return "request_spend"
        return "request_entry" if self.entry else self.kind

    @property
    def held(self) -> int:
        """What the player has of the currency that they ask to spend."""
        return self.dossier.balances.of(self.request.currency, self.dossier.character.player_id) if self.request else 0

    @property
    def left(self) -> int:
        return self.held - (self.request.amount if self.request else 0)

    @property
    def details(self) -> list[Detail]:
        return self.entry.details(self.request.content) if self.entry and self.request else []


@dataclass(frozen=True)
class Inbox:
    dossiers: list[Dossier]

    @cached_property
    def _cards(self) -> dict[int, Card | None]:
        return cards_in_hand(self.dossiers)

    def _item(self, kind: str, dossier: Dossier) -> Waiting:
        return Waiting(kind, dossier, dossier.character.moved_at, self._cards.get(dossier.character.pk))

    @cached_property
    def waiting(self) -> list[Waiting]:
        """Longest wait first."""
        # One that waits to be paid for is listed by its request.
        waiting = (
            each for each in self.dossiers if each.waits_for_gm and not isinstance(each.state.front, SpeApproval)
        )
        held_up = [self._item(each.state.queue[0].name, each) for each in waiting]
        return sorted([*held_up, *self._requests()], key=lambda item: item.since)

    def _requests(self) -> list[Waiting]:
        by_id = {each.character.pk: each for each in self.dossiers}
        pending = Request.objects.filter(character__in=list(by_id), status=Request.Status.PENDING)
        return [_request_item(request, by_id[request.character_id]) for request in pending]

    @cached_property
    def unpaused(self) -> list[Waiting]:
        """Each character's latest application, until its next GM moment."""
        drafts = (each for each in self.dossiers if each.state.status == "draft" and not each.waits_for_gm)
        return [self._item("unpaused", each) for each in drafts if each.state.unpaused]

    @property
    def decisions(self) -> list[Waiting]:
        """Without the scenes and reviews, which a character's own page shows in full."""
        return [item for item in self.waiting if item.request or item.kind == Moment.name]

    @property
    def moments(self) -> int:
        return sum(item.kind == Moment.name for item in self.waiting)


def _request_item(request: Request, dossier: Dossier) -> Waiting:
    entry = entries.kind_named(dossier.character, request.kind)
    if entry or request.currency:
        return Waiting(f"request_{request.kind}", dossier, request.created_at, request=request, entry=entry)
    card = Card("Proposed", Event.model_validate(request.content), dossier)
    return Waiting(f"request_{request.kind}", dossier, request.created_at, card, request)


@dataclass(frozen=True)
class Desk:
    party: Party

    @cached_property
    def inbox(self) -> Inbox:
        return Inbox(self.party.present + self.party.npcs)

    @cached_property
    def unread(self) -> list[tuple[Dossier, threads.Unread]]:
        by_id = {each.character.pk: each for each in self.party.present + self.party.npcs}
        return [
            (by_id[each.character_id], each) for each in threads.unread(self.party.viewer) if each.character_id in by_id
        ]

    @property
    def is_your_turn(self) -> bool:
        viewer = self.party.viewer
        return bool(self.unread or self.party.your_turn or (viewer.is_gm and self.inbox.waiting))

    @cached_property
    def webhook(self) -> Webhook | None:
        return discord.webhook_of(self.party.viewer.campaign_id)
