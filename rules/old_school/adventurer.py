from dataclasses import dataclass

from rules.core.state import State
from rules.core.steps import Happening, Step
from rules.core.turn import Setting, Turn
from rules.schema.pack import Pack

LOW_BELOW = 6


@dataclass(frozen=True, kw_only=True)
class Adventurer(State):
    statistics: tuple[str, ...] = ()
    """The names that it was rolled with, in order, whatever the house rules say later."""
    listed: tuple[str, ...] = ()
    """What may still be re-rolled in this round."""

    @property
    def low(self) -> tuple[str, ...]:
        return tuple(name for name in self.statistics if self.attributes.get(name, LOW_BELOW) < LOW_BELOW)

    @property
    def can_adventure(self) -> bool:
        return len(self.low) <= 1


OldSetting = Setting[Pack]
OldTurn = Turn[Adventurer, Pack]
OldStep = Step[Adventurer, Pack]
OldHappening = Happening[Adventurer, Pack]
