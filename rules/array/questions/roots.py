"""Attributes, origin and background: the answers from which the numbers come."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rules.array.figures import changes
from rules.array.game import ArrayGame
from rules.array.hero import HeldBackground, HeldOrigin, Hero, HeroSetting, HeroTurn, held_ability, names_now
from rules.array.questions.question import Question
from rules.common import scoring
from rules.core import answers
from rules.core.prompts import AssignPrompt, ChoosePrompt, Detail, Field, Group, Option
from rules.core.values import Values, reasons_against
from rules.notation.words import listing, signed, slot
from rules.schema.content import Earned, Named, find, name_now, offered

CARDS = Group(title="", layout="two")
OCCUPATION_OF = "occupation_of"
"""The background for which the occupation was written. It is kept with that text, since Back forgets the choice."""


def text_of(things: tuple[Named, ...], name: str) -> str:
    thing = find(things, name)
    return thing.text if thing else ""


def held_text(setting: HeroSetting, key: str, name: str) -> str:
    thing: Named | None = setting.held(key, name)
    return thing.text if thing else ""


def lacking(features: Iterable[Earned], hero: Hero, setting: HeroSetting) -> dict[str, str]:
    """Why each one whose `requires` fails is unavailable."""
    values = Values(hero, setting)
    return {feature.name: reason for feature in features if (reason := values.lack(feature.requires))}


@dataclass(frozen=True)
class AssignArray(Question):
    """In a game whose scores are no array, it gives way to the steps by which they are got, and those are final."""

    name = "assign_attributes"
    chapter = doing = "Attributes"

    def is_asked(self, hero: Hero, setting: HeroSetting) -> bool:
        return self.can_be_changed(hero)

    def can_be_changed(self, hero: Hero) -> bool:
        scores = hero.own_game.scores
        return bool(scores.array and not scores.swaps)

    def happen(self, turn: HeroTurn) -> None:
        turn.change(answered=(*turn.state.answered, self.name))
        turn.then(RollArrayScores())

    def ask(self, hero: Hero, setting: HeroSetting) -> AssignPrompt:
        game = hero.own_game
        array, is_its_own_modifier = game.scores.array or (), game.modifier == ArrayGame.usual("modifier")
        return AssignPrompt(
            step=self.name,
            title="What are you good at?",
            lede="Each number is added to your rolls as it is. " * is_its_own_modifier
            + "Tap an attribute to give it that number.",
            values=array,
            modifiers=tuple(map(game.modifier_of, array)) if game.has_modifiers and not is_its_own_modifier else (),
            slots=tuple(map(slot, game.names)),
            details=tuple(Detail(name=name, text=text) for name, text in game.meanings.items()),
            current={slot(name): score for name, score in hero.attributes.items()} or None,
            note="Your background may add more." if hero.game else "Your background will add two more points.",
        )

    def accept(self, turn: HeroTurn, answer: object) -> None:
        turn.change(attributes=answers.assigned(answer, turn.game.names, turn.game.scores.array or ()))

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return ", ".join(f"{name} {signed(hero.attributes[name])}" for name in hero.own_game.names)


@dataclass(frozen=True)
class AssignRolls(scoring.Assign):
    """It is stored under a name of its own, since `AssignArray` has the one by which it is asked."""

    stored_as = "assign_rolls"


@dataclass(frozen=True)
class RollArrayScores(scoring.RollScores):
    assign = AssignRolls


class ChooseOne(Question):
    """An origin or a background. Its step's name is that of the field which holds it."""

    def features(self, setting: HeroSetting) -> Iterable[Earned]:
        raise NotImplementedError

    def closed(self, hero: Hero, setting: HeroSetting) -> dict[str, str]:
        """Judged without what the choice itself brings."""
        requires = {feature.name: feature.requires for feature in offered(self.features(setting))}
        return reasons_against(requires, hero.changed({self.name: None}), setting)

    def offered(self, hero: Hero, setting: HeroSetting) -> list[str]:
        names = [*(feature.name for feature in offered(self.features(setting))), self.summary(hero, {})]
        closed = self.closed(hero, setting)
        return [name for name in dict.fromkeys(names) if name and name not in closed]

    def chosen(self, turn: HeroTurn, answer: object, names: Iterable[str]) -> str:
        name = answers.chosen(answer, list(names))
        answers.require_open(name, self.closed(turn.state, turn.setting).get(name))
        return name

    def fault(self, hero: Hero, setting: HeroSetting) -> str:
        held = self.summary(hero, {})
        return f"{held}: {reason}" if (reason := self.closed(hero, setting).get(held)) else ""


