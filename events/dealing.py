"""The event in the GM's hand. Nothing here reaches a player."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns import chance
from campaigns.access import require_gm
from campaigns.models import Membership
from characters import journal
from characters.crew.hands import Hands
from characters.crew.hands import fitting_decks as fitting_decks
from characters.dossier import Dossier
from characters.models import Character
from events import models
from rules.common import moments
from rules.common.asking import in_brief
from rules.notation.errors import RuleError
from rules.notation.words import count, percent
from rules.schema.events import Event


@dataclass(frozen=True)
class Card:
    deck: str
    event: Event
    dossier: Dossier
    hands: Hands | None = None

    @property
    def met_by(self) -> list[Character]:
        """The others for whom it would be a repeat."""
        return self.hands.met_by(self.event.title, but=self.dossier.character) if self.hands else []

    @property
    def summary(self) -> str:
        event, money = self.event, self.dossier.game.money
        choices = count(len(event.offered_choices), "choice") if event.choices else ""
        parts = [
            in_brief(event.effects, money, otherwise="", with_secrets=True),
            "Open" if event.open else "",
            choices,
            *self._checks(),
        ]
        return " · ".join(filter(None, parts)) or "Only the story"

    def _checks(self) -> Iterable[str]:
        dossier = self.dossier
        for check in self.event.checks:
            odds = dossier.odds_of(check)
            yield str(check) if odds is None else f"{check} ({percent(odds)})"


def card_in_hand(dossier: Dossier, hands: Hands | None = None) -> Card | None:
    hands = hands or Hands.at(dossier.character.campaign)
    held = hands.held_by(dossier)
    return Card(*held, dossier, hands) if held else None


def draw(gm: Membership, character: Character, version: int | None = None) -> Card:
    """Draws an event other than the one in hand."""
    require_gm(gm)
    with journal.playing(character, version) as dossier:
        hands = Hands.at(dossier.character.campaign)
        held = card_in_hand(dossier, hands)
        others = [deck.without(held.event) if held else deck for deck in fitting_decks(dossier)]
        fresh = moments.freshest([deck for deck in others if deck.events], hands.avoided(dossier))
        drawn = moments.draw(fresh, chance.dice())
        if drawn is None:
            raise RuleError("The decks hold no other event that fits. Write one, or skip.")
        card = Card(drawn[0].name, drawn[1], dossier, hands)
        facts = {"occasion": dossier.occasion_key, "deck": card.deck, "content": card.event.as_json()}
        models.Event.objects.update_or_create(character=character, defaults=facts)
        return card


def find_card(dossier: Dossier, deck: str, title: str) -> Card:
    for each in dossier.method.every_deck(dossier.setting.pack):
        for event in each.events if each.name == deck else ():
            if event.title == title:
                return Card(deck, event, dossier)
    raise RuleError("That event is no longer in the pack. Draw another.")
