"""GM moments: where the GM may deal an event into a life."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.common import scenes
from rules.core.prompts import WaitPrompt
from rules.core.state import Occasion, State
from rules.core.steps import Wait
from rules.core.turn import AnySetting, AnyTurn
from rules.core.values import Values
from rules.notation.rolls import Dice
from rules.notation.words import fold
from rules.schema.events import Deck, Event


@dataclass(frozen=True)
class Moment(Wait[Any, Any]):
    name = "gm_moment"
    doing = "Needs an event"
    occasion: Occasion
    is_reopened: bool = False
    """The GM took its event back. A prepared one then waits for the next moment, or it would be played at once."""

    def is_asked(self, state: State, setting: AnySetting) -> bool:
        waits = setting.rules.gm_moments
        return not self._prepared(setting) and (waits == "pause" or (waits == "terms" and self.occasion.when == "term"))

    def stands_alone(self, state: State, setting: AnySetting) -> bool:
        return bool(self._prepared(setting) or self._automatic_decks(state, setting))

    def happen(self, turn: AnyTurn) -> None:
        if prepared := self._prepared(turn.setting):
            scenes.play(turn, prepared)
        elif drawn := draw(
            freshest(self._automatic_decks(turn.state, turn.setting), turn.setting.avoided()), turn.dice
        ):
            scenes.play(turn, drawn[1])
        else:
            turn.change(unpaused=self.occasion if turn.setting.rules.gm_moments == "terms" else None)

    def prompt(self, state: State, setting: AnySetting) -> WaitPrompt:
        return WaitPrompt(
            step=self.name,
            title="The GM has the next word",
            lede=f"{setting.who} {self.occasion}. The GM may deal an event now, or let the years go quietly by.",
        )

    def _prepared(self, setting: AnySetting) -> Event | None:
        return None if self.is_reopened else setting.prepared

    def _automatic_decks(self, state: State, setting: AnySetting) -> list[Deck]:
        """With no open events, since no GM is there to close one."""
        decks = setting.method.decks(state, self.occasion, setting) if setting.rules.gm_moments == "auto" else []
        return decks if setting.closes_scenes else [left for deck in decks if (left := deck.without_open_events).events]


def occasion_at_hand(state: State) -> Occasion | None:
    return state.front.occasion if isinstance(state.front, Moment) else state.unpaused


def draw(decks: list[Deck], dice: Dice) -> tuple[Deck, Event] | None:
    """First a deck and then its event, so that the large life deck does not drown a career's own."""
    if not decks:
        return None
    deck = dice.draw(decks)
    return deck, dice.draw(deck.events)


def freshest(decks: list[Deck], avoided: Sequence[set[str]]) -> list[Deck]:
    """Without the first of these sets of folded titles that leaves something to draw."""
    for titles in avoided:
        if fresh := [left for deck in decks if (left := deck.unmet(titles)).events]:
            return fresh
    return decks


def still_to_meet(decks: Sequence[Deck], state: State, setting: AnySetting) -> list[Deck]:
    """Without the events that the character has met, or whose `requires` fails."""
    met = set(map(fold, state.events))
    left = [
        deck.unmet(met).where(Values(state, setting).holds) if deck.has_requirements else deck.unmet(met)
        for deck in decks
    ]
    return [deck for deck in left if deck.events]
