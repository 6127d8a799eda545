from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.common import scores, scoring, skills
from rules.common.effects import chapters
from rules.common.identity import Naming, with_the_games
from rules.common.moments import still_to_meet
from rules.common.pools import POOL_ACTIONS
from rules.common.skills import Skilled, WithSkills
from rules.core.journal import Line
from rules.core.prompts import Field
from rules.core.review import REVIEW, Submit
from rules.core.sheets import Sheet
from rules.core.state import Occasion
from rules.core.steps import Happening
from rules.core.topics import Topic, rule, topic
from rules.core.turn import Setting, Turn
from rules.custom.pack import CustomGame, CustomPack
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted
from rules.schema.events import Deck, Event
from rules.schema.game import Game, in_force
from rules.schema.house_rules import BaseHouseRules
from rules.sheet import figures
from rules.sheet.game_rules import game_topics

EVENTS = "Events"


@dataclass(frozen=True, kw_only=True)
class Person(Skilled):
    game_type = CustomGame


CustomSetting = Setting[CustomPack]


@dataclass(frozen=True)
class PackSteps(Happening[Person, CustomPack]):
    name = "pack_steps"

    def happen(self, turn: Turn[Person, CustomPack]) -> None:
        turn.then(*chapters.pack_steps(turn.setting))


class Custom(WithSkills[Person, CustomPack]):
    name = "custom"
    title = "Custom"
    text = "The GM’s own game: its scores, its tables and its questions, as the pack has them."
    is_on_by_default = False
    chapters = (scoring.ATTRIBUTES, Naming.chapter, REVIEW)
    steps = (scoring.RollScores, scoring.Assign, scoring.BuyScores, scoring.Swaps, scoring.Waited, PackSteps, Naming)
    actions = POOL_ACTIONS
    state_type = Person
    pack_type = CustomPack

    def begin(self) -> Person:
        return Person(queue=(scoring.RollScores(), PackSteps(), Naming(), Submit()))

    def start(self, setting: CustomSetting) -> Person:
        person = super().start(setting)
        return person.changed({"queue": (*chapters.chapter(chapters.FIRST, setting.pack.game.first), *person.queue)})

    def chapters_of(self, state: Person, setting: CustomSetting) -> Sequence[str]:
        return chapters.with_the_packs(self.chapters, Naming.chapter, state, setting)

    def reference(self, rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
        steps = topic(
            "steps",
            "The steps",
            rule("After the scores come the pack’s own steps. Each shows its table, its odds or its question."),
            rule("Then give a name, and submit the character."),
            steps=("identity",),
        )
        return (*game_topics(game or in_force(CustomGame, "", rules)), steps)

    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        return ()

    def entering(self, setting: CustomSetting) -> Sequence[str]:
        return setting.game.main

    def follow_renames(self, state: Person, pack: CustomPack) -> Person:
        return state.changed({"skills": skills.skills_now(state, pack.skills)})

    def too_early_for(self, state: Person, subject: str) -> str | None:
        return None if state.attributes else "Wait until this character's attributes are assigned."

    def decks(self, state: Person, occasion: Occasion | None, setting: CustomSetting) -> list[Deck]:
        return still_to_meet(self.every_deck(setting.pack), state, setting)

    def every_deck(self, pack: CustomPack) -> list[Deck]:
        return [Deck.of(EVENTS, pack.events)]

    def with_event(self, pack: CustomPack, deck: str, event: Event) -> CustomPack:
        if deck != EVENTS:
            raise RuleError(f"There is no deck called {quoted(deck)}.", field="deck")
        others = (other for other in pack.events if fold(other.title) != fold(event.title))
        return pack.model_copy(update={"events": (*others, event)})

    def text_fields(self, state: Person, setting: CustomSetting) -> tuple[Field, ...]:
        return with_the_games(Naming.fields, state)

    def numbers(self, state: Person, setting: CustomSetting) -> dict[str, Any]:
        return scores.as_numbers(state, state.own_game.names) | {"skills": dict(sorted(state.skills.items()))}

    def sheet(self, state: Person, setting: CustomSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
        traits = figures.traits(state)
        return Sheet(
            calling=figures.calling(traits),
            facts=tuple(filter(None, [texts.get("pronouns", "")])),
            attributes=tuple(scores.score_entry(state, name, lines) for name in state.own_game.names),
            vitals=figures.vitals(state, setting, lines),
            pools=figures.pools(state, setting, lines),
            sections=(*figures.in_short(traits), *([skills.levels_section(state)] if state.skills else [])),
            skills=tuple(skills.skill_entry(state, name, setting, lines) for name in skills.best_first(state)),
            untrained=skills.untrained_entries(state, setting),
            traits=traits,
            gear_title=state.own_game.gear_title,
        )
