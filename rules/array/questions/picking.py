"""A step that picks several things from a list, within a quota."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from rules.array.figures import changes
from rules.array.hero import Hero, HeroSetting, HeroTurn
from rules.array.questions.question import Question
from rules.array.questions.roots import lacking
from rules.core import answers
from rules.core.prompts import Option, PickPrompt
from rules.notation.errors import RuleError
from rules.notation.words import count, listing
from rules.schema.content import Earned


@dataclass(frozen=True)
class Quota:
    least: int
    most: int
    reason: str = ""
    """How it comes about."""

    def allows(self, many: int) -> bool:
        return self.least <= many <= self.most


class Picking(Question):
    noun: ClassVar[str]
    title: ClassVar[str]
    lede: ClassVar[str]
    has_a_count: ClassVar[bool] = True
    """Whether the game's `counts` gives its quota, so that with 0 it is not asked."""

    def listed(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        """What the pack offers."""
        raise NotImplementedError

    def held(self, hero: Hero) -> tuple[str, ...]:
        """The picks that count against the quota."""
        raise NotImplementedError

    def having(self, hero: Hero, picks: Sequence[str], setting: HeroSetting) -> Hero:
        raise NotImplementedError

    def quota(self, hero: Hero, setting: HeroSetting) -> Quota:
        raise NotImplementedError

    def is_due(self, hero: Hero, setting: HeroSetting) -> bool:
        # The method's own game asks every step, even of a character whose count has fallen to 0.
        is_wanted = not hero.game or self.held(hero) or self.quota(hero, setting).most > 0 or not self.has_a_count
        return bool(is_wanted) and super().is_due(hero, setting)

    def features(self, setting: HeroSetting) -> Sequence[Earned]:
        """Those of its options that may have a `requires`."""
        return ()

    def closed(self, hero: Hero, setting: HeroSetting) -> dict[str, str]:
        """Judged without this step's own picks, which are made all at once."""
        demanding = [feature for feature in self.features(setting) if feature.requires]
        return lacking(demanding, self.having(hero, (), setting), setting) if demanding else {}

    def required(self, setting: HeroSetting) -> tuple[str, ...]:
        return ()

    def gains(self, after: Hero, pick: str, setting: HeroSetting) -> tuple[str, ...]:
        """What a pick gives, beside any change to the pools and quotas."""
        return ()

    def options(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        """A pick that has left the pack may still be kept."""
        listed = {option.id: option for option in self.listed(hero, setting)}
        for name, reason in self.closed(hero, setting).items():
            if name in listed and not listed[name].unavailable:
                listed[name] = replace(listed[name], unavailable=reason)
        kept = (name for name in dict.fromkeys((*self.required(setting), *self.held(hero))) if name not in listed)
        return [*(Option(id=name, label=name) for name in kept), *listed.values()]

    def bounds(self, hero: Hero, setting: HeroSetting) -> Quota:
        """The quota, but never more than there are options."""
        quota, offered = self.quota(hero, setting), sum(not each.unavailable for each in self.options(hero, setting))
        reason = quota.reason if quota.least <= offered else "all that there are"
        return Quota(min(quota.least, offered), min(quota.most, offered), reason)

    def ask(self, hero: Hero, setting: HeroSetting) -> PickPrompt:
        bounds, held = self.bounds(hero, setting), self.held(hero)
        return PickPrompt(
            step=self.name,
            title=self.title,
            lede=f"Pick {self._wanted(bounds)}. {self.lede}",
            options=self._with_changes(hero, setting),
            min=bounds.least,
            max=bounds.most,
            required=self.required(setting) if bounds.most else (),
            current=held if held or self.name in hero.answered else None,
        )

    def outline(self, hero: Hero, setting: HeroSetting) -> PickPrompt:
        bounds, options = self.bounds(hero, setting), tuple(self.options(hero, setting))
        required = self.required(setting) if bounds.most else ()
        return PickPrompt(
            step=self.name, title="", options=options, min=bounds.least, max=bounds.most, required=required
        )

    def accept(self, turn: HeroTurn, answer: object) -> None:
        hero, setting = turn.state, turn.setting
        picks, bounds = answers.picked(answer, self.options(hero, setting)), self.bounds(hero, setting)
        if missing := [name for name in self.required(setting) if name not in picks and bounds.most]:
            raise RuleError(f"Everyone has {listing(missing)}, so it must be among your picks.")
        if not bounds.allows(len(picks)):
            raise RuleError(f"Pick {self._wanted(bounds)}; you have {len(picks)}.")
        turn.state = self.having(hero, picks, setting)

    def foresee(self, hero: Hero, answer: object, setting: HeroSetting) -> Hero | None:
        try:
            return self.having(hero, answers.picked(answer, self.options(hero, setting)), setting)
        except RuleError:
            return None

    def fault(self, hero: Hero, setting: HeroSetting) -> str:
        closed = self.closed(hero, setting)
        if lost := [name for name in self.held(hero) if name in closed]:
            return f"{lost[0]}: {closed[lost[0]]}"
        bounds, many = self.bounds(hero, setting), len(self.held(hero))
        return "" if bounds.allows(many) else f"You now get {self._wanted(bounds)}, and have picked {many}."

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return ", ".join(self.held(hero)) or "None"

    def _with_changes(self, hero: Hero, setting: HeroSetting) -> tuple[Option, ...]:
        before = self.having(hero, (), setting)

        def changed(pick: str) -> str:
            after = self.having(hero, [pick], setting)
            return changes(before, after, setting, *self.gains(after, pick, setting))

        options = self.options(hero, setting)
        return tuple(each if each.unavailable else replace(each, changes=changed(each.id)) for each in options)

    def _wanted(self, bounds: Quota) -> str:
        """Such as “8 skills (5 + Intelligence)”."""
        plural = self.chapter.lower()
        if bounds.least == bounds.most:
            many = count(bounds.most, self.noun, plural)
        elif bounds.reason:
            many = f"up to {count(bounds.most, self.noun, plural)}"
        else:
            many = f"at least {count(bounds.least, self.noun, plural)}"
        return f"{many} ({bounds.reason})" if bounds.reason else many
