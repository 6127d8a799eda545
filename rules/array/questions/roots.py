"""Attributes, origin and background: the answers from which the numbers come."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.array.attributes import ARRAY, ATTRIBUTES, MEANINGS
from rules.array.figures import changes
from rules.array.hero import HeldBackground, HeldOrigin, Hero, HeroSetting, HeroTurn, held_ability, names_now
from rules.array.questions.question import Question
from rules.core import answers
from rules.core.prompts import AssignPrompt, ChoosePrompt, Detail, Field, Group, Option
from rules.notation.words import listing, signed, slot
from rules.schema.content import Named, find, offered

CARDS = Group(title="", layout="two")


def text_of(things: tuple[Named, ...], name: str) -> str:
    thing = find(things, name)
    return thing.text if thing else ""


@dataclass(frozen=True)
class AssignArray(Question):
    name = "assign_attributes"
    chapter = doing = "Attributes"

    def ask(self, hero: Hero, setting: HeroSetting) -> AssignPrompt:
        return AssignPrompt(
            step=self.name,
            title="What are you good at?",
            lede="Each number is added to your rolls as it is. Tap an attribute to give it that number.",
            values=ARRAY,
            slots=tuple(map(slot, ATTRIBUTES)),
            details=tuple(Detail(name=name, text=text) for name, text in MEANINGS.items()),
            current={slot(name): score for name, score in hero.attributes.items()} or None,
            note="Your background will add two more points.",
        )

    def accept(self, turn: HeroTurn, answer: object) -> None:
        turn.change(attributes=answers.assigned(answer, ATTRIBUTES, ARRAY))

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return ", ".join(f"{name} {signed(hero.attributes[name])}" for name in ATTRIBUTES)


@dataclass(frozen=True)
class ChooseOrigin(Question):
    name = "origin"
    chapter = doing = "Origin"

    def ask(self, hero: Hero, setting: HeroSetting) -> ChoosePrompt:
        pack, nobody = setting.pack, replace(hero, origin=None, abilities=(), granted=())
        options = tuple(
            Option(
                id=name,
                label=name,
                text=text_of(pack.origins, name),
                group=CARDS,
                changes=changes(nobody, replace(nobody, origin=birth), setting),
                details=tuple(
                    Detail(name=each.name, text=text_of(pack.abilities, each.name)) for each in birth.abilities
                ),
            )
            for name, birth in self._births(hero, setting).items()
        )
        return ChoosePrompt(
            step=self.name,
            title=f"What is {setting.who}?",
            lede="Whatever an origin brings is free, on top of what you pick later.",
            options=options,
            current=hero.origin and hero.origin.name,
        )

    def accept(self, turn: HeroTurn, answer: object) -> None:
        births = self._births(turn.state, turn.setting)
        turn.change(origin=births[answers.chosen(answer, list(births))])

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return hero.origin.name if hero.origin else ""

    def _births(self, hero: Hero, setting: HeroSetting) -> dict[str, HeldOrigin]:
        pack = setting.pack
        births = {
            each.name: HeldOrigin(
                each.name,
                tuple(held_ability(name, pack) for name in each.abilities),
                names_now(pack.languages, each.languages),
            )
            for each in offered(pack.origins)
        }
        return births | ({hero.origin.name: hero.origin} if hero.origin else {})


@dataclass(frozen=True)
class ChooseBackground(Question):
    name = proposes = "background"
    chapter = doing = "Background"

    def ask(self, hero: Hero, setting: HeroSetting) -> ChoosePrompt:
        return ChoosePrompt(
            step=self.name,
            title=f"What has {setting.who} done for a living?",
            lede="A background adds 1 to one attribute. Next you choose its second point, and name your occupation.",
            options=tuple(self._option(trade, hero, setting) for trade in self._trades(hero, setting).values()),
            current=hero.background and hero.background.name,
        )

    def accept(self, turn: HeroTurn, answer: object) -> None:
        trades = self._trades(turn.state, turn.setting)
        turn.change(background=trades[answers.chosen(answer, list(trades))])

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return hero.background.name if hero.background else ""

    def _trades(self, hero: Hero, setting: HeroSetting) -> dict[str, HeldBackground]:
        trades = {
            each.name: HeldBackground(each.name, each.first, each.second) for each in offered(setting.pack.backgrounds)
        }
        return trades | ({hero.background.name: hero.background} if hero.background else {})

    def _option(self, trade: HeldBackground, hero: Hero, setting: HeroSetting) -> Option:
        idle, occupations = replace(hero, background=None, bonus=""), _occupations(trade, setting)
        details = [Detail(name="Then +1 to", text=listing(trade.second, "or"))]
        if occupations:
            details.append(Detail(name="Such as", text=", ".join(occupations)))
        return Option(
            id=trade.name,
            label=trade.name,
            text=text_of(setting.pack.backgrounds, trade.name),
            group=CARDS,
            changes=changes(idle, replace(idle, background=trade), setting),
            details=tuple(details),
            tags=tuple(dict.fromkeys((trade.first, *trade.second))),
        )


def _occupations(trade: HeldBackground, setting: HeroSetting) -> tuple[str, ...]:
    background = find(setting.pack.backgrounds, trade.name)
    return background.occupations if background else ()


@dataclass(frozen=True)
class BackgroundBonus(Question):
    name = "background_bonus"
    chapter = doing = "Background"

    @property
    def label(self) -> str:
        return "Background bonus"

    def is_ready(self, hero: Hero) -> bool:
        return hero.background is not None

    def ask(self, hero: Hero, setting: HeroSetting) -> ChoosePrompt:
        trade, undecided = self._trade(hero), replace(hero, bonus="")
        options = tuple(
            Option(
                id=name,
                label=name,
                text=MEANINGS[name],
                group=CARDS,
                changes=changes(undecided, replace(hero, bonus=name), setting),
            )
            for name in trade.second
        )
        return ChoosePrompt(
            step=self.name,
            title=f"What kind of {trade.name}?",
            lede=f"The work added 1 to {trade.first}. Choose what else it taught you.",
            options=options,
            fields=self.fields(hero, setting),
            current=hero.bonus if hero.bonus in trade.second else None,
        )

    def fields(self, hero: Hero, setting: HeroSetting) -> tuple[Field, ...]:
        examples = tuple(Detail(name=each, text="") for each in _occupations(self._trade(hero), setting))
        hint = "In your own words: what was the job?"
        return (Field(id="occupation", label="Occupation", hint=hint, suggestions=examples),)

    def accept(self, turn: HeroTurn, answer: object) -> None:
        hero = turn.state
        bonus, texts = answers.chosen_with_words(answer, self._trade(hero).second, self.fields(hero, turn.setting))
        turn.change(bonus=bonus)
        turn.texts |= texts

    def fault(self, hero: Hero, setting: HeroSetting) -> str:
        trade = self._trade(hero)
        if hero.bonus in trade.second:
            return ""
        return f"{trade.name} adds its second point to {listing(trade.second, 'or')}, and you chose {hero.bonus}."

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return " · ".join(filter(None, [f"{hero.bonus} +1", texts.get("occupation")]))

    def _trade(self, hero: Hero) -> HeldBackground:
        assert hero.background, "This step is not ready before a background is chosen."
        return hero.background
