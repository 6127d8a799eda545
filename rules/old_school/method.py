from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.common.scores import best_bonus, change_score, score_entry
from rules.core import answers, file_checks
from rules.core.journal import Line
from rules.core.method import Method
from rules.core.prompts import Field, WritePrompt
from rules.core.review import REVIEW, Submit
from rules.core.sheets import Sheet
from rules.core.topics import Topic
from rules.notation.effects import CareerMove, Change, Level
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import slot
from rules.old_school import reference, rerolls, statistics
from rules.old_school.adventurer import Adventurer, OldSetting, OldStep, OldTurn
from rules.schema import problems
from rules.schema.checks import Attempt, Check, modifier
from rules.schema.house_rules import BaseHouseRules
from rules.schema.pack import Pack
from rules.sheet import sums

IDENTITY = (
    Field(id="name", label="Name", required=True, hint="What will they carve on the tombstone?"),
    Field(id="pronouns", label="Pronouns"),
    Field(id="class", label="Class", hint="Fighter, thief, cleric, magic-user, or whatever your game has."),
    Field(
        id="description", label="Description", long=True, hint="What do people notice first? Why leave home for this?"
    ),
)


@dataclass(frozen=True)
class Identity(OldStep):
    name = "identity"
    chapter = "Name"
    doing = "Writing"

    def prompt(self, hero: Adventurer, setting: OldSetting) -> WritePrompt:
        note = "You can rewrite any of this at any time."
        return WritePrompt(step=self.name, title="Who do these numbers belong to?", fields=IDENTITY, note=note)

    def take(self, turn: OldTurn, answer: object) -> None:
        turn.texts |= answers.written(answer, IDENTITY)
        turn.say("remark", "Wrote a name and a description")


class OldSchool(Method[Adventurer, Pack]):
    state_type = Adventurer
    pack_type = Pack
    has_pack = False

    def vocabulary(self, pack: Pack, rules: BaseHouseRules) -> Vocabulary:
        return Vocabulary(attributes=rules.statistics, money=rules.money)

    def vocabulary_of(self, hero: Adventurer, setting: OldSetting) -> Vocabulary:
        return Vocabulary(attributes=hero.statistics or setting.rules.statistics, money=setting.rules.money)

    def apply(self, turn: OldTurn, effect: Change | Level | CareerMove, source: str) -> None:
        assert isinstance(effect, Change), "the vocabulary has refused what belongs to the lifepath"
        change_score(turn, effect.subject, effect.amount, source)
        rerolls.strike_off_the_risen(turn)

    def attempt(self, hero: Adventurer, check: Check, setting: OldSetting) -> Attempt:
        return Attempt(setting.rules.check_dice, (best_bonus(hero, check),), check.difficulty)

    def too_early_for(self, hero: Adventurer, subject: str) -> str | None:
        return None if hero.attributes else "The statistics are not assigned yet. Wait until they are."

    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        return rules.statistics

    def entered(self, attributes: Mapping[str, int], rules: BaseHouseRules) -> Adventurer:
        return replace(super().entered(attributes, rules), statistics=rules.statistics)

    def text_fields(self, hero: Adventurer, setting: OldSetting) -> tuple[Field, ...]:
        return IDENTITY

    def arriving(self, hero: Adventurer) -> Adventurer:
        hero = super().arriving(hero)
        problems.read(BaseHouseRules, {"statistics": list(hero.statistics)})
        file_checks.present(hero.statistics, hero.attributes)
        file_checks.among(hero.attributes, hero.statistics)
        return replace(hero, listed=())

    def numbers(self, hero: Adventurer, setting: OldSetting) -> dict[str, Any]:
        scores = {slot(name): hero.attributes[name] for name in hero.statistics if name in hero.attributes}
        return {"attributes": scores, "modifiers": {name: modifier(score) for name, score in scores.items()}}

    def sheet(self, hero: Adventurer, setting: OldSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
        return Sheet(
            calling=texts.get("class", ""),
            facts=tuple(filter(None, [texts.get("pronouns", "")])),
            attributes=tuple(score_entry(hero, name, lines) for name in hero.statistics or setting.rules.statistics),
            vitals=(sums.level(hero.level),),
            gear_title="Gear",
        )


class Basic(OldSchool):
    name = "basic"
    title = "Basic"
    text = "Old-school fantasy. 3d6 for each statistic, in order, with re-rolls only for the hopeless."
    uses_free_roll = True
    chapters = (statistics.STATISTICS, rerolls.REROLLS, statistics.Swaps.chapter, Identity.chapter, REVIEW)
    steps = (
        *(statistics.RollInOrder, statistics.RollExtras, statistics.PlaceExtras, statistics.Swaps, Identity),
        *(rerolls.Round, rerolls.Reroll, rerolls.RollAgain),
    )

    def begin(self) -> Adventurer:
        return Adventurer(queue=(statistics.RollInOrder(), rerolls.Round(), statistics.Swaps(), Identity(), Submit()))

    def reference(self, rules: BaseHouseRules) -> tuple[Topic, ...]:
        return reference.basic(rules)


class Full(OldSchool):
    name = "full"
    title = "Full"
    text = "Old-school fantasy. Better dice, and you put each result where you like."
    least_cost = 1
    chapters = (statistics.STATISTICS, Identity.chapter, REVIEW)
    steps = (statistics.RollToAssign, statistics.AssignStatistics, Identity)

    def begin(self) -> Adventurer:
        return Adventurer(queue=(statistics.RollToAssign(), Identity(), Submit()))

    def reference(self, rules: BaseHouseRules) -> tuple[Topic, ...]:
        return reference.full(rules)
