"""The steps before 18: attributes, upbringing, identity, background skills and the starting age."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from rules.common.asking import ask_assign, ask_roll
from rules.common.scores import roll_scores, set_scores
from rules.core import answers
from rules.core.prompts import AssignPrompt, Field, Option, PickPrompt, RollPrompt, WritePrompt, reason_id
from rules.lifepath.attributes import MAIN, UPBRINGING
from rules.lifepath.growth import train_to
from rules.lifepath.life import ADULTHOOD, Life, LifeSetting, LifeStep, LifeTurn
from rules.notation.dice import Notation, parse
from rules.notation.rolls import Roll
from rules.notation.words import count
from rules.schema.content import offered

BACKGROUND = "Background"
BACKGROUND_SKILLS = 5
REASON = "How did you learn it, or why?"
START_AGE = parse("3d6+20")

IDENTITY = (
    Field(
        id="name", label="Name", required=True, hint="What does the crew call you? Is it the name you were born with?"
    ),
    Field(id="pronouns", label="Pronouns", hint="How should the story speak of you?"),
    Field(
        id="homeworld",
        label="Homeworld",
        long=True,
        hint="Where are you from? What did the air smell of, and what was scarce?",
    ),
    Field(id="family", label="Family", long=True, hint="Who raised you, and on what money? Who still writes?"),
    Field(
        id="childhood",
        label="Childhood",
        long=True,
        hint="Where did you hide? What were you praised for, and punished for?",
    ),
    Field(id="adolescence", label="Adolescence", long=True, hint="What did you want at sixteen? Who stood in the way?"),
)


@dataclass(frozen=True)
class Assign(LifeStep):
    title: ClassVar[str]
    meanings: ClassVar[Mapping[str, str]]
    rolls: tuple[Roll, ...]

    def prompt(self, life: Life, setting: LifeSetting) -> AssignPrompt:
        return ask_assign(self.name, self.rolls, self.meanings, title=self.title)

    def take(self, turn: LifeTurn, answer: object) -> None:
        scores = answers.assigned(answer, list(self.meanings), [roll.total for roll in self.rolls])
        set_scores(turn, scores, "Rolled")


@dataclass(frozen=True)
class AssignAttributes(Assign):
    name = "assign_attributes"
    chapter = doing = "Attributes"
    title = "What are you good at?"
    meanings = MAIN


@dataclass(frozen=True)
class AssignUpbringing(Assign):
    name = "assign_upbringing"
    chapter = doing = "Upbringing"
    title = "Well taught, or well born?"
    meanings = UPBRINGING


@dataclass(frozen=True)
class RollScores(LifeStep):
    title: ClassVar[str]
    lede: ClassVar[str]
    dice: ClassVar[tuple[Notation, ...]]
    assign: ClassVar[type[Assign]]

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        return ask_roll(self.name, self.dice, title=self.title, lede=self.lede)

    def take(self, turn: LifeTurn, answer: object) -> None:
        turn.then(self.assign(roll_scores(turn, self.chapter, self.dice)))


@dataclass(frozen=True)
class RollAttributes(RollScores):
    name = "roll_attributes"
    chapter = doing = "Attributes"
    title = "Every life starts with a throw"
    lede = "Four rolls, the best three dice of each. You decide afterwards which attribute gets which."
    dice = (parse("4d6H3"),) * len(MAIN)
    assign = AssignAttributes


@dataclass(frozen=True)
class RollUpbringing(RollScores):
    name = "roll_upbringing"
    chapter = doing = "Upbringing"
    title = "What were you born into?"
    lede = "Two rolls, for Education and Social Standing. They shape the years ahead, but are not used in play."
    dice = (parse("3d6"),) * len(UPBRINGING)
    assign = AssignUpbringing


@dataclass(frozen=True)
class Identity(LifeStep):
    name = "identity"
    chapter = BACKGROUND
    doing = "Writing"

    def prompt(self, life: Life, setting: LifeSetting) -> WritePrompt:
        return WritePrompt(
            step=self.name,
            title="Who do these numbers belong to?",
            lede="Only the name is needed. A line or two for the rest gives the GM something to work with.",
            fields=IDENTITY,
            note="You can rewrite any of this at any time.",
        )

    def take(self, turn: LifeTurn, answer: object) -> None:
        turn.texts |= answers.written(answer, IDENTITY)
        turn.say("remark", "Wrote a name and a background")


def _skill_options(setting: LifeSetting) -> tuple[Option, ...]:
    return tuple(
        Option(id=skill.name, label=skill.name, text=skill.text, hint=skill.attribute or "")
        for skill in offered(setting.pack.skills)
    )


@dataclass(frozen=True)
class BackgroundSkills(LifeStep):
    name = "background_skills"
    chapter = "Skills"
    doing = "Picking skills"

    def prompt(self, life: Life, setting: LifeSetting) -> PickPrompt:
        many = self._quota(setting)
        return PickPrompt(
            step=self.name,
            title=f"What did {setting.who} learn, growing up?",
            lede=f"Pick {count(many, 'skill')}, and say how each was learned. Level 0 ends the untrained penalty.",
            options=setting.once(_skill_options),
            min=many,
            max=many,
            reason=REASON,
        )

    def take(self, turn: LifeTurn, answer: object) -> None:
        skills = [skill.name for skill in offered(turn.setting.pack.skills)]
        reasons = answers.picked_with_reasons(answer, skills, self._quota(turn.setting), "skill")
        turn.change(background=tuple(reasons))
        turn.say("origin", "Grew up", BACKGROUND)
        for skill, reason in reasons.items():
            turn.texts[reason_id(skill)] = reason
            train_to(turn, skill, 0, BACKGROUND)

    def _quota(self, setting: LifeSetting) -> int:
        return min(BACKGROUND_SKILLS, len(offered(setting.pack.skills)))


@dataclass(frozen=True)
class RollStartAge(LifeStep):
    name = "roll_start_age"
    chapter = doing = "Starting age"

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        return ask_roll(
            self.name,
            [START_AGE],
            title=f"{setting.who} is {ADULTHOOD}. When does the adventure begin?",
            lede="Somewhere from 23 to 38. Every year between now and then is yours to fill.",
        )

    def take(self, turn: LifeTurn, answer: object) -> None:
        (roll,) = turn.roll("Starting age", START_AGE)
        turn.change(start_age=roll.total)
        turn.say("remark", f"The adventure starts at {roll.total}")
