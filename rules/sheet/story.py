"""Gathers the journal's lines into the episodes of a life."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from rules.core.journal import APPLICATION, Line, LineKind
from rules.notation.words import listing
from rules.sheet import sentences
from rules.sheet.old_lines import with_facts

TOLD_AS_PROSE = ("narration", "outcome")
TITLED = ("event", "ruling", "chapter", "question")
MAY_BE_EMPTY = ("chapter", "ruling")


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
    position: int = 0
    """The index of the line that opens it."""
    id: str = ""
    """That of the free text in which its player may retell it."""
    application: list[str] = field(default_factory=list)
    """The check by which its place was won or refused."""
    was_sought: bool = False
    """Whether the character came to it from outside, and did not simply stay on."""
    acceptance: "Episode | None" = None
    """Of an event that came between being accepted and beginning."""
    their_choices: Sequence[str] = ()
    """What its companions chose, in sentences."""

    @property
    def title(self) -> str:
        return "" if self.opening or self.kind not in TITLED else self.headline

    @property
    def rolls(self) -> list[str]:
        return [*self.application, *self.checks]

    @property
    def own_paragraphs(self) -> list[str]:
        """As Chargen tells it."""
        if self.kind not in TITLED:
            return [" ".join(filter(None, [self.opening, *self.prose]))]
        # An event sets its scene, and then says what came of it.
        scene, outcome = (self.prose[:1], self.prose[1:]) if self.kind == "event" else (self.prose, [])
        return [*scene, *([" ".join(outcome)] if outcome else [])]

    @property
    def paragraphs(self) -> list[str]:
        company = " ".join([f"You share it with {listing(self.companions)}.", *self.their_choices])
        return [*([self.retelling] if self.retelling else self.own_paragraphs), *([company] if self.companions else [])]


def life_story(lines: Iterable[Line]) -> list[Episode]:
    """Every episode in the journal's order, the GM's rulings too."""
    episodes: list[Episode] = []
    # By source and not by order, because the GM may interrupt a term with an event.
    latest: dict[str, Episode] = {}
    sought = ""
    rolled: list[str] = []
    for position, line in enumerate(map(with_facts, lines)):
        if line.kind == "check" and line.source == APPLICATION:
            rolled = [line.text]
        elif line.kind in ("change", "check", *TOLD_AS_PROSE):
            if episode := latest.get(line.source):
                _part(episode, line).append(line.told or line.text)
                episode.subjects += filter(None, [line.subject])
                episode.rank = line.about or episode.rank
        elif line.kind == "remark" and line.about:
            sought, rolled = line.about, []
        elif line.kind in TITLED or line.kind in ("origin", "failed", "school", "career", "focus"):
            episode = latest[line.source] = _opened_by(line, position)
            if line.kind == "event" and rolled:
                episode.acceptance, rolled = Episode("remark", line.age, sought, sought, application=rolled), []
            elif line.kind not in TITLED:
                episode.application, episode.was_sought = rolled, bool(sought)
                sought, rolled = "", []
            episodes.append(episode)
    _write_openings(episodes)
    return [episode for episode in episodes if episode.kind not in MAY_BE_EMPTY or episode.prose or episode.changes]


def in_true_order(episodes: Iterable[Episode]) -> list[Episode]:
    """A term's event is dealt after its last roll, but is lived before its mishap or its graduation.

    And the event of an acceptance is dealt before the first term begins, so the acceptance is told first.
    """
    told: list[Episode] = []
    for first, *events in _with_their_events(episodes):
        during = [event for event in events if first.kind in ("school", "career") and not _is_later(event, events)]
        if during and first.prose:
            turn = sentences.turning(sum(each.kind == "outcome" for each in told)) if first.kind == "career" else ""
            end = Episode("outcome", None, first.headline, first.source, turn, first.prose, id=f"{first.id}:end")
            told += [replace(first, prose=[]), *during, end]
        else:
            told += [first, *during]
        told += events[len(during) :]
    return [each for episode in told for each in (*_announcing(episode), episode)]


def _with_their_events(episodes: Iterable[Episode]) -> list[list[Episode]]:
    runs: list[list[Episode]] = []
    for episode in episodes:
        if runs and episode.kind == "event":
            runs[-1].append(episode)
        else:
            runs.append([episode])
    return runs


def _is_later(event: Episode, events: Sequence[Episode]) -> bool:
    """Whether the next place had accepted the character by then."""
    return any(other.acceptance for other in events if other.position <= event.position)


def _announcing(episode: Episode) -> Iterator[Episode]:
    if episode.acceptance:
        yield replace(episode.acceptance, id=f"{episode.id}:accepted")


def _opened_by(line: Line, position: int) -> Episode:
    return Episode(
        line.kind, line.age, line.text, line.source, line.told, about=line.about, years=line.years, position=position
    )


def _part(episode: Episode, line: Line) -> list[str]:
    if line.kind in TOLD_AS_PROSE:
        return episode.prose
    return episode.checks if line.kind == "check" else episode.changes


def _write_openings(episodes: Sequence[Episode]) -> None:
    earlier: list[Episode] = []
    acceptances, is_announced = 0, False
    for episode in episodes:
        if episode.acceptance:
            place = episode.acceptance.source
            news = sentences.accepted(place, at_last=_was_refused(place, earlier), earlier=acceptances)
            episode.acceptance.opening = f"{_parting(earlier)} {news}".strip()
            acceptances, is_announced = acceptances + 1, True
        elif episode.kind not in TITLED:
            stays = bool(earlier) and earlier[-1].source == episode.source and not episode.was_sought
            parting = "" if is_announced or stays else _parting(earlier)
            episode.opening = " ".join(filter(None, [parting, *_opening(episode, earlier)]))
            earlier.append(episode)
            is_announced = False


def _parting(earlier: Sequence[Episode]) -> str:
    """A mishap has told its own ending."""
    if not earlier or earlier[-1].kind != "career" or earlier[-1].prose:
        return ""
    return sentences.leaving(earlier[-1].source, sum(each.kind == "career" for each in earlier))


def _was_refused(place: str, earlier: Sequence[Episode]) -> bool:
    return next((each.kind == "failed" for each in reversed(earlier) if each.source == place), False)


def _opening(episode: Episode, earlier: Sequence[Episode]) -> Iterator[str]:
    """Until this is known, an episode's `opening` holds the pack's own words for it, if there are any."""
    place, again = episode.source, _was_refused(episode.source, earlier)
    # With no application of its own, it was announced before the event of its acceptance.
    yield sentences.AT_LAST if again and episode.application and episode.kind != "failed" else ""
    match episode.kind:
        case "origin":
            yield sentences.growing_up(episode.subjects)
        case "failed":
            run = len(list(takewhile(lambda each: each.kind == "failed", reversed(earlier))))
            yield sentences.refused(place, again=again, in_a_row=run)
        case "school":
            yield episode.opening or sentences.enrolling(place)
        case "career":
            yield from _term(episode, earlier)
        case _:
            run = len(list(takewhile(lambda each: each.source == place, reversed(earlier))))
            yield sentences.focusing(episode.about, episode.years, run)


def _term(term: Episode, earlier: Sequence[Episode]) -> Iterator[str]:
    served = [each for each in earlier if each.kind == "career" and each.source == term.source]
    if not served:
        yield term.opening or sentences.entering(term.source, term.about)
    elif term.was_sought or served[-1] is not earlier[-1]:
        yield sentences.returning(term.source, len(served) + 1)
    else:
        yield sentences.staying(len(served) + 1)
    if served and served[-1].about != term.about:
        yield term.opening or sentences.moving(term.about)
    if term.rank:
        yield sentences.rising(term.rank, sum(bool(each.rank) for each in earlier))
