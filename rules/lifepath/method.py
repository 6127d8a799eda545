from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.core import file_checks
from rules.core.journal import Line
from rules.core.method import Method
from rules.core.prompts import Field, reason_id
from rules.core.review import REVIEW, Submit
from rules.core.sheets import Sheet
from rules.core.state import Occasion
from rules.core.steps import AnyStep
from rules.core.topics import Topic
from rules.lifepath import growth, reference, schools, sheet, terms, youth
from rules.lifepath.applications import Application
from rules.lifepath.attributes import ATTRIBUTES, MAIN, UPBRINGING
from rules.lifepath.careers import ChooseAssignment
from rules.lifepath.decks import decks, every_deck, with_event
from rules.lifepath.life import ADULTHOOD, Life, LifeSetting, LifeTurn, attempt, follow_renames
from rules.lifepath.pack import LifepathPack, read_pack, vocabulary
from rules.lifepath.path import Path
from rules.notation.effects import AGE, CareerMove, Change, Level
from rules.notation.vocabulary import Vocabulary
from rules.schema.checks import Attempt, Check
from rules.schema.content import name_now, offered
from rules.schema.events import Deck, Event
from rules.schema.house_rules import BaseHouseRules

AGES = range(ADULTHOOD, 39)
SKILL_LEVELS = range(21)
OPENING = (youth.RollAttributes, youth.RollUpbringing, youth.Identity, youth.BackgroundSkills, youth.RollStartAge, Path)


class Lifepath(Method[Life, LifepathPack]):
    name = "lifepath"
    title = "Lifepath"
    text = "Science fiction. Roll attributes, then live the years from 18: schools, careers, mishaps and events."
    chapters = (*(step.chapter for step in OPENING), REVIEW)
    steps = (
        *OPENING,
        *(youth.AssignAttributes, youth.AssignUpbringing, Application, ChooseAssignment),
        *(schools.Enrol, schools.Graduation, schools.SchoolYears),
        *(terms.Training, terms.Risk, terms.Mishap, terms.Promotion, terms.TermYears, terms.StayOrLeave),
    )
    state_type = Life
    pack_type = LifepathPack

    def begin(self) -> Life:
        return Life(queue=(*(step() for step in OPENING), Submit()))

    def reference(self, rules: BaseHouseRules) -> tuple[Topic, ...]:
        return reference.topics(rules)

    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        return tuple(MAIN)

    def read_pack(self, data: object, rules: BaseHouseRules) -> LifepathPack:
        return read_pack(data, rules.money)

    def follow_renames(self, life: Life, pack: LifepathPack) -> Life:
        return follow_renames(life, pack)

    def vocabulary(self, pack: LifepathPack, rules: BaseHouseRules) -> Vocabulary:
        return vocabulary(pack.skills, rules.money)

    def apply(self, turn: LifeTurn, effect: Change | Level | CareerMove, source: str) -> None:
        growth.apply(turn, effect, source)

    def too_early_for(self, life: Life, subject: str) -> str | None:
        if subject in ATTRIBUTES and subject not in life.attributes:
            return f"{subject} is not assigned yet. Wait until it is."
        if subject == AGE and life.start_age is None:
            return "No years can pass before the starting age is rolled."
        return None

    def attempt(self, life: Life, check: Check, setting: LifeSetting) -> Attempt:
        return attempt(life, check, setting)

    def decks(self, life: Life, occasion: Occasion | None, setting: LifeSetting) -> list[Deck]:
        return decks(life, occasion, setting)

    def every_deck(self, pack: LifepathPack) -> list[Deck]:
        return every_deck(pack)

    def with_event(self, pack: LifepathPack, deck: str, event: Event) -> LifepathPack:
        return with_event(pack, deck, event)

    def average(self) -> Life:
        return Life(attributes=dict.fromkeys(MAIN, 12) | dict.fromkeys(UPBRINGING, 10), start_age=30)

    def offering(self, key: str, parent: str, revision: int) -> AnyStep | None:
        steps: dict[str, AnyStep] = {"skills": youth.BackgroundSkills(), "schools": Path(), "careers": Path()}
        return ChooseAssignment(parent, revision) if key == "assignments" else steps.get(key)

    def text_fields(self, life: Life, setting: LifeSetting) -> tuple[Field, ...]:
        reasons = (
            Field(
                id=reason_id(skill),
                label=name_now(setting.pack.skills, skill),
                required=True,
                long=True,
                hint=youth.REASON,
            )
            for skill in life.background
        )
        return (*youth.IDENTITY, *reasons)

    def offered_skills(self, pack: LifepathPack) -> list[str]:
        return [skill.name for skill in offered(pack.skills)]

    def departing(self, life: Life, setting: LifeSetting) -> Life:
        carried = {name: sheet.usual_attribute(life, name, setting) for name in sorted(life.skills)}
        return replace(super().departing(life, setting), carried=carried, offer=None, posting=None, under_way=None)

    def arriving(self, life: Life) -> Life:
        life = super().arriving(life)
        file_checks.present(MAIN, life.attributes)
        file_checks.among(life.attributes, ATTRIBUTES)
        file_checks.named([*life.skills, *life.background, *(each.name for each in life.careers)])
        file_checks.within(life.skills, SKILL_LEVELS)
        file_checks.within({"age": life.age}, AGES)
        if life.start_age is not None:
            file_checks.within({"start_age": life.start_age}, range(life.age, AGES.stop))
        return replace(life, offer=None, posting=None, under_way=None)

    def numbers(self, life: Life, setting: LifeSetting) -> dict[str, Any]:
        return sheet.numbers(life, setting)

    def sheet(self, life: Life, setting: LifeSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
        return sheet.sheet(life, setting, texts, lines)
