from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from rules.core.state import State
from rules.core.steps import Happening, Step
from rules.core.turn import Setting, Turn
from rules.old_school.pack import LOW_BELOW as LOW_BELOW
from rules.old_school.pack import OldSchoolGame
from rules.schema.game import Game
from rules.schema.pack import Pack


@dataclass(frozen=True, kw_only=True)
class Adventurer(State):
    game_type = OldSchoolGame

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

    def playing(self, game: Game, kept: str, scores: Mapping[str, int]) -> Self:
        """It keeps the statistics that it was rolled with, unless a pack has named others."""
        if self.statistics and "attributes" not in game.written | self.own_game.written:
            return self.changed({"game": kept})
        moved = super().playing(game, kept, scores)
        return moved.changed({"statistics": game.names, "listed": tuple(n for n in self.listed if n in game.names)})


OldSetting = Setting[Pack]
OldTurn = Turn[Adventurer, Pack]
OldStep = Step[Adventurer, Pack]
OldHappening = Happening[Adventurer, Pack]
