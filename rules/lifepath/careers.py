"""Entering a career."""

from dataclasses import dataclass

from rules.common.asking import brief
from rules.common.gains import Effects
from rules.core import answers
from rules.core.prompts import ChoosePrompt, Detail, Option
from rules.lifepath.life import Life, LifeSetting, LifeStep, LifeTurn, Service, attempt
from rules.lifepath.pack import Assignment, Career
from rules.lifepath.terms import begin_term, next_term
from rules.notation.words import percent
from rules.schema.content import find, offered


@dataclass(frozen=True)
class ChooseAssignment(LifeStep):
    name = "assignment"
    doing = "Choosing an assignment"
    career: str
    revision: int

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        return bool(life.offer and life.years_left)

    def happen(self, turn: LifeTurn) -> None:
        if turn.state.offer:
            turn.change(offer=None)
            turn.say("remark", f"No year is left, and the place is lost: {self.career}")

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        career, _ = self._career(setting)
        return ChoosePrompt(
            step=self.name,
            title=f"{career.name}: which assignment?",
            lede="It decides what you can train in, and how risky each term is. You keep it for as long as you stay.",
            options=tuple(_option(life, career, assignment, setting) for assignment in offered(career.assignments)),
        )

    def offered(self, life: Life, setting: LifeSetting) -> list[str]:
        return [assignment.name for assignment in offered(self._career(setting)[0].assignments)]

    def take(self, turn: LifeTurn, answer: object) -> None:
        career, revision = self._career(turn.setting)
        assignments = {each.name: each for each in offered(career.assignments)}
        assignment = assignments[answers.chosen(answer, list(assignments))]
        served = [each.name for each in turn.state.careers]
        first_time = career.name not in served
        if first_time:
            turn.change(careers=(*turn.state.careers, Service(career.name, assignment.name)))
        turn.change(offer=None)
        begin_term(turn, len(served) if first_time else served.index(career.name), career, assignment, revision)
        if first_time:
            turn.then(Effects(career.entry, career.name))

    def _career(self, setting: LifeSetting) -> tuple[Career, int]:
        """A place that was won is kept for one term, even if the career has left the pack since."""
        if career := find(setting.pack.careers, self.career):
            return career, setting.revision
        return next(
            each for each in setting.revisions(self.revision).careers if each.name == self.career
        ), self.revision


def _option(life: Life, career: Career, assignment: Assignment, setting: LifeSetting) -> Option:
    details = [Detail(name="Training", text=brief(assignment.training, setting))]
    for name, check in (("Safe term", assignment.risk), ("Promotion", assignment.promotion)):
        if check:
            # Before the entry effects and the training, either of which can only be guessed at here.
            odds = attempt(life, check, setting).odds
            details.append(Detail(name=name if odds is None else f"{name}: {percent(odds)} now", text=str(check)))
    return Option(
        id=assignment.name,
        label=assignment.name,
        text=assignment.text,
        odds=attempt(life, assignment.risk, setting).odds if assignment.risk else None,
        details=tuple(details),
        span=next_term(life, career.name, setting),
    )
