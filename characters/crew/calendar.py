"""The party's one calendar. The adventure starts in the same year for all, so it counts the years before that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil

from characters.models import Character
from characters.party.roster import Party
from characters.sheet.timeline import Timeline
from rules.notation.words import count

PLACES = ("school", "career")
TICKS = 4


@dataclass(frozen=True)
class Stretch:
    kind: str
    label: str
    since: int
    until: int
    """Both count the years before the adventure, so `since` is the greater."""

    @property
    def name(self) -> str:
        wordings = {"failed": "Turned down by {}", "left": "Still to live"}
        return wordings.get(self.kind, "{}").format(self.label)

    @property
    def years(self) -> int:
        return self.since - self.until

    @property
    def when(self) -> str:
        if self.until:
            return f"{self.since} to {count(self.until, 'year')} before the adventure"
        return f"in the last {count(self.since, 'year') if self.since > 1 else 'year'} before the adventure"


@dataclass(frozen=True)
class Overlap(Stretch):
    """Years in which the same people were in one career or school."""

    characters: tuple[Character, ...]


@dataclass(frozen=True)
class Track:
    character: Character
    stretches: Sequence[Stretch]
    is_settled: bool
    """Until a life's end is chosen, its place in the calendar may still move."""


@dataclass(frozen=True)
class Calendar:
    party: Party

    @cached_property
    def tracks(self) -> list[Track]:
        lives = ((row.dossier.character, row.timeline) for row in self.party.rows)
        return [Track(who, list(_stretches(life)), not life.years.is_open_ended) for who, life in lives if life]

    @cached_property
    def overlaps(self) -> list[Overlap]:
        there: dict[tuple[str, str], dict[int, list[Character]]] = defaultdict(lambda: defaultdict(list))
        for track in self.tracks:
            for each in track.stretches if track.is_settled else ():
                for year in range(each.since, each.until, -1) if each.kind in PLACES else ():
                    there[each.kind, each.label][year].append(track.character)
        found = (overlap for place, years in there.items() for overlap in _overlaps(*place, years))
        return sorted(found, key=lambda each: -each.since)

    @property
    def rows(self) -> list[tuple[Track, list[Overlap]]]:
        return [
            (track, [each for each in self.overlaps if track.character in each.characters]) for track in self.tracks
        ]

    @cached_property
    def length(self) -> int:
        """Rounded up, so that the ticks fall on whole years."""
        longest = max((each.since for track in self.tracks for each in track.stretches), default=1)
        return ceil(longest / TICKS) * TICKS

    @property
    def ticks(self) -> range:
        return range(self.length, -1, -self.length // TICKS)


def _stretches(life: Timeline) -> Iterator[Stretch]:
    """Terms that follow each other in one place are one stretch."""
    for (kind, label), run in groupby(life.bars, key=lambda bar: (bar.kind, bar.label)):
        bars = list(run)
        yield Stretch(kind, label, life.years.last - bars[0].age, life.years.last - bars[-1].until)


def _overlaps(kind: str, label: str, there: dict[int, list[Character]]) -> Iterator[Overlap]:
    for together, run in groupby(range(max(there), 0, -1), key=lambda year: tuple(there.get(year, ()))):
        if len(together) > 1:
            years = list(run)
            yield Overlap(kind, label, years[0], years[-1] - 1, together)
