"""Running totals that every method has. No life outlasts its batch, so memory does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from packs.simulator.marks import Mark, marks_of
from packs.simulator.report import NumberKind
from packs.simulator.spreads import SpreadTally
from packs.simulator.tally import Tally
from rules.bots.autoplay import Begin, EndlessError, Played
from rules.common.effects.tables import TableStep
from rules.common.skills import Skilled
from rules.core.state import State
from rules.core.steps import AnyStep, Wait
from rules.core.turn import AnySetting
from rules.core.values import Values
from rules.notation.errors import RuleError

LAST_TURNS = 300
"""How far back it looks for the circle in which a life is caught."""
NEARLY_AS_OFTEN = 0.9


@dataclass
class Census:
    finished: int = 0
    skill_levels: int = 0
    times: Counter[Mark] = field(default_factory=Counter)
    lives: Counter[Mark] = field(default_factory=Counter)
    held: set[str] = field(default_factory=set)
    """All that any character had, however it came by it."""
    deaths: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By source and cause."""
    stuck: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By step and reason."""
    cut_short: Counter[str] = field(default_factory=Counter)
    """By event."""
    spreads: defaultdict[tuple[NumberKind, str], SpreadTally] = field(default_factory=lambda: defaultdict(SpreadTally))
    paths: Tally = field(default_factory=Tally)

    def add(self, playing: Iterator[Played]) -> State | None:
        """Plays one life out. Gives the character, if it was finished."""
        turns: list[Played] = []
        try:
            turns.extend(playing)
        except RuleError as error:
            self.stuck[_sticking_place(turns, error), str(error)] += 1
        if not turns:
            return None
        last = turns[-1].turn
        life: State = last.state
        marks = marks_of(turns, life)
        self.times.update(marks)
        self.lives.update(set(marks))
        self.held.update(life.possessions(), (service.name for service in getattr(life, "careers", ())))
        self.cut_short.update({title for _, _, turn in turns if turn.drops_effects for title in turn.state.events[-1:]})
        if life.status == "draft":
            return None
        if last.setting.pack.has_years:
            self.paths.add(turns)
        if life.death:
            source = next(line.source for line in reversed(last.lines) if line.kind == "outcome")
            self.deaths[source, life.death.cause] += 1
            return None
        return life

    def measure(self, finished: Sequence[State], setting: AnySetting) -> None:
        if not finished:
            return
        game, values = setting.game, [Values(life, setting) for life in finished]
        self.finished += len(finished)
        self.skill_levels += sum(sum(life.skills.values()) for life in finished if isinstance(life, Skilled))
        for name in game.names:
            self.spreads["attribute", name].add([life.score(name) for life in finished])
        for name in game.figure_named:
            self.spreads["figure", name].add([each.figure(name) for each in values])
        self.spreads["money", game.money[0].upper() + game.money[1:]].add([life.credits for life in finished])


def _sticking_place(turns: Sequence[Played], error: RuleError) -> str:
    if not isinstance(error, EndlessError):
        return _called(turns[-1].turn.state.queue[0] if turns else Begin())
    steps = Counter(_called(step) for step, _, _ in turns[-LAST_TURNS:] if not isinstance(step, Wait))
    # The steps of a circle come up almost equally often, and every life that is caught in it should name the same.
    return min(name for name, times in steps.items() if times >= NEARLY_AS_OFTEN * max(steps.values()))


def _called(step: AnyStep) -> str:
    about = step.table if isinstance(step, TableStep) else getattr(step, "source", "")
    return f"{step.name} ({about})" if about else step.name
