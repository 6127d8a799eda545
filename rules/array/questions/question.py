"""What the array's steps share: each keeps its answer, can be answered again, and knows whether it still stands."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from rules.array.hero import Hero, HeroSetting, HeroTurn
from rules.array.pack import ArrayPack
from rules.core.prompts import Field, Prompt
from rules.core.steps import Step


class Question(Step[Hero, ArrayPack]):
    proposes: ClassVar[str] = ""

    @property
    def label(self) -> str:
        return self.chapter

    def ask(self, hero: Hero, setting: HeroSetting) -> Prompt:
        raise NotImplementedError

    def accept(self, turn: HeroTurn, answer: object) -> None:
        raise NotImplementedError

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        raise NotImplementedError

    def fields(self, hero: Hero, setting: HeroSetting) -> tuple[Field, ...]:
        """The free text that it takes."""
        return ()

    def is_ready(self, hero: Hero) -> bool:
        return True

    def can_be_changed(self, hero: Hero) -> bool:
        return self.is_ready(hero)

    def fault(self, hero: Hero, setting: HeroSetting) -> str:
        """Why the answer that it holds is not legal, if it is not."""
        return ""

    def again(self, hero: Hero, setting: HeroSetting) -> str:
        is_answered = self.name in hero.answered and hero.status == "draft" and self.is_ready(hero)
        return self.fault(hero, setting) if is_answered else ""

    def is_due(self, hero: Hero, setting: HeroSetting) -> bool:
        return self.is_ready(hero) and (self.name not in hero.answered or bool(self.fault(hero, setting)))

    def prompt(self, hero: Hero, setting: HeroSetting) -> Prompt:
        others_are_due = any(isinstance(step, Question) and step != self for step in hero.queue)
        return replace(
            self.ask(hero, setting),
            again=self.again(hero, setting),
            proposes=self.proposes,
            can_wait=bool(self.proposes) and others_are_due and self.is_due(hero, setting),
        )

    def take(self, turn: HeroTurn, answer: object) -> None:
        is_change = self.name in turn.state.answered and turn.state.status == "draft"
        self.accept(turn, answer)
        hero = turn.state
        turn.change(answered=tuple(dict.fromkeys((*hero.answered, self.name))), postponed=self._others_postponed(hero))
        turn.say("remark", f"{self.label}{' changed' if is_change else ''}: {self.summary(hero, turn.texts)}")

    def postpone(self, turn: HeroTurn) -> None:
        turn.change(postponed=(*self._others_postponed(turn.state), self.name))
        turn.say("remark", f"{self.label}: left for later")

    def _others_postponed(self, hero: Hero) -> tuple[str, ...]:
        return tuple(name for name in hero.postponed if name != self.name)
