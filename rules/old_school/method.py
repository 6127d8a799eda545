from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.common.effects.chapters import with_the_packs
from rules.common.identity import Naming, with_the_games
from rules.common.pools import POOL_ACTIONS
from rules.common.scores import as_numbers, attempt_with, change_score, score_entry
from rules.core.journal import Line
from rules.core.method import AnyMethod, Method, OwnEffect
from rules.core.prompts import Field
from rules.core.review import REVIEW, Submit
from rules.core.sheets import Sheet
from rules.core.topics import Topic
from rules.notation.effects import Change
from rules.notation.vocabulary import Vocabulary
from rules.old_school import reference, rerolls, statistics
from rules.old_school.adventurer import Adventurer, OldSetting, OldTurn
from rules.old_school.pack import OldSchoolGame, OldSchoolPack
from rules.schema import file_checks, problems
from rules.schema.checks import Attempt, Check
from rules.schema.game import Game, in_force
from rules.schema.house_rules import STATISTICS, BaseHouseRules
from rules.schema.pack import Pack
from rules.sheet import figures, sums

IDENTITY = (
    Field(id="name", label="Name", required=True, hint="What will they carve on the tombstone?"),
    Field(id="pronouns", label="Pronouns"),
    Field(id="class", label="Class", hint="Fighter, thief, cleric, magic-user, or whatever your game has."),
    Field(
        id="description", label="Description", long=True, hint="What do people notice first? Why leave home for this?"
    ),
)


@dataclass(frozen=True)
class Identity(Naming):
    remark = "Wrote a name and a description"
    fields = IDENTITY


class OldSchool(Method[Adventurer, Pack]):
    """By itself it only owns the pack that `basic` and `full` share."""

    name = "old_school"
    title = "Old school"
    actions = POOL_ACTIONS
    state_type = Adventurer
    pack_type = OldSchoolPack

    @property
    def pack_owner(self) -> AnyMethod:
        return OLD_SCHOOL

    def begin(self) -> Adventurer:
        return Adventurer()

    def average(self) -> Adventurer:
        return Adventurer(attributes=dict.fromkeys(STATISTICS, 10), statistics=STATISTICS)

    def reference(self, rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
        return ()

    def chapters_of(self, state: Adventurer, setting: OldSetting) -> Sequence[str]:
        return with_the_packs(self.chapters, Identity.chapter, state, setting)

    def vocabulary_of(self, hero: Adventurer, setting: OldSetting) -> Vocabulary:
        if not hero.statistics or hero.statistics == setting.game_of(hero).names:
            return super().vocabulary_of(hero, setting)
        as_rolled = setting.rules.model_copy(update={"statistics": hero.statistics})
        games = [in_force(OldSchoolGame, kept, as_rolled) for kept in (hero.game, setting.kept_game)]
        return setting.pack.vocabulary(*games)

    def apply(self, turn: OldTurn, effect: OwnEffect, source: str) -> None:
        assert isinstance(effect, Change), "the vocabulary has refused what belongs to the lifepath"
        change_score(turn, effect.subject, effect.amount, source)
        rerolls.strike_off_the_risen(turn)

    def attempt(self, hero: Adventurer, check: Check, setting: OldSetting) -> Attempt:
        return attempt_with(hero, check, setting)

    def too_early_for(self, hero: Adventurer, subject: str) -> str | None:
        return None if hero.attributes else "The statistics are not assigned yet. Wait until they are."

    def attribute_names(self, rules: BaseHouseRules) -> Sequence[str]:
        return rules.statistics

    def entered(self, attributes: Mapping[str, int], rules: BaseHouseRules) -> Adventurer:
        return replace(super().entered(attributes, rules), statistics=rules.statistics)

    def entered_in(self, attributes: Mapping[str, int], setting: OldSetting) -> Adventurer:
        return Adventurer(status="approved").playing(setting.game, setting.kept_game, attributes)

    def text_fields(self, hero: Adventurer, setting: OldSetting) -> tuple[Field, ...]:
        return with_the_games(IDENTITY, hero)

    def arriving(self, hero: Adventurer) -> Adventurer:
        hero = super().arriving(hero)
        if "attributes" in hero.own_game.written:
            file_checks.among(hero.statistics, hero.own_game.names)
            file_checks.present(hero.own_game.names, hero.statistics)
        else:
            problems.read(BaseHouseRules, {"statistics": list(hero.statistics)})
        file_checks.present(hero.statistics, hero.attributes)
        file_checks.among(hero.attributes, hero.statistics)
        return replace(hero, listed=())

    def numbers(self, hero: Adventurer, setting: OldSetting) -> dict[str, Any]:
        return as_numbers(hero, hero.statistics)

    def sheet(self, hero: Adventurer, setting: OldSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
        game, traits = setting.game_of(hero), figures.traits(hero)
        return Sheet(
            calling=texts.get("class") or figures.calling(traits),
            facts=tuple(filter(None, [texts.get("pronouns", "")])),
            attributes=tuple(score_entry(hero, name, lines) for name in hero.statistics or game.names),
            vitals=(sums.level(hero.level), *figures.vitals(hero, setting, lines)),
            pools=figures.pools(hero, setting, lines),
            sections=tuple(figures.in_short(traits)),
            traits=traits,
            gear_title=game.gear_title,
        )


OLD_SCHOOL = OldSchool()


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

    def reference(self, rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
        return reference.basic(rules, game)


class Full(OldSchool):
    name = "full"
    title = "Full"
    text = "Old-school fantasy. Better dice, and you put each result where you like."
    least_cost = 1
    chapters = (statistics.STATISTICS, Identity.chapter, REVIEW)
    steps = (statistics.RollToAssign, statistics.AssignStatistics, Identity)

    def begin(self) -> Adventurer:
        return Adventurer(queue=(statistics.RollToAssign(), Identity(), Submit()))

    def reference(self, rules: BaseHouseRules, game: Game | None = None) -> tuple[Topic, ...]:
        return reference.full(rules, game)
