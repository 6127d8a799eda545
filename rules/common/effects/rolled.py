"""Effects that roll for an amount or a check, and the one that asks for words."""

from dataclasses import dataclass
from typing import Any

from rules.common.asking import ask_check, ask_formula, brief, stakes
from rules.common.effects import changes
from rules.common.gains import Effects, Gain, applies
from rules.core import answers
from rules.core.prompts import Field, RollPrompt, WritePrompt
from rules.core.state import State
from rules.core.steps import Step
from rules.core.turn import AnySetting, AnyTurn
from rules.core.values import Values
from rules.notation.effects import Adjustment, Change, OnSuccess, Write
from rules.notation.reading import parse_effect
from rules.schema.checks import Check

ANSWER = Field(id="text", label="Your answer", long=True, hint="A line or two will do, or nothing.")


@applies(Adjustment)
def _adjust(effect: Adjustment, turn: AnyTurn, among: Effects) -> None:
    if changes.must_wait(turn, effect, among.source):
        return
    if effect.amount.has_dice:
        turn.then(RollAmount(str(effect), among.source, among.depth))
    else:
        _adjust_by(turn.values.of(effect.amount), effect, turn, among.source, among.depth)


def _adjust_by(amount: int, effect: Adjustment, turn: AnyTurn, source: str, depth: int) -> None:
    if effect.subject:
        changes.adjust(turn, effect, amount, source)
    else:
        skills = turn.setting.method.changeable_skills(turn.state, amount, turn.setting)
        turn.then(Gain(tuple(str(Change(skill, amount)) for skill in skills), source, depth))


@dataclass(frozen=True)
class RollAmount(Step[Any, Any]):
    name = "roll_amount"
    doing = "Rolling"
    is_an_effect = True
    effect: str
    source: str
    depth: int = 0

    @property
    def adjustment(self) -> Adjustment:
        effect = parse_effect(self.effect)
        assert isinstance(effect, Adjustment), "no other effect has an amount to roll"
        return effect

    def prompt(self, state: State, setting: AnySetting) -> RollPrompt:
        title, lede = self._label(setting), f"From {self.source}. The dice decide how much."
        return ask_formula(self.name, self.adjustment.amount, Values(state, setting), title=title, lede=lede)

    def take(self, turn: AnyTurn, answer: object) -> None:
        (roll,) = turn.roll(self._label(turn.setting), turn.values.to_roll(self.adjustment.amount))
        _adjust_by(roll.total, self.adjustment, turn, self.source, self.depth)

    def _label(self, setting: AnySetting) -> str:
        label = brief([self.effect], setting, otherwise=self.source)
        return label[0].upper() + label[1:]


@applies(OnSuccess)
def _check(effect: OnSuccess, turn: AnyTurn, among: Effects) -> None:
    turn.then(RollCheck(Check.of(effect.check), among.of(effect.then).effects, among.source, among.depth))


@dataclass(frozen=True)
class RollCheck(Step[Any, Any]):
    name = "roll_check"
    doing = "Rolling"
    is_an_effect = True
    check: Check
    effects: tuple[str, ...]
    source: str
    depth: int = 0

    def prompt(self, state: State, setting: AnySetting) -> RollPrompt:
        return ask_check(
            self.name,
            setting.method.attempt(state, self.check, setting),
            title=f"A check: {self.check}",
            lede=f"From {self.source}.",
            stakes=stakes(brief(self.effects, setting, otherwise="It goes well"), "Nothing changes"),
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        attempt = turn.setting.method.attempt(turn.state, self.check, turn.setting)
        if turn.check(self.source, attempt, self.source, ("success", "failure")).passed:
            turn.then(Effects(self.effects, self.source, self.depth))


@applies(Write)
def _write(effect: Write, turn: AnyTurn, among: Effects) -> None:
    turn.then(WriteAnswer(effect.question))


def written_fields(state: State) -> tuple[Field, ...]:
    """The answers that `write` has asked for, as free text."""
    return tuple(Field(id=f"write:{n}", label=question, long=True) for n, question in enumerate(state.questions, 1))


@dataclass(frozen=True)
class WriteAnswer(Step[Any, Any]):
    name = "write"
    doing = "Writing"
    is_an_effect = True
    question: str

    def prompt(self, state: State, setting: AnySetting) -> WritePrompt:
        return WritePrompt(
            step=self.name, title=self.question, fields=(ANSWER,), note="You can rewrite it at any time."
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        text = answers.written({} if answer is None else answer, [ANSWER]).get(ANSWER.id, "")
        turn.change(questions=(*turn.state.questions, self.question))
        field = written_fields(turn.state)[-1]
        turn.texts[field.id] = text
        turn.say("question", self.question, field.id, about=field.id)
