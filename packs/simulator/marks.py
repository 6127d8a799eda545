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
        if answer is None:
            if type(step) is Mishap:
                marks.append((MISHAP, before.posting.career, str(turn.throws[0].total)))
        elif type(step) is EventChoice:
            marks.append((CHOICE, step.scene.title, str(answer)))
        elif not isinstance(step, TableStep):
            title = question(step, before)
            for name in played.picks:
                marks.append((OPTION, title, name))
        if turn.rows:
            marks += [of_a_row(row.table, row.label, text) for row, text in turn.rows]
        before = turn.state
    return [*marks, *_ranks(life)]


def of_a_row(table: str, label: str, text: str) -> Mark:
    return ROW, table, f"{label}\n{text}"


def training(career: str, assignment: str) -> str:
    return f"{career}, {assignment}: training" if assignment else f"{career}: training"


def question(step: AnyStep, life: Any = None) -> str:
    """The title under which the answers to a step are counted."""
    if type(step) is Training:
        return training(life.posting.career, life.posting.assignment)
    if type(step) is ChooseAssignment:
        return f"{step.career}: assignments"
    if type(step) is Gain:
        return f"{step.source}: gains"
    return step.chapter or step.name.replace("_", " ").capitalize()


def _ranks(life: State) -> Iterable[Mark]:
    return (
        (RANK, service.name, str(rank)) for service in getattr(life, "careers", ()) for rank in range(service.rank + 1)
    )
