"""A mark stands for one thing that may come up in a life: a row, an option, an event or a mishap."""

from collections.abc import Iterable, Sequence
from typing import Any

from rules.bots.autoplay import Played
from rules.common.effects.tables import TableStep
from rules.common.gains import Gain
from rules.common.scenes import EventChoice
from rules.core.state import State
from rules.core.steps import AnyStep
from rules.lifepath.careers import ChooseAssignment
from rules.lifepath.terms import Mishap, Training

Mark = tuple[str, str, str]
"""Its kind, where it stands, and its name."""

ROW, OPTION, EVENT, CHOICE, MISHAP, RANK = "row", "option", "event", "choice", "mishap", "rank"


def marks_of(turns: Sequence[Played], life: State) -> list[Mark]:
    """`life` is as the last turn left it."""
    marks: list[Mark] = [(EVENT, "", title) for title in life.events]
    before: Any = None
    for played in turns:
        step, answer, turn = played
        for name in played.picks if answer else ():
            if isinstance(step, EventChoice):
                marks.append((CHOICE, step.scene.title, name))
            elif not isinstance(step, TableStep):
                marks.append((OPTION, question(step, before), name))
        if turn.rows:
            marks += [(ROW, row.table, row.label) for row in turn.rows]
        if type(step) is Mishap:
            marks.append((MISHAP, before.posting.career, turn.lines[0].text))
        before = turn.state
    return [*marks, *_ranks(life)]


def question(step: AnyStep, life: Any = None) -> str:
    """The title under which the answers to a step are counted."""
    match step:
        case Training():
            return f"{', '.join(filter(None, [life.posting.career, life.posting.assignment]))}: training"
        case ChooseAssignment(career):
            return f"{career}: assignments"
        case Gain(_, source):
            return f"{source}: gains"
    return step.chapter or step.name.replace("_", " ").capitalize()


def _ranks(life: State) -> Iterable[Mark]:
    return (
        (RANK, service.name, str(rank)) for service in getattr(life, "careers", ()) for rank in range(service.rank + 1)
    )
