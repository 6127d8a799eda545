"""Who knows whom, and who might. It reads only what every member may read, and leaves NPCs out."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

from campaigns.models import Membership
from characters.access import may_act, visible_connections
from characters.crew import connections
from characters.crew.calendar import Calendar, Stretch
from characters.dossier import Dossier
from characters.models import Character, Connection
from characters.party.roster import Party
from rules.notation.words import fold


@dataclass
class Crossing:
    """Two lives that touched."""

    character: Character
    other: Character
    stretches: list[Stretch] = field(default_factory=list)
    events: list[str] = field(default_factory=list)

    @property
    def reasons(self) -> list[str]:
        together = (f"{each.label}, {each.when}" for each in self.stretches)
        return [*together, *(f"Both met “{title}”" for title in self.events)]

    @property
    def event(self) -> str:
        return self.events[0] if self.events else ""

    def add(self, stretch: Stretch) -> None:
        """An overlap ends whenever a third comes or goes, but these two may have stayed."""
        if self.stretches and (self.stretches[-1].label, self.stretches[-1].until) == (stretch.label, stretch.since):
            stretch = replace(stretch, since=self.stretches.pop().since)
        self.stretches.append(stretch)

    def turned(self) -> "Crossing":
        return replace(self, character=self.other, other=self.character)


@dataclass(frozen=True)
class Ties:
    party: Party

    @property
    def viewer(self) -> Membership:
        return self.party.viewer

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.party)

    @cached_property
    def standing(self) -> list[Connection]:
        return list(visible_connections(self.viewer).standing())

    @property
    def bonds(self) -> list[Connection]:
        return [each for each in self.standing if each.is_accepted]

    @property
    def to_answer(self) -> list[Connection]:
        return [each for each in self.standing if each.is_pending and each.other.player_id == self.viewer.pk]

    @property
    def unanswered(self) -> list[Connection]:
        """Those that the viewer has asked for or, for a GM, that anyone has."""
        pending = (each for each in self.standing if each.is_pending and each.other.player_id != self.viewer.pk)
        return [each for each in pending if may_act(self.viewer, each.character)]

    @cached_property
    def crossings(self) -> list[Crossing]:
        """Those with the most in common first."""
        found: dict[tuple[Character, Character], Crossing] = {}
        for overlap in self.calendar.overlaps:
            for pair in combinations(overlap.characters, 2):
                found.setdefault(pair, Crossing(*pair)).add(overlap)
        met: dict[str, dict[Character, str]] = defaultdict(dict)
        for dossier in self.party.present:
            for title in dossier.state.events:
                met[fold(title)][dossier.character] = title
        for titles in met.values():
            for pair in combinations(titles, 2):
                found.setdefault(pair, Crossing(*pair)).events.append(titles[pair[0]])
        return sorted(found.values(), key=lambda each: -len(each.reasons))

    @cached_property
    def suggestions(self) -> list[Crossing]:
        """With the viewer's own character first in its pair."""
        pairs = (each for each in self.crossings if self._may_connect(each.character, each.other))
        return [each.turned() if each.other.player_id == self.viewer.pk else each for each in pairs]

    @property
    def own_suggestions(self) -> list[Crossing]:
        return [each for each in self.suggestions if each.character in self.askers]

    @cached_property
    def askers(self) -> list[Character]:
        """The viewer's characters that could make a connection now."""
        return [each.character for each in self.party.own if each.state.events and self.open_to(each.character)]

    def open_to(self, character: Character) -> list[Character]:
        return [other for other in self._with_room if self._may_connect(character, other)]

    def obstacle(self, dossier: Dossier) -> str:
        return connections.obstacle(dossier, self._bond_counts[dossier.character.pk])

    def _may_connect(self, one: Character, other: Character) -> bool:
        have_room = one in self._with_room and other in self._with_room
        return have_room and one.player_id != other.player_id and frozenset((one, other)) not in self._pairs

    @cached_property
    def _bond_counts(self) -> Counter[int]:
        return Counter(pk for each in self.bonds for pk in (each.character_id, each.other_id))

    @cached_property
    def _with_room(self) -> list[Character]:
        return [each.character for each in self.party.present if not self.obstacle(each)]

    @cached_property
    def _pairs(self) -> set[frozenset[Character]]:
        return {frozenset((each.character, each.other)) for each in self.standing}
