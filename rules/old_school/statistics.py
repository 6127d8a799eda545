"""Rolling and arranging the statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.common import scoring
from rules.common.asking import ask_assign, ask_roll
from rules.common.effects.chapters import pack_steps
from rules.common.scores import change_score, roll_scores, set_scores
from rules.common.scoring import dice_in_order, roll_in_order
from rules.core import answers
from rules.core.prompts import AssignPrompt, RollPrompt
from rules.core.values import Values
from rules.notation.dice import Notation, parse
from rules.notation.rolls import Roll
from rules.notation.words import listing
from rules.old_school.adventurer import Adventurer, OldSetting, OldStep, OldTurn
from rules.schema.game import Game

STATISTICS = "Statistics"
THREE_D6 = parse("3d6")
SPE_FOR_EXTRAS = 6
MAX_SWAPS = 2


def _as_they_stand(hero: Adventurer) -> dict[str, str]:
    return {name: f"Now {hero.attributes[name]}" + (", low" if name in hero.low else "") for name in hero.statistics}


def dice_for(names: Sequence[str], hero: Adventurer, setting: OldSetting) -> list[Notation]:
    return dice_in_order(names, THREE_D6.text, Values(hero, setting))


@dataclass(frozen=True)
class RollInOrder(OldStep):
    name = "roll_statistics"
    chapter = doing = STATISTICS

    def prompt(self, hero: Adventurer, setting: OldSetting) -> RollPrompt:
        names = setting.game_of(hero).names
        return ask_roll(
            self.name, dice_for(names, hero, setting), title="Let them fall", lede=f"In order: {listing(names)}."
        )

    def take(self, turn: OldTurn, answer: object) -> None:
        names = turn.game.names
        turn.change(statistics=names)
        roll_in_order(turn, names, dice_for(names, turn.state, turn.setting))
        if turn.setting.player_spe() >= SPE_FOR_EXTRAS:
            turn.then(RollExtras())


@dataclass(frozen=True)
class RollExtras(OldStep):
    name = "roll_extras"
    chapter = doing = STATISTICS
    dice: ClassVar = (THREE_D6, THREE_D6)

    def prompt(self, hero: Adventurer, setting: OldSetting) -> RollPrompt:
        lede = f"With {SPE_FOR_EXTRAS} SPE or more you get two extra rolls, at no cost. Each may replace a statistic."
        return ask_roll(self.name, self.dice, title="Your points earn you two more", lede=lede)

    def take(self, turn: OldTurn, answer: object) -> None:
        turn.then(PlaceExtras(roll_scores(turn, "Extra rolls", self.dice)))


@dataclass(frozen=True)
class PlaceExtras(OldStep):
    name = "place_extras"
    chapter = doing = STATISTICS
    rolls: tuple[Roll, ...]

    def prompt(self, hero: Adventurer, setting: OldSetting) -> AssignPrompt:
        return ask_assign(
            self.name,
            self.rolls,
            _as_they_stand(hero),
            title="Where do the extras go?",
            optional=True,
            game=hero.own_game,
        )

    def take(self, turn: OldTurn, answer: object) -> None:
        placed = answers.placed(answer, turn.state.statistics, [roll.total for roll in self.rolls])
        turn.say("remark", "Placed the extra rolls" if placed else "Left the extra rolls")
        for name, score in placed.items():
            change_score(turn, name, score - turn.state.attributes[name], "Extra roll")


@dataclass(frozen=True)
class Swaps(scoring.Swaps):
    chapter = "Swaps"
    noun = "statistics"

    def most(self, game: Game) -> int:
        return MAX_SWAPS

    def as_they_stand(self, state: Adventurer, game: Game) -> dict[str, str]:
        return _as_they_stand(state)

    def happen(self, turn: OldTurn) -> None:
        turn.then(*pack_steps(turn.setting))

    def take(self, turn: OldTurn, answer: object) -> None:
        super().take(turn, answer)
        self.happen(turn)


@dataclass(frozen=True)
class RollToAssign(OldStep):
    name = "roll_statistics"
    chapter = doing = STATISTICS

    def prompt(self, hero: Adventurer, setting: OldSetting) -> RollPrompt:
        lede = "One roll for each statistic. You decide afterwards which gets which."
        return ask_roll(self.name, self._dice(hero, setting), title="Roll, and then choose", lede=lede)

    def take(self, turn: OldTurn, answer: object) -> None:
        turn.change(statistics=turn.game.names)
        turn.then(AssignStatistics(roll_scores(turn, STATISTICS, self._dice(turn.state, turn.setting))))

    def _dice(self, hero: Adventurer, setting: OldSetting) -> list[Notation]:
        return [parse(setting.rules.full_dice)] * len(setting.game_of(hero).names)


@dataclass(frozen=True)
class AssignStatistics(OldStep):
    name = "assign_attributes"
    chapter = doing = STATISTICS
    rolls: tuple[Roll, ...]

    def prompt(self, hero: Adventurer, setting: OldSetting) -> AssignPrompt:
        game = hero.own_game
        meanings = {name: game.meanings.get(name, "") for name in hero.statistics}
        return ask_assign(self.name, self.rolls, meanings, title="What are you good at?", game=game)

    def take(self, turn: OldTurn, answer: object) -> None:
        set_scores(turn, answers.assigned(answer, turn.state.statistics, [roll.total for roll in self.rolls]), "Rolled")
        turn.then(*pack_steps(turn.setting))
