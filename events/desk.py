"""All that waits for the GM, in the same few queries however large the table."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import QuerySet

from campaigns.caching import built_once
from campaigns.models import Membership
from campaigns.templatetags.chargen import waited
from characters.crew.hands import Hands
from characters.dossier import Dossier
from characters.models import Request
from characters.party.roster import Party
from events import threads
from events.dealing import Card, card_in_hand
from events.requests import entries
from rules.common.costs import SpeApproval
from rules.common.moments import Moment
from rules.common.scenes import EventOpen
from rules.core.prompts import Detail
from rules.core.proposals import EntryKind
from rules.schema.events import Event

UNPAUSED = "unpaused"


@dataclass(frozen=True)
class Waiting:
    """One item on the desk."""

    kind: str
    dossier: Dossier
    since: datetime
    request: Request | None = None
    entry: EntryKind | None = None
    """What kind of thing is proposed for the pack."""
    hands: Hands | None = None

    @cached_property
    def card(self) -> Card | None:
        if self.request is None:
            return card_in_hand(self.dossier, self.hands)
        is_event = self.request.kind == Request.Kind.EVENT
        return Card("Proposed", Event.model_validate(self.request.content), self.dossier) if is_event else None

    @cached_property
    def fingerprint(self) -> str:
        """Differs whenever the character or the card in hand does."""
        card = self.card
        return repr((self.dossier.fingerprint, card and (card.deck, card.event.model_dump_json(), card.met_by)))

    @property
    def partial(self) -> str:
        if self.request and self.request.currency:
            return "request_spend"
        if self.kind in (Moment.name, UNPAUSED):
            return "occasion"
        return "request_entry" if self.entry else self.kind

    @property
    def held(self) -> int:
        """What the player has of the currency that they ask to spend."""
        return self.dossier.balance(self.request.currency, self.dossier.character.player_id) if self.request else 0

    @property
    def left(self) -> int:
        return self.held - (self.request.amount if self.request else 0)

    @property
    def details(self) -> list[Detail]:
        return self.entry.details(self.request.content) if self.entry and self.request else []


@dataclass(frozen=True)
class Inbox:
    dossiers: list[Dossier]
    hands: Hands | None = None
    """Without them, each card looks the table up for itself."""

    def _item(self, kind: str, dossier: Dossier) -> Waiting:
        return Waiting(kind, dossier, dossier.character.moved_at, hands=self.hands)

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
        pending = _pending(self.dossiers[0].character.campaign_id) if by_id else ()
        return [_request_item(each, by_id[each.character_id]) for each in pending if each.character_id in by_id]

    @cached_property
    def unpaused(self) -> list[Waiting]:
        """Each character's latest application, until its next GM moment."""
        drafts = (each for each in self.dossiers if each.character.status == "draft" and not each.waits_for_gm)
        return [self._item(UNPAUSED, each) for each in drafts if each.state.unpaused]

    @cached_property
    def scenes(self) -> list[Waiting]:
        """Open events in which the player has the word."""
        under_way = (each for each in self.dossiers if each.waits_for_player and each.in_open_event)
        return [self._item(EventOpen.name, each) for each in under_way]

    @property
    def decisions(self) -> list[Waiting]:
        """Without the scenes and reviews, which a character's own page shows in full."""
        return [item for item in self.waiting if item.request or item.kind == Moment.name]

    @property
    def moments(self) -> int:
        return sum(item.kind == Moment.name for item in self.waiting)


@built_once
def _pending(campaign_id: int) -> QuerySet[Request]:
    return Request.objects.filter(character__campaign=campaign_id, status=Request.Status.PENDING)


def _request_item(request: Request, dossier: Dossier) -> Waiting:
    entry = entries.kind_named(dossier.character, request.kind)
    return Waiting(f"request_{request.kind}", dossier, request.created_at, request, entry)


@dataclass(frozen=True)
class Desk:
    viewer: Membership
    only: tuple[int, ...] = ()
    """The characters to read, if not all are wanted."""

    @cached_property
    def party(self) -> Party:
        return Party(self.viewer, related=("drawn_event",), only=self.only)

    @cached_property
    def inbox(self) -> Inbox:
        return Inbox(self.party.present + self.party.npcs, Hands(self.party.dossiers))

    @cached_property
    def unread(self) -> list[tuple[Dossier, threads.Unread]]:
        by_id = {each.character.pk: each for each in self.party.present + self.party.npcs}
        return [(by_id[each.character_id], each) for each in threads.unread(self.viewer) if each.character_id in by_id]

    @cached_property
    def levels(self) -> list[Dossier]:
        return [dossier for dossier in self.party.present if dossier.level_earned]

    @cached_property
    def _items(self) -> list[Waiting]:
        return [*self.inbox.waiting, *self.inbox.scenes, *self.inbox.unpaused]

    @cached_property
    def _listed(self) -> set[int]:
        return {each.character.pk for each in (*(item.dossier for item in self._items), *self.levels)}

    @property
    def edition(self) -> str:
        """Under this its lists are kept."""
        waits = [waited(item.since) for item in self._items]
        return f"{self.viewer.campaign.edition} {waits} {[self.share_of(each) for each in self.party.present]}"

    def share_of(self, dossier: Dossier) -> object:
        """All that the desk shows of a character outside its row. The events that it has met decide others' cards."""
        character = dossier.character
        return character.name, dossier.state.events, character.pk in self._listed and dossier.fingerprint

    @property
    def is_your_turn(self) -> bool:
        return bool(self.unread or self.party.your_turn or (self.viewer.is_gm and self.inbox.waiting))
