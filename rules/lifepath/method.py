from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.common import scoring
from rules.common.effects import chapters
from rules.common.identity import with_the_games
from rules.common.pools import POOL_ACTIONS
from rules.common.skills import WithSkills
from rules.core.journal import Line
from rules.core.method import OwnEffect
from rules.core.prompts import Field, reason_id
from rules.core.review import REVIEW, Submit
from rules.core.sheets import Sheet
from rules.core.state import Occasion
from rules.core.steps import AnyStep
from rules.core.topics import Topic
from rules.lifepath import growth, reference, schools, sheet, terms, youth
from rules.lifepath.applications import Application
from rules.lifepath.attributes import MAIN, UPBRINGING
from rules.lifepath.careers import ChooseAssignment, Entered
from rules.lifepath.decks import decks, every_deck, with_event
from rules.lifepath.game import ADULTHOOD
from rules.lifepath.life import Life, LifeSetting, LifeTurn, follow_renames
from rules.lifepath.pack import LifepathPack
from rules.lifepath.path import LAST, Path
from rules.notation import limits
from rules.notation.effects import AGE
from rules.schema import file_checks
from rules.schema.content import find, name_now, offered
from rules.schema.events import Deck, Event
from rules.schema.game import Game
from rules.schema.house_rules import BaseHouseRules

AGES = range(ADULTHOOD, 39)
JOINING = Field(
    id="joining", label="Coming aboard", long=True, hint="How did you come to join the others, and why stay?"
)
OPENING = (youth.RollAttributes, youth.RollUpbringing, youth.Identity, youth.BackgroundSkills, youth.RollStartAge, Path)


class Lifepath(WithSkills[Life, LifepathPack]):
    name = "lifepath"
    title = "Lifepath"
    text = "Science fiction. Roll attributes, then live the years from 18: schools, careers, mishaps and events."
    chapters = (*(step.chapter for step in OPENING), REVIEW)
    steps = (
        *OPENING,
        *(youth.AssignAttributes, youth.AssignUpbringing, Application, ChooseAssignment),
        *(schools.Enrol, schools.Graduation, schools.SchoolYears),
        *(terms.Training, terms.Risk, terms.Mishap, terms.Promotion, terms.TermYears, terms.StayOrLeave),
        *(scoring.BuyScores, scoring.Swaps, scoring.Waited, Entered, terms.TermOver),
    )
    actions = POOL_ACTIONS
    story_opens_with = ("homeworld", "family", "childhood", "adolescence")
    story_closes_with = (JOINING.id,)
    makes_connections = True
    state_type = Life
    pack_type = LifepathPack

    def begin(self) -> Life:
        return Life(queue=(*(step() for step in OPENING), Submit()))

    def start(self, setting: LifeSetting) -> Life:
        life = super().start(setting)
        first = chapters.chapter(chapters.FIRST, setting.pack.game.first)
        return life.changed({"age": life.own_game.first_age, "queue": (*first, *life.queue)})

    def chapters_of(self, life: Life, setting: LifeSetting) -> Sequence[str]:
        game, listed = life.own_game, chapters.with_the_packs(self.chapters, youth.RollStartAge.chapter, life, setting)
        if setting.pack.game.last and LAST not in listed:
            listed.insert(-1, LAST)
        is_left_out = {
            youth.RollUpbringing.chapter: not game.upbringing,
            youth.BackgroundSkills.chapter: game.counts.background_skills == "0",
            youth.RollStartAge.chapter: not youth.RollStartAge().is_asked(life, setting),
        }
        return [title for title in listed if not is_left_out.get(title)]

    def reference(self, rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
        return reference.topics(rules, game)

    def entered_in(self, attributes: Mapping[str, int], setting: LifeSetting) -> Life:
        life = super().entered_in(attributes, setting)
        return life.changed({"age": life.own_game.first_age})

    def may_join(self, career: str, setting: LifeSetting) -> bool:
        return bool(find(offered(setting.pack.careers), career))

    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        return tuple(MAIN)

    def follow_renames(self, life: Life, pack: LifepathPack) -> Life:
        return follow_renames(life, pack)

    def apply(self, turn: LifeTurn, effect: OwnEffect, source: str) -> None:
        growth.apply(turn, effect, source)

    def too_early_for(self, life: Life, subject: str) -> str | None:
        if subject in life.own_game.names and subject not in life.attributes:
            return f"{subject} is not assigned yet. Wait until it is."
        if subject == AGE and life.years_old is None:
            return "No years can pass before the starting age is rolled."
        return None

    def decks(self, life: Life, occasion: Occasion | None, setting: LifeSetting) -> list[Deck]:
        return decks(life, occasion, setting)

    def every_deck(self, pack: LifepathPack) -> list[Deck]:
        return every_deck(pack)

    def with_event(self, pack: LifepathPack, deck: str, event: Event) -> LifepathPack:
        return with_event(pack, deck, event)

    def average(self) -> Life:
        return Life(attributes=dict.fromkeys(MAIN, 12) | dict.fromkeys(UPBRINGING, 10), start_age=30)

    def average_in(self, setting: LifeSetting) -> Life:
        life = super().average_in(setting)
        first_age = life.own_game.first_age
        return life.changed({"age": first_age, "start_age": first_age + (life.start_age or 0) - ADULTHOOD})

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
        return (*with_the_games((*youth.IDENTITY, JOINING), life), *reasons)

    def departing(self, life: Life, setting: LifeSetting) -> Life:
        return replace(super().departing(life, setting), offer=None, posting=None, under_way=None)

    def arriving(self, life: Life) -> Life:
        life = super().arriving(life)
        file_checks.named([*life.background, *(service.name for service in life.careers)])
        ages = range(1, limits.AGE + 1) if life.game else AGES
        file_checks.within({"age": life.age}, ages)
        file_checks.within({"latest": life.latest}, range(-1, max(len(life.careers), 1)))
        if life.start_age is not None:
            file_checks.within({"start_age": life.start_age}, range(life.age, ages.stop))
        return replace(life, offer=None, posting=None, under_way=None)

    def numbers(self, life: Life, setting: LifeSetting) -> dict[str, Any]:
        return sheet.numbers(life, setting)

    def sheet(self, life: Life, setting: LifeSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
        return sheet.sheet(life, setting, texts, lines)
