"""With two low statistics nobody can adventure, so they are re-rolled in rounds."""

from dataclasses import dataclass

from rules.common.asking import ask_roll
from rules.common.scores import change_score
from rules.core import answers
from rules.core.prompts import ChoosePrompt, Group, Option, RollPrompt
from rules.notation.errors import RuleError
from rules.notation.words import count, listing
from rules.old_school.adventurer import LOW_BELOW, Adventurer, OldHappening, OldSetting, OldStep, OldTurn
from rules.old_school.pack import STOP as STOP
from rules.old_school.statistics import dice_for

REROLLS = "Re-rolls"
LISTED = Group(title="Low statistics", layout="two")
STANDS = "It stands until this round is over."
MUST_GO_ON = "Two or more statistics are still low."


def strike_off_the_risen(turn: OldTurn) -> None:
    turn.change(listed=tuple(name for name in turn.state.listed if name in turn.state.low))


@dataclass(frozen=True)
class Round(OldHappening):
    name = "reroll_round"
    chapter = REROLLS

    def happen(self, turn: OldTurn) -> None:
        if not turn.state.can_adventure:
            turn.change(listed=turn.state.low)
            turn.say("remark", f"A round of re-rolls opens: {listing(turn.state.low)}")
            turn.then(Reroll(), self)


@dataclass(frozen=True)
class Reroll(OldStep):
    name = "reroll"
    doing = "Re-rolling"

    def is_asked(self, hero: Adventurer, setting: OldSetting) -> bool:
        return bool(hero.listed)

    def prompt(self, hero: Adventurer, setting: OldSetting) -> ChoosePrompt:
        stop = Option(
            id=STOP,
            label=STOP,
            text="One low statistic is allowed. Keep it, and go on.",
            unavailable=None if hero.can_adventure else MUST_GO_ON,
            group=LISTED,
            button="Stop re-rolling",
        )
        return ChoosePrompt(
            step=self.name,
            title="Go on, or stop here?" if hero.can_adventure else "Too frail to adventure, for now",
            lede=f"{count(len(hero.low), 'statistic')} under {LOW_BELOW}. {_terms(setting)}",
            options=(*(_option(hero, name) for name in hero.low), stop),
        )

    def take(self, turn: OldTurn, answer: object) -> None:
        hero = turn.state
        name = answers.chosen(answer, [*hero.low, STOP])
        if name in hero.listed:
            turn.say("remark", f"Re-rolls {name}")
            turn.then(RollAgain(name), self)
        elif name == STOP and hero.can_adventure:
            turn.change(listed=())
            turn.say("remark", "Stopped re-rolling")
        else:
            raise RuleError(MUST_GO_ON if name == STOP else f"{name}: {STANDS}")


def _terms(setting: OldSetting) -> str:
    stands = setting.rules.reroll_stands_below
    return f"A re-roll replaces the score even if it is worse, and one under {stands} stands for this round."


def _option(hero: Adventurer, name: str) -> Option:
    score = hero.attributes[name]
    return Option(
        id=name,
        label=name,
        text=f"At {score}, and listed for a re-roll.",
        unavailable=None if name in hero.listed else f"At {score}. {STANDS}",
        group=LISTED,
        button=f"Choose {name}",
        rolls=True,
    )


@dataclass(frozen=True)
class RollAgain(OldStep):
    name = "roll_reroll"
    doing = "Re-rolling"
    statistic: str

    def is_asked(self, hero: Adventurer, setting: OldSetting) -> bool:
        return self.statistic in hero.listed

    def prompt(self, hero: Adventurer, setting: OldSetting) -> RollPrompt:
        title = f"{self.statistic} is {hero.attributes[self.statistic]}. Roll it again"
        return ask_roll(self.name, dice_for([self.statistic], hero, setting), title=title, lede=_terms(setting))

    def take(self, turn: OldTurn, answer: object) -> None:
        (roll,) = turn.roll(self.statistic, *dice_for([self.statistic], turn.state, turn.setting))
        change_score(turn, self.statistic, roll.total - turn.state.attributes[self.statistic], "Re-roll")
        if not turn.setting.rules.reroll_stands_below <= roll.total < LOW_BELOW:
            turn.change(listed=tuple(name for name in turn.state.listed if name != self.statistic))
