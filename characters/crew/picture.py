"""Where the crew stand in the picture of who knows whom: in a ring, with each name on its outer side."""

from dataclasses import dataclass
from functools import cached_property
from math import cos, pi, sin

from characters.crew.ties import Ties
from characters.models import Character

LEAST_RADIUS, RADIUS_FOR_EACH = 105, 18
MARGIN_ACROSS, MARGIN_DOWN = 65, 50
NAME_ABOVE, NAME_BELOW = -29, 39


@dataclass(frozen=True)
class Seat:
    character: Character
    x: int
    y: int

    @property
    def name_y(self) -> int:
        return self.y + (NAME_ABOVE if self.y < 0 else NAME_BELOW)


@dataclass(frozen=True)
class Picture:
    ties: Ties

    @cached_property
    def seats(self) -> dict[Character, Seat]:
        crew = [each.character for each in self.ties.party.present]
        radius, turn = max(LEAST_RADIUS, RADIUS_FOR_EACH * len(crew)), 2 * pi / max(len(crew), 1)
        # Half a turn puts two side by side at the top, so that a pair lies flat.
        angles = ((place - 0.5) * turn for place in range(len(crew)))
        places = ((round(radius * sin(angle)), round(-radius * cos(angle))) for angle in angles)
        return {who: Seat(who, *place) for who, place in zip(crew, places, strict=True)}

    @property
    def view_box(self) -> str:
        across = max(LEAST_RADIUS, *(abs(each.x) for each in self.seats.values())) + MARGIN_ACROSS
        heights = [each.y for each in self.seats.values()]
        return f"{-across} {min(heights) - MARGIN_DOWN} {2 * across} {max(heights) - min(heights) + 2 * MARGIN_DOWN}"

    @property
    def lines(self) -> list[tuple[str, Seat, Seat]]:
        """Bonds come last, and so lie on top."""
        pairs = [
            *(("crossing", each.character, each.other) for each in self.ties.crossings),
            *(("bond", each.character, each.other) for each in self.ties.bonds),
        ]
        seats = self.seats
        return [(kind, seats[one], seats[other]) for kind, one, other in pairs if one in seats and other in seats]
