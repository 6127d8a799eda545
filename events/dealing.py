"""The event in the GM's hand. Nothing here reaches a player."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from django.utils.crypto import salted_hmac

from campaigns import chance
from campaigns.access import require_gm
from campaigns.models import Membership
from characters import journal
from characters.dossier import Dossier
from characters.models import Character
from events import models
from rules.common import moments
from rules.common.asking import in_brief
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.notation.words import count, percent
from rules.schema.events import Deck, Event


@dataclass(frozen=True)
class Card:
    deck: str
    event: Event
    dossier: Dossier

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


def fitting_decks(dossier: Dossier) -> list[Deck]:
    return dossier.method.decks(dossier.state, dossier.occasion, dossier.setting)


def card_in_hand(dossier: Dossier) -> Card | None:
    """The event that the GM drew last for this occasion or, before any draw, one that is ready."""
    drawn = getattr(dossier.character, "drawn_event", None)
    if drawn and drawn.occasion == dossier.occasion_key:
        return Card(drawn.deck, Event.model_validate(drawn.content), dossier)
    if dossier.occasion is None:
        return None
    # Seeded by the server's secret, so that looking writes nothing and every GM sees the same event.
    seed = salted_hmac(__name__, f"{dossier.character.pk} {dossier.occasion_key}").digest()
    return _draw(dossier, fitting_decks(dossier), Dice(Random(seed).randrange))


def _draw(dossier: Dossier, decks: list[Deck], dice: Dice) -> Card | None:
    drawn = moments.draw(decks, dice)
    return Card(drawn[0].name, drawn[1], dossier) if drawn else None


def draw(gm: Membership, character: Character, version: int | None = None) -> Card:
    """Draws an event other than the one in hand."""
    require_gm(gm)
    with journal.locked(character, version) as dossier:
        held = card_in_hand(dossier)
        others = [deck.without(held.event) if held else deck for deck in fitting_decks(dossier)]
        card = _draw(dossier, [deck for deck in others if deck.events], chance.dice())
        if card is None:
            raise RuleError("The decks hold no other event that fits. Write one, or skip.")
        facts = {"occasion": dossier.occasion_key, "deck": card.deck, "content": card.event.as_json()}
        models.Event.objects.update_or_create(character=character, defaults=facts)
        return card


def find_card(dossier: Dossier, deck: str, title: str) -> Card:
    for each in dossier.method.every_deck(dossier.setting.pack):
        for event in each.events if each.name == deck else ():
            if event.title == title:
                return Card(deck, event, dossier)
    raise RuleError("That event is no longer in the pack. Draw another.")
