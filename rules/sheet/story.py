"""Retells the journal as a life story, entry by entry."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rules.core.journal import Line, LineKind
from rules.notation.words import listing, spelt
from rules.sheet.old_lines import with_facts

TOLD_AS_PROSE = ("narration", "outcome")
TITLED = ("event", "ruling", "chapter", "question")
ORDINALS = {2: "a second", 3: "a third", 4: "a fourth", 5: "a fifth"}


@dataclass
class Episode:
    kind: LineKind
    age: int | None
    headline: str
    source: str = ""
    opening: str = ""
    """The headline as a sentence. An event has none, as it comes with words of its own."""
    prose: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    subjects: list[str] = field(default_factory=list)
    retelling: str = ""
    companions: Sequence[str] = ()
    about: str = ""
    years: int = 0
    """These two are those of the line that opens it."""
    rank: str = ""
    """The last that was reached in it."""

    @property
    def title(self) -> str:
        return "" if self.opening else self.headline

    @property
    def paragraphs(self) -> list[str]:
        if self.opening:
            return [" ".join([self.opening, *self.prose, *([f"Rose to {self.rank}."] if self.rank else [])])]
        company = [f"With {listing(self.companions)}."] if self.companions else []
        return [*([self.retelling] if self.retelling else self.prose), *company]


def life_story(lines: Iterable[Line]) -> list[Episode]:
    episodes: list[Episode] = []
    # By source and not by order, because the GM may interrupt a term with an event.
    latest: dict[str, Episode] = {}
    for line in map(with_facts, lines):
        if line.kind in ("change", "check", *TOLD_AS_PROSE):
            if episode := latest.get(line.source):
                _part(episode, line).append(line.text)
                episode.subjects += filter(None, [line.subject])
                episode.rank = line.about or episode.rank
        elif line.kind not in ("remark", "no_change", "bookkeeping"):
            latest[line.source] = Episode(
                line.kind, line.age, line.text, line.source, about=line.about, years=line.years
            )
            episodes.append(latest[line.source])
    years = [episode for episode in episodes if episode.kind not in TITLED]
    for index, episode in enumerate(years):
        episode.opening = _opening(episode, years[:index])
    return [episode for episode in episodes if episode.kind != "chapter" or episode.prose or episode.changes]


def _part(episode: Episode, line: Line) -> list[str]:
    if line.kind in TOLD_AS_PROSE:
        return episode.prose
    return episode.checks if line.kind == "check" else episode.changes


def _opening(episode: Episode, earlier: Sequence[Episode]) -> str:
    """A pack's names may be bodies (Navy) or trades (Drifter), so each sentence is built to take either."""
    here = [other for other in earlier if other.source == episode.source]
    was_refused = bool(here) and here[-1].kind == "failed"
    match episode.kind:
        case "origin":
            return f"Grew up with a grounding in {listing(episode.subjects)}." if episode.subjects else "Grew up."
        case "failed" if episode.about:
            return f"Was turned down when {_the(episode.source)} application came back."
        case "failed" if was_refused:
            return f"Tried again, but {_the(episode.source)} application came back refused once more."
        case "failed" if earlier and earlier[-1].kind == "failed":
            return f"Lost another year when {_the(episode.source)} application was refused too."
        case "failed":
            return f"Waited a year on {_the(episode.source)} application, only to be turned down."
        case "school":
            return f"{'Tried again, and this time won' if was_refused else 'Won'} a place at {episode.source}."
        case "career":
            return _term(episode, [term for term in here if term.kind == "career"], earlier, was_refused=was_refused)
    another = "another " if here and episode.years != 1 else ""
    return f"Set {another}{spelt(episode.years)} year{'s' * (episode.years != 1)} aside to work on {episode.about}."


def _term(term: Episode, served: Sequence[Episode], earlier: Sequence[Episode], *, was_refused: bool) -> str:
    life, assignment = f"{_the(term.source)} life", term.about
    if not served:
        start = "Got in at last, and took" if was_refused else "Took"
        return f"{start} up {life}, with {assignment} as a first assignment." if assignment else f"{start} up {life}."
    start = "Stayed on" if served[-1] is earlier[-1] else f"Went back to {life}"
    moved = "" if served[-1].about == assignment else f", with {assignment} as a new assignment"
    return f"{start} for {ORDINALS.get(len(served) + 1, 'yet another')} term{moved}."


def _the(name: str) -> str:
    return f"the {name.removeprefix('The ')}"
