"""What the whole table has met or has ready, so that a draw brings something new. Only for GMs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from django.utils.crypto import salted_hmac

from campaigns.models import Campaign
from characters.dossier import Dossier
from characters.models import Character
from rules.common import moments
from rules.notation.words import fold
from rules.schema.events import Deck, Event

Held = tuple[str, Event]
"""An event, after the name of its deck."""


def fitting_decks(dossier: Dossier) -> list[Deck]:
    return dossier.method.decks(dossier.state, dossier.occasion, dossier.setting)


@dataclass(frozen=True)
class Hands:
    everyone: Sequence[Dossier]

    @classmethod
    def at(cls, campaign: Campaign) -> "Hands":
        characters = campaign.characters.filter(is_npc=False).exclude(status="rejected")
        return cls(Dossier.open_all(characters.select_related("player__user", "drawn_event")))

    def held_by(self, dossier: Dossier) -> Held | None:
        """The event that the GM drew last for this occasion or, before any draw, one that is ready."""
        return self._held.get(dossier.character.pk) or _drawn(dossier) or _ready(dossier, self.avoided(dossier))

    def met_by(self, title: str, *, but: Character) -> list[Character]:
        return [each for each in self._met.get(fold(title), ()) if each != but]

    def avoided(self, dossier: Dossier) -> list[set[str]]:
        return self._avoided({pk: card for pk, card in self._held.items() if pk != dossier.character.pk})

    def _avoided(self, held: dict[int, Held]) -> list[set[str]]:
        """If it must be a repeat, one that was met is better than two of a kind on the desk."""
        ready = self._prepared | {fold(event.title) for _, event in held.values()}
        return [ready | set(self._met), ready]

    @cached_property
    def _counted(self) -> list[Dossier]:
        return [each for each in self.everyone if not each.character.is_npc and each.character.status != "rejected"]

    @cached_property
    def _on_the_desk(self) -> list[Dossier]:
        return [each for each in self._counted if not (each.character.is_gone or each.character.player.removed_at)]

    @cached_property
    def _met(self) -> dict[str, list[Character]]:
        met: dict[str, list[Character]] = {}
        for dossier in self._counted:
            for title in set(map(fold, dossier.state.events)):
                met.setdefault(title, []).append(dossier.character)
        return met

    @cached_property
    def _prepared(self) -> set[str]:
        return {fold(event["title"]) for each in self._on_the_desk for event in each.character.prepared}

    @cached_property
    def _held(self) -> dict[int, Held]:
        held = {each.character.pk: drawn for each in self._on_the_desk if (drawn := _drawn(each))}
        # The longest wait is served first, so that a newcomer never takes a card that the GM is reading.
        for dossier in sorted(self._on_the_desk, key=lambda each: (not each.waits_for_gm, each.character.moved_at)):
            if dossier.occasion and dossier.character.pk not in held and (card := _ready(dossier, self._avoided(held))):
                held[dossier.character.pk] = card
        return held


def _drawn(dossier: Dossier) -> Held | None:
    drawn = getattr(dossier.character, "drawn_event", None)
    is_current = drawn and drawn.occasion == dossier.occasion_key
    return (drawn.deck, Event.model_validate(drawn.content)) if drawn and is_current else None


def _ready(dossier: Dossier, avoided: Sequence[set[str]]) -> Held | None:
    """Seeded by the server's secret, so that looking writes nothing and every GM sees the same event.

    Each deck and event has a lot of its own, so the card stays while others leave the decks.
    """
    if not (dossier.occasion and (decks := moments.freshest(dossier.once(fitting_decks), avoided))):
        return None
    seed = salted_hmac(__name__, f"{dossier.character.pk} {dossier.occasion_key}").digest()

    def lot(name: str) -> bytes:
        return blake2b(name.encode(), key=seed, digest_size=8).digest()

    deck = min(decks, key=lambda each: lot(each.name))
    return deck.name, min(deck.events, key=lambda each: lot(each.title))
