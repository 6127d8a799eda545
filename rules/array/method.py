from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.array import figures, reference, sheet
from rules.array.actions import ACTIONS
from rules.array.attributes import ARRAY, ATTRIBUTES
from rules.array.hero import Hero, HeroSetting, HeroTurn, follow_renames
from rules.array.pack import ArrayPack
from rules.array.pools import POOLS
from rules.array.proposals import PROPOSALS
from rules.array.questions import checklist, writing
from rules.array.questions.checklist import QUESTIONS
from rules.array.questions.roots import AssignRolls, RollArrayScores
from rules.array.rulings import RULINGS, change_attribute, train
from rules.common import scoring
from rules.common.effects.chapters import with_the_packs
from rules.core.journal import Line
from rules.core.method import Method, OwnEffect
from rules.core.prompts import Field
from rules.core.review import REVIEW, Submit
from rules.core.sheets import Sheet
from rules.core.steps import Answer, AnyStep
from rules.core.topics import Topic
from rules.notation import limits
from rules.notation.effects import Change, Train
from rules.notation.errors import RuleError
from rules.schema import file_checks
from rules.schema.checks import Attempt, Check
from rules.schema.content import offered
from rules.schema.game import Game
from rules.schema.house_rules import BaseHouseRules


class Array(Method[Hero, ArrayPack]):
    name = "array"
    title = "Array"
    text = "Science fiction, with no dice in the making. Place six numbers, then pick an origin, skills and abilities."
    chapters = (*dict.fromkeys(question.chapter for question in QUESTIONS), REVIEW)
    steps = (*map(type, QUESTIONS), RollArrayScores, AssignRolls, scoring.BuyScores, scoring.Swaps)
    conditions = {pool.id: pool.in_words for pool in POOLS}
    actions = ACTIONS
    rulings = RULINGS
    proposals = PROPOSALS
    attribute_range = range(min(ARRAY), max(ARRAY) + 1)
    state_type = Hero
    pack_type = ArrayPack

    def begin(self) -> Hero:
        return Hero(queue=(*(each for each in QUESTIONS if each.is_ready(Hero())), Submit()))

    def start(self, setting: HeroSetting) -> Hero:
        has_usual_kit = "gear" not in setting.game.written
        hero = super().start(setting)
        return hero.changed({"has_usual_kit": has_usual_kit, "gear": () if has_usual_kit else hero.gear})

    def entered_in(self, attributes: Mapping[str, int], setting: HeroSetting) -> Hero:
        return self.start(setting)

    def chapters_of(self, hero: Hero, setting: HeroSetting) -> Sequence[str]:
        return with_the_packs(self.chapters, REVIEW, hero, setting)

    def range_in(self, game: Game) -> range:
        return super().range_in(game) if game.written else self.attribute_range

    def skill_value(self, hero: Hero, name: str, setting: HeroSetting) -> int | None:
        return figures.skill_value(hero, name, setting)

    def reference(self, rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
        return reference.topics(rules, game)

    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        return ()

    def entered(self, attributes: Mapping[str, int], rules: BaseHouseRules) -> Hero:
        """There are no dice to stand in for, so the GM simply takes the steps."""
        return self.begin()

    def follow_renames(self, hero: Hero, pack: ArrayPack) -> Hero:
        return follow_renames(hero, pack)

    def apply(self, turn: HeroTurn, effect: OwnEffect, source: str) -> None:
        if isinstance(effect, Train):
            train(turn, effect.skill, source)
        elif isinstance(effect, Change) and effect.subject in turn.state.attributes:
            change_attribute(turn, effect.subject, effect.amount, source)

    def too_early_for(self, hero: Hero, subject: str) -> str | None:
        return None if hero.attributes else "Wait until this character's attributes are assigned."

    def attempt(self, hero: Hero, check: Check, setting: HeroSetting) -> Attempt:
        return figures.attempt(hero, check, setting)

    def average(self) -> Hero:
        return Hero(attributes=dict.fromkeys(ATTRIBUTES, 1))

    def offering(self, key: str, parent: str, revision: int) -> AnyStep | None:
        name = {"origins": "origin", "backgrounds": "background"}.get(key, key)
        return next((each for each in QUESTIONS if each.name == name), None)

    def text_fields(self, hero: Hero, setting: HeroSetting) -> tuple[Field, ...]:
        reached = (
            each for each in QUESTIONS if each is QUESTIONS[0] or (each.name in hero.answered and each.is_ready(hero))
        )
        return tuple(field for each in reached for field in each.fields(hero, setting))

    def numbers(self, hero: Hero, setting: HeroSetting) -> dict[str, Any]:
        return sheet.numbers(hero, setting)

    def sheet(self, hero: Hero, setting: HeroSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
        return sheet.sheet(hero, setting, texts, lines)

    def offered_skills(self, pack: ArrayPack) -> list[str]:
        return [skill.name for skill in offered(pack.skills)]

    def departing(self, hero: Hero, setting: HeroSetting) -> Hero:
        traits = self.sheet(hero, setting, {}, ()).traits
        carried = {entry.name: entry.note for section in traits for entry in section.entries if entry.note}
        return replace(super().departing(hero, setting), carried=carried)

    def arriving(self, hero: Hero) -> Hero:
        hero = super().arriving(hero)
        names = hero.own_game.names
        file_checks.present(names, hero.attributes)
        file_checks.among([*hero.attributes, *hero.saves], names)
        # After an update, these may name an attribute that the game has dropped, which counts 0.
        trade = (hero.background.first, *hero.background.second) if hero.background else ()
        file_checks.among(filter(None, () if hero.game else [*hero.trained.values(), *hero.shifts, *trade]), names)
        file_checks.named(bonus.source for name in names for bonus in hero.bonuses_to(name))
        file_checks.named([*hero.trained, *hero.at_hand, *hero.spoken, *hero.weaknesses, *hero.complications])
        file_checks.within({**hero.lost, "forfeited": hero.forfeited}, range(limits.AMOUNT))
        steps = [each.name for each in QUESTIONS]
        file_checks.among([*hero.answered, *hero.postponed], steps)
        if not (hero.origin and hero.background):
            raise RuleError("A finished character has an origin and a background, and this one has not.")
        return hero

    def answers(self, hero: Hero, setting: HeroSetting, texts: Mapping[str, str]) -> list[Answer]:
        return checklist.answers(hero, setting, texts)

    def recheck(self, turn: HeroTurn) -> None:
        checklist.recheck(turn)

    def gear(self, hero: Hero, texts: Mapping[str, str]) -> tuple[str, ...]:
        return writing.gear(hero, texts)

    def unpacked(self, hero: Hero, name: str, texts: Mapping[str, str]) -> Hero:
        return writing.unpacked(hero, name, texts)