@dataclass(frozen=True)
class ChooseOrigin(ChooseOne):
    name = "origin"
    chapter = doing = "Origin"

    def ask(self, hero: Hero, setting: HeroSetting) -> ChoosePrompt:
        nobody = replace(hero, origin=None, abilities=(), granted=())
        closed = self.closed(hero, setting)
        options = tuple(
            Option(
                id=name,
                label=name,
                text=held_text(setting, "origins", name),
                group=CARDS,
                unavailable=closed.get(name),
                changes=changes(nobody, replace(nobody, origin=birth), setting),
                details=tuple(
                    Detail(name=each.name, text=held_text(setting, "abilities", each.name)) for each in birth.abilities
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
        turn.change(origin=births[self.chosen(turn, answer, births)])

    def features(self, setting: HeroSetting) -> Iterable[Earned]:
        return setting.pack.origins

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return hero.origin.name if hero.origin else ""

    def _births(self, hero: Hero, setting: HeroSetting) -> dict[str, HeldOrigin]:
        pack = setting.pack
        births = {
            each.name: HeldOrigin(
                each.name,
                tuple(held_ability(name, pack) for name in each.abilities),
                names_now(pack.languages, each.languages),
                each.bonuses,
            )
            for each in offered(pack.origins)
        }
        return births | ({hero.origin.name: hero.origin} if hero.origin else {})


@dataclass(frozen=True)
class ChooseBackground(ChooseOne):
    name = proposes = "background"
    chapter = doing = "Background"

    def ask(self, hero: Hero, setting: HeroSetting) -> ChoosePrompt:
        closed, trades = self.closed(hero, setting), self._trades(hero, setting).values()
        is_usual = all(trade.first and trade.second for trade in trades)
        return ChoosePrompt(
            step=self.name,
            title=f"What has {setting.who} done for a living?",
            lede="A background adds 1 to one attribute. Next you choose its second point, and name your occupation."
            if is_usual
            else "Each says what it adds.",
            options=tuple(
                replace(self._option(trade, hero, setting), unavailable=closed.get(trade.name)) for trade in trades
            ),
            current=hero.background and hero.background.name,
        )

    def accept(self, turn: HeroTurn, answer: object) -> None:
        trades = self._trades(turn.state, turn.setting)
        trade, held, texts = trades[self.chosen(turn, answer, trades)], turn.state.background, turn.setting.texts
        former = held.name if held else name_now(turn.setting.pack.backgrounds, texts.get(OCCUPATION_OF, ""))
        if former != trade.name and texts.get("occupation"):
            turn.texts["occupation"] = ""
        turn.change(background=trade)

    def features(self, setting: HeroSetting) -> Iterable[Earned]:
        return setting.pack.backgrounds

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return hero.background.name if hero.background else ""

    def _trades(self, hero: Hero, setting: HeroSetting) -> dict[str, HeldBackground]:
        trades = {
            each.name: HeldBackground(each.name, each.first or "", each.second, each.bonuses)
            for each in offered(setting.pack.backgrounds)
        }
        return trades | ({hero.background.name: hero.background} if hero.background else {})

    def _option(self, trade: HeldBackground, hero: Hero, setting: HeroSetting) -> Option:
        idle, occupations = replace(hero, background=None, bonus=""), _occupations(trade, setting)
        details = [Detail(name="Then +1 to", text=listing(trade.second, "or"))] if trade.second else []
        if occupations:
            details.append(Detail(name="Such as", text=", ".join(occupations)))
        return Option(
            id=trade.name,
            label=trade.name,
            text=held_text(setting, "backgrounds", trade.name),
            group=CARDS,
            changes=changes(idle, replace(idle, background=trade), setting),
            details=tuple(details),
            tags=tuple(dict.fromkeys(filter(None, (trade.first, *trade.second)))),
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
        return bool(hero.background and hero.background.second)

    def ask(self, hero: Hero, setting: HeroSetting) -> ChoosePrompt:
        trade, undecided = self._trade(hero), replace(hero, bonus="")
        options = tuple(
            Option(
                id=name,
                label=name,
                text=hero.own_game.meanings.get(name, ""),
                group=CARDS,
                changes=changes(undecided, replace(hero, bonus=name), setting),
            )
            for name in trade.second
        )
        return ChoosePrompt(
            step=self.name,
            title=f"What kind of {trade.name}?",
            lede=f"The work added 1 to {trade.first}. Choose what else it taught you."
            if trade.first
            else "Choose what it taught you.",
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
        turn.texts |= texts | ({OCCUPATION_OF: self._trade(hero).name} if texts.get("occupation") else {})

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
