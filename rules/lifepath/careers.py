"""Entering a career."""

from dataclasses import dataclass, replace
from functools import lru_cache

from rules.common.asking import brief
from rules.common.gains import Effects
from rules.common.skills import attempt
from rules.core import answers
from rules.core.prompts import ChoosePrompt, Detail, Option
from rules.core.values import reasons_against
from rules.lifepath.life import Life, LifeHappening, LifeSetting, LifeStep, LifeTurn, Service
from rules.lifepath.pack import Assignment, Career
from rules.lifepath.terms import StayOrLeave, begin_term, next_term
from rules.notation.effects import PROMOTION, CareerMove, UseTable, parts_of
from rules.notation.reading import parse_effect
from rules.notation.words import percent
from rules.schema.content import find, offered
from rules.schema.keeping import kept_with_it
from rules.sheet import sentences


@dataclass(frozen=True)
class ChooseAssignment(LifeStep):
    name = "assignment"
    doing = "Choosing an assignment"
    career: str
    revision: int

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        return bool(life.offer and not life.is_over and self._career(setting)[0].assignments)

    def happen(self, turn: LifeTurn) -> None:
        if turn.state.offer and not turn.state.is_over:
            career, revision = self._career(turn.setting)
            _enter(turn, career, career.posts[0], revision)
        elif turn.state.offer:
            turn.change(offer=None)
            turn.say("remark", f"No year is left, and the place is lost: {self.career}")

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        career, _ = self._career(setting)
        closed = _closed(life, career, setting)
        return ChoosePrompt(
            step=self.name,
            title=f"{career.name}: which assignment?",
            lede="It decides what you can train in, and how risky each term is. You keep it for as long as you stay.",
            options=tuple(
                replace(_option(life, career, assignment, setting), unavailable=closed.get(assignment.name))
                for assignment in offered(career.assignments)
            ),
        )

    def offered(self, life: Life, setting: LifeSetting) -> list[str]:
        career, _ = self._career(setting)
        closed = _closed(life, career, setting)
        return [assignment.name for assignment in offered(career.assignments) if assignment.name not in closed]

    def take(self, turn: LifeTurn, answer: object) -> None:
        career, revision = self._career(turn.setting)
        assignments = {assignment.name: assignment for assignment in offered(career.assignments)}
        name = answers.chosen(answer, list(assignments))
        answers.require_open(name, _closed(turn.state, career, turn.setting).get(name))
        _enter(turn, career, assignments[name], revision)

    def _career(self, setting: LifeSetting) -> tuple[Career, int]:
        """A place that was won is kept for one term, even if the career has left the pack since."""
        if career := find(setting.pack.careers, self.career):
            return career, setting.revision
        careers = setting.revisions(self.revision).careers
        return next(career for career in careers if career.name == self.career), self.revision


def _closed(life: Life, career: Career, setting: LifeSetting) -> dict[str, str]:
    return reasons_against(_requirements(career), life, setting)


@kept_with_it
def _requirements(career: Career) -> dict[str, str | None]:
    return {post.name: post.requires for post in offered(career.assignments)}


def _enter(turn: LifeTurn, career: Career, assignment: Assignment, revision: int) -> None:
    served = [service.name for service in turn.state.careers]
    first_time = career.name not in served
    if first_time:
        turn.change(offer=None, careers=(*turn.state.careers, Service(career.name, assignment.name)))
    else:
        turn.change(offer=None)
    begin_term(turn, len(served) if first_time else served.index(career.name), career, assignment, revision)
    if first_time:
        entry = (*(effect for rank in offered(career.ranks)[:1] for effect in rank.effects), *career.entry)
        turn.then(Effects(entry, career.name), *([Entered()] if _may_end_a_career(entry) else []))


@lru_cache(maxsize=1024)
def _may_end_a_career(effects: tuple[str, ...]) -> bool:
    parts = (part for effect in effects for part in parts_of(parse_effect(effect)))
    return any(isinstance(part, CareerMove | UseTable) and part != PROMOTION for part in parts)


@dataclass(frozen=True)
class Entered(LifeHappening):
    """A career that ends in its `entry` has no term."""

    name = "entered"

    def happen(self, turn: LifeTurn) -> None:
        life = turn.state
        if life.posting and life.posting.leaving:
            end = life.queue.index(StayOrLeave())
            turn.change(queue=life.queue[end + 1 :], posting=None, under_way=None)
            turn.say("outcome", "It was over before it began.", life.posting.career, told=sentences.NO_TERM)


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
