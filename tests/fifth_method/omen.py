"""A whole method, as small as one can be: roll for Luck, choose a sign, and give a name."""

from dataclasses import dataclass

from rules.common.asking import ask_roll
from rules.common.scores import best_bonus, change_score, score_entry, set_scores
from rules.core import answers
from rules.core.method import Method
from rules.core.prompts import ChoosePrompt, Field, Option, WritePrompt
from rules.core.review import REVIEW, Submit
from rules.core.sheets import Sheet
from rules.core.state import State
from rules.core.steps import Step
from rules.core.topics import rule, topic
from rules.notation.dice import parse
from rules.notation.vocabulary import Vocabulary
from rules.schema.checks import Attempt
from rules.schema.pack import Pack

LUCK, DICE, SIGNS = "Luck", parse("2d6+6"), ("Heron", "Wolf")
NAME = (Field(id="name", label="Name", required=True),)


@dataclass(frozen=True, kw_only=True)
class Foundling(State):
    sign: str = ""


@dataclass(frozen=True)
class RollLuck(Step):
    name = "roll_luck"
    chapter = doing = "Birth"

    def prompt(self, child, setting):
        return ask_roll(self.name, [DICE], title="How lucky are you?", lede="One roll.")

    def take(self, turn, answer):
        (roll,) = turn.roll(LUCK, DICE)
        set_scores(turn, {LUCK: roll.total}, "Rolled")


@dataclass(frozen=True)
class ChooseSign(Step):
    name = "sign"
    chapter = doing = "Birth"

    def prompt(self, child, setting):
        options = tuple(Option(id=sign, label=sign) for sign in SIGNS)
        return ChoosePrompt(step=self.name, title="Under which sign?", options=options)

    def take(self, turn, answer):
        turn.change(sign=answers.chosen(answer, SIGNS))
        turn.say("remark", f"Born under the {turn.state.sign}")


@dataclass(frozen=True)
class GiveName(Step):
    name = "naming"
    chapter = doing = "Naming"

    def prompt(self, child, setting):
        return WritePrompt(step=self.name, title="What did they call you?", fields=NAME)

    def take(self, turn, answer):
        turn.texts |= answers.written(answer, NAME)
        turn.say("remark", "Was named")


class Omen(Method):
    name = "omen"
    title = "Omen"
    text = "One number and a sign."
    chapters = ("Birth", "Naming", REVIEW)
    steps = (RollLuck, ChooseSign, GiveName)
    state_type, pack_type, has_pack = Foundling, Pack, False

    def begin(self):
        return Foundling(queue=(RollLuck(), ChooseSign(), GiveName(), Submit()))

    def reference(self, rules):
        return (topic("birth", "Birth", rule(f"Roll {DICE.text} for Luck."), steps=("roll_luck", "sign", "naming")),)

    def attribute_names(self, rules):
        return (LUCK,)

    def vocabulary(self, pack, rules):
        return Vocabulary(attributes=[LUCK], money=rules.money)

    def apply(self, turn, effect, source):
        change_score(turn, effect.subject, effect.amount, source)

    def too_early_for(self, child, subject):
        return None if child.attributes else "Luck is not rolled yet."

    def attempt(self, child, check, setting):
        return Attempt(setting.rules.check_dice, (best_bonus(child, check),), check.difficulty)

    def text_fields(self, child, setting):
        return NAME

    def numbers(self, child, setting):
        return {"attributes": {"luck": child.attributes.get(LUCK)}, "sign": child.sign}

    def sheet(self, child, setting, texts, lines):
        return Sheet(
            calling=child.sign and f"Child of the {child.sign}",
            facts=(),
            attributes=(score_entry(child, LUCK, lines),),
            gear_title="Gear",
        )
