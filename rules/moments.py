"""GM moments: where the GM may deal an event into a life."""

from dataclasses import dataclass
from typing import Any

from rules import scenes
from rules.dice.rolls import Dice
from rules.events import Deck, Event, When
from rules.prompts import WaitPrompt
from rules.state import State
from rules.steps import Wait
from rules.turn import AnySetting, AnyTurn

OCCASIONS = {"accepted": "was accepted: {place}", "refused": "was refused: {place}", "term": "finished a term: {place}"}


@dataclass(frozen=True)
class Moment(Wait[Any, Any]):
    name = "gm_moment"
    doing = "Needs an event"
    when: When
    place: str
    assignment: str = ""

    @property
    def occasion(self) -> str:
        return OCCASIONS[self.when].format(place=self.place)

    def is_asked(self, state: State, setting: AnySetting) -> bool:
        return setting.rules.gm_moments == "pause" or (setting.rules.gm_moments == "terms" and self.when == "term")

    def happen(self, turn: AnyTurn) -> None:
        if turn.setting.rules.gm_moments != "auto":
            return
        # The decks that fit are found from the moment at the front of the queue.
        turn.then(self)
        drawn = draw(turn.setting.method.decks(turn.state, turn.setting), turn.dice)
        turn.pop()
        if drawn:
            scenes.play(turn, drawn[1])

    def prompt(self, state: State, setting: AnySetting) -> WaitPrompt:
        return WaitPrompt(
            step=self.name,
            title="The GM has the next word",
            lede=f"{setting.who} {self.occasion}. The GM may deal an event now, or let the years go quietly by.",
        )


def draw(decks: list[Deck], dice: Dice) -> tuple[Deck, Event] | None:
    """First a deck and then its event, so that the large life deck does not drown a career's own."""
    if not decks:
        return None
    deck = dice.draw(decks)
    return deck, dice.draw(deck.events)
