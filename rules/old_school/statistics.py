"""Rolling and arranging the statistics."""

from dataclasses import dataclass
from typing import ClassVar

from rules.common.asking import ask_assign, ask_roll
from rules.common.scores import change_score, roll_scores, set_scores
from rules.core import answers
from rules.core.prompts import AssignPrompt, Detail, RollPrompt, SwapPrompt
from rules.notation.dice import Notation, parse
from rules.notation.rolls import Roll
from rules.notation.words import listing, slot
from rules.old_school.adventurer import Adventurer, OldSetting, OldStep, OldTurn

STATISTICS = "Statistics"
THREE_D6 = parse("3d6")
SPE_FOR_EXTRAS = 6
MAX_SWAPS = 2


def _as_they_stand(hero: Adventurer) -> dict[str, str]:
    return {name: f"Now {hero.attributes[name]}" + (", low" if name in hero.low else "") for name in hero.statistics}


@dataclass(frozen=True)
class RollInOrder(OldStep):
    name = "roll_statistics"
    chapter = doing = STATISTICS

    def prompt(self, hero: Adventurer, setting: OldSetting) -> RollPrompt:
        names = setting.rules.statistics
        return ask_roll(self.name, [THREE_D6] * len(names), title="Let them fall", lede=f"In order: {listing(names)}.")

    def take(self, turn: OldTurn, answer: object) -> None:
        names = turn.setting.rules.statistics
        rolls = turn.roll(names, *[THREE_D6] * len(names))
        turn.change(statistics=names)
        set_scores(turn, {name: roll.total for name, roll in zip(names, rolls, strict=True)}, "Rolled")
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
        return ask_assign(self.name, self.rolls, _as_they_stand(hero), title="Where do the extras go?", optional=True)

    def take(self, turn: OldTurn, answer: object) -> None:
        placed = answers.placed(answer, turn.state.statistics, [roll.total for roll in self.rolls])
        turn.say("remark", "Placed the extra rolls" if placed else "Left the extra rolls")
        for name, score in placed.items():
            change_score(turn, name, score - turn.state.attributes[name], "Extra roll")


@dataclass(frozen=True)
class Swaps(OldStep):
    name = "swaps"
    chapter = "Swaps"
    doing = "Swapping"

    def prompt(self, hero: Adventurer, setting: OldSetting) -> SwapPrompt:
        return SwapPrompt(
            step=self.name,
            title="Trade any two?",
            lede="Up to two swaps, each between any two statistics, one after the other. Or keep them as they are.",
            slots=tuple(map(slot, hero.statistics)),
            details=tuple(Detail(name=name, text=text) for name, text in _as_they_stand(hero).items()),
            max=MAX_SWAPS,
        )

    def take(self, turn: OldTurn, answer: object) -> None:
        pairs = answers.swapped(answer, turn.state.statistics, MAX_SWAPS)
        turn.say("remark", "; ".join(f"Swapped {one} and {other}" for one, other in pairs) or "No swaps")
        for one, other in pairs:
            difference = turn.state.attributes[other] - turn.state.attributes[one]
            change_score(turn, one, difference, "Swap")
            change_score(turn, other, -difference, "Swap")


@dataclass(frozen=True)
class RollToAssign(OldStep):
    name = "roll_statistics"
    chapter = doing = STATISTICS

    def prompt(self, hero: Adventurer, setting: OldSetting) -> RollPrompt:
        lede = "One roll for each statistic. You decide afterwards which gets which."
        return ask_roll(self.name, self._dice(setting), title="Roll, and then choose", lede=lede)

    def take(self, turn: OldTurn, answer: object) -> None:
        turn.change(statistics=turn.setting.rules.statistics)
        turn.then(AssignStatistics(roll_scores(turn, STATISTICS, self._dice(turn.setting))))

    def _dice(self, setting: OldSetting) -> list[Notation]:
        return [parse(setting.rules.full_dice)] * len(setting.rules.statistics)


@dataclass(frozen=True)
class AssignStatistics(OldStep):
    name = "assign_attributes"
    chapter = doing = STATISTICS
    rolls: tuple[Roll, ...]

    def prompt(self, hero: Adventurer, setting: OldSetting) -> AssignPrompt:
        return ask_assign(self.name, self.rolls, dict.fromkeys(hero.statistics, ""), title="What are you good at?")

    def take(self, turn: OldTurn, answer: object) -> None:
        set_scores(turn, answers.assigned(answer, turn.state.statistics, [roll.total for roll in self.rolls]), "Rolled")
