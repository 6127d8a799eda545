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
        event = draw(turn.setting.method.decks(turn.state, turn.setting), turn.dice)
        turn.pop()
        if event:
            scenes.play(turn, event)

    def prompt(self, state: State, setting: AnySetting) -> WaitPrompt:
        return WaitPrompt(
            step=self.name,
            title="The GM has the next word",
            lede=f"{setting.who} {self.occasion}. The GM may deal an event now, or let the years go quietly by.",
        )


def draw(decks: list[Deck], dice: Dice) -> Event | None:
    events = [event for deck in decks for event in deck.events]
    return dice.draw(events) if events else None
