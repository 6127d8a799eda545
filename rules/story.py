"""Retells the journal as a life story, entry by entry."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rules.journal import Line, LineKind

TOLD_AS_PROSE = ("narration", "outcome")


@dataclass
class Episode:
    kind: LineKind
    age: int | None
    headline: str
    prose: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    retelling: str = ""
    companions: Sequence[str] = ()


def life_story(lines: Iterable[Line]) -> list[Episode]:
    episodes: list[Episode] = []
    # By source and not by order, because the GM may interrupt a term with an event.
    latest: dict[str, Episode] = {}
    for line in lines:
        if line.kind in ("change", "check", *TOLD_AS_PROSE):
            if episode := latest.get(line.source):
                _part(episode, line).append(line.text)
        elif line.kind not in ("remark", "no_change"):
            latest[line.source] = Episode(line.kind, line.age, line.text)
            episodes.append(latest[line.source])
    return episodes


def _part(episode: Episode, line: Line) -> list[str]:
    if line.kind in TOLD_AS_PROSE:
        return episode.prose
    return episode.checks if line.kind == "check" else episode.changes
