"""Playing an event: its steps go on the front of the queue, and what was waiting is asked again after them."""

from dataclasses import dataclass, replace
from typing import Any

from rules.common.asking import ask_check, brief, stakes
from rules.common.gains import Effects
from rules.core import answers
from rules.core.prompts import ChoosePrompt, Detail, Group, Option, RollPrompt, Scene, WaitPrompt
from rules.core.state import State
from rules.core.steps import Step, Wait
from rules.core.turn import AnySetting, AnyTurn
from rules.core.values import reasons_against
from rules.schema.checks import Check
from rules.schema.events import Choice, Event, Outcome
from rules.sheet import sentences

SECRET = "The GM is keeping what follows a secret."


def play(turn: AnyTurn, event: Event) -> None:
    scene = Scene(title=event.title, text=event.text)
    turn.events.append(event)
    turn.final = True
    turn.change(events=(*turn.state.events, event.title), unpaused=None)
    turn.say("event", event.title, event.title)
    turn.say("narration", event.text, event.title)
    turn.then(
        *([Effects(event.effects, event.title)] if event.effects else []),
        *([EventChoice(scene, event.offered_choices)] if event.choices else []),
        *([EventOpen(scene)] if event.open else []),
    )


@dataclass(frozen=True)
class EventChoice(Step[Any, Any]):
    name = "event_choice"
    doing = "In an event"
    scene: Scene
    choices: tuple[Choice, ...]

    def prompt(self, state: State, setting: AnySetting) -> ChoosePrompt:
        group = Group(title="What do you do?")
        closed = self._closed(state, setting)
        options = tuple(
            replace(_option(choice, group, state, setting), unavailable=closed.get(choice.label))
            for choice in self.choices
        )
        return ChoosePrompt(step=self.name, title=self.scene.title, scene=self.scene, options=options)

    def offered(self, state: State, setting: AnySetting) -> list[str]:
        closed = self._closed(state, setting)
        return [choice.label for choice in self.choices if choice.label not in closed]

    def _closed(self, state: State, setting: AnySetting) -> dict[str, str]:
        return reasons_against({choice.label: choice.requires for choice in self.choices}, state, setting)

    def take(self, turn: AnyTurn, answer: object) -> None:
        choices = {choice.label: choice for choice in self.choices}
        choice, source = choices[answers.chosen(answer, list(choices))], self.scene.title
        answers.require_open(choice.label, self._closed(turn.state, turn.setting).get(choice.label))
        said, told = f"{choice.label.rstrip('.')}.", choice.story or sentences.choosing(choice.label)
        turn.say("outcome", f"{said} {choice.text}".strip(), source, told=f"{told} {choice.text}".strip())
        if choice.check:
            turn.then(EventRoll(self.scene, choice.check, choice.success, choice.failure, choice.secret))
        if choice.effects:
            Effects(choice.effects, source).happen(turn)
        # Otherwise Back would be a way to read every secret outcome and then choose.
        turn.final |= choice.secret and bool(choice.effects or choice.text or not choice.check)


@dataclass(frozen=True)
class EventRoll(Step[Any, Any]):
    name = "roll_event"
    doing = "In an event"
    scene: Scene
    check: Check
    success: Outcome | None = None
    failure: Outcome | None = None
    secret: bool = False

    def prompt(self, state: State, setting: AnySetting) -> RollPrompt:
        known = (self.success or self.failure) and not self.secret
        return ask_check(
            self.name,
            setting.method.attempt(state, self.check, setting),
            title=self.scene.title,
            scene=self.scene,
            stakes=_stakes(self.success, self.failure, setting) if known else (),
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        attempt, source = turn.setting.method.attempt(turn.state, self.check, turn.setting), self.scene.title
        throw = turn.check(source, attempt, source, ("success", "failure"))
        if outcome := self.success if throw.passed else self.failure:
            turn.say("outcome", outcome.text, source)
            Effects(outcome.effects, source).happen(turn)


@dataclass(frozen=True)
class EventOpen(Wait[Any, Any]):
    name = "event_open"
    doing = "Playing a scene"
    scene: Scene

    def prompt(self, state: State, setting: AnySetting) -> WaitPrompt:
        note = "Write it in the thread. The GM may call for a check, and closes the scene."
        return WaitPrompt(step=self.name, title=self.scene.title, scene=self.scene, note=note)


def _option(choice: Choice, group: Group, state: State, setting: AnySetting) -> Option:
    attempt = setting.method.attempt(state, choice.check, setting) if choice.check else None
    if choice.secret:
        text = SECRET
    elif attempt:
        text = brief(choice.effects, setting, otherwise="")
    else:
        text = f"No roll. {brief(choice.effects, setting)}"
    return Option(
        id=choice.label,
        label=choice.label,
        text=text,
        group=group,
        attempt=attempt,
        odds=attempt.odds if attempt else None,
        details=_stakes(choice.success, choice.failure, setting) if attempt and not choice.secret else (),
        # Effects come before the roll and may change its odds, which the player should see first.
        rolls=bool(attempt and not choice.effects),
    )


def _stakes(success: Outcome | None, failure: Outcome | None, setting: AnySetting) -> tuple[Detail, Detail]:
    won, lost = (brief(outcome.effects if outcome else (), setting) for outcome in (success, failure))
    return stakes(won, lost)
