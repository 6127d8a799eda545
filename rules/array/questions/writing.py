"""The steps that are answered in the player's own words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from rules.array.game import KIT
from rules.array.hero import Hero, HeroSetting, HeroTurn
from rules.array.questions.question import Question
from rules.common.identity import with_the_games
from rules.core import answers
from rules.core.prompts import Detail, Field, WritePrompt
from rules.notation.words import fold, listing
from rules.schema.content import Named, offered


def _suggestions(things: Iterable[Named]) -> tuple[Detail, ...]:
    return tuple(Detail(name=each.name, text=each.text) for each in offered(things))


class Writing(Question):
    title: ClassVar[str]
    lede: ClassVar[str]
    headline: ClassVar[str]
    """The field that stands for the whole answer."""

    def ask(self, hero: Hero, setting: HeroSetting) -> WritePrompt:
        return WritePrompt(
            step=self.name,
            title=self.title,
            lede=self.lede,
            fields=self.fields(hero, setting),
            note="You can rewrite any of this at any time.",
        )

    def accept(self, turn: HeroTurn, answer: object) -> None:
        turn.texts |= answers.written(answer, self.fields(turn.state, turn.setting))

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return texts.get(self.headline, "")


@dataclass(frozen=True)
class Description(Writing):
    name = "description"
    chapter = "Description"
    doing = "Writing"
    title = "Who walks in?"
    lede = "Only the name is needed. This method has no dice, and you can change any answer later."
    headline = "name"

    def fields(self, hero: Hero, setting: HeroSetting) -> tuple[Field, ...]:
        looks = "What does a stranger notice first? How do you stand and dress? What do you always carry, or hide?"
        fields = (
            Field(id="name", label="Name", required=True, hint="What does the crew call you?"),
            Field(id="pronouns", label="Pronouns", hint="How should the story speak of you?"),
            Field(id="appearance", label="Appearance", long=True, hint=looks),
        )
        return with_the_games(fields, hero)


@dataclass(frozen=True)
class Personality(Writing):
    name = "personality"
    chapter = "Personality"
    doing = "Writing"
    title = "What part do you play?"
    lede = "A role is your place in the story, whatever your job is. Take a suggestion, or write your own."
    headline = "role"

    def fields(self, hero: Hero, setting: HeroSetting) -> tuple[Field, ...]:
        role = "What do the others count on you for?"
        manner = "What makes you laugh, and what makes you go quiet? What do your hands do? What do you say too often?"
        return (
            Field(id="role", label="Role", required=True, hint=role, suggestions=_suggestions(setting.pack.roles)),
            Field(id="personality", label="Personality and mannerisms", long=True, hint=manner),
        )


@dataclass(frozen=True)
class DefenceDevice(Writing):
    name = "defence_device"
    chapter = "Device"
    doing = "Packing"
    title = "What keeps you alive?"
    lede = f"One defence device is free. Everyone also has: {listing(KIT)}. Any other gear is an item-based ability."
    headline = "device"

    def ask(self, hero: Hero, setting: HeroSetting) -> WritePrompt:
        asked = super().ask(hero, setting)
        return asked if hero.has_usual_kit else replace(asked, lede="One defence device is free.")

    def fields(self, hero: Hero, setting: HeroSetting) -> tuple[Field, ...]:
        hint, devices = "What stands between you and a shot?", _suggestions(setting.pack.devices)
        return (Field(id="device", label="Defence device", required=True, hint=hint, suggestions=devices),)


def gear(hero: Hero, texts: Mapping[str, str]) -> tuple[str, ...]:
    if DefenceDevice.name not in hero.answered:
        return hero.gear
    return (*_device(hero, texts), *(KIT if hero.has_usual_kit else ()), *hero.gear)


def unpacked(hero: Hero, name: str, texts: Mapping[str, str]) -> Hero:
    """The device stays free text, which its player can reword, until it is itself the gear that is named."""
    if DefenceDevice.name not in hero.answered:
        return hero
    if fold(name) in map(fold, _device(hero, texts)):
        return replace(hero, gear=gear(hero, texts), has_usual_kit=False, is_device_unpacked=True)
    if hero.has_usual_kit and fold(name) in map(fold, KIT):
        return replace(hero, gear=(*KIT, *hero.gear), has_usual_kit=False)
    return hero


def _device(hero: Hero, texts: Mapping[str, str]) -> list[str]:
    return [] if hero.is_device_unpacked else list(filter(None, [texts.get(DefenceDevice.headline)]))
