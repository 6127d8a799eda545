"""The steps before 18: attributes, upbringing, identity, background skills and the starting age."""

from dataclasses import dataclass
from typing import cast

from rules.common.asking import ask_roll
from rules.common.effects.chapters import pack_steps
from rules.common.identity import Naming
from rules.common.scoring import Assign, RollScores, Waited
from rules.common.skills import train_to
from rules.core import answers
from rules.core.prompts import Field, Option, PickPrompt, RollPrompt, reason_id
from rules.core.steps import AnyStep
from rules.core.values import Values
from rules.lifepath.attributes import MAIN, UPBRINGING
from rules.lifepath.game import CHOICE, LONGEST_LIFE, LifeGame
from rules.lifepath.life import Life, LifeSetting, LifeStep, LifeTurn
from rules.notation import limits
from rules.notation.dice import parse
from rules.notation.formulas import parse_formula
from rules.notation.words import count
from rules.schema.content import offered
from rules.schema.game import Game
from rules.schema.scores import RolledScores

BACKGROUND = "Background"
REASON = "How did you learn it, or why?"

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
class AssignAttributes(Assign):
    meanings = MAIN


@dataclass(frozen=True)
class AssignUpbringing(Assign):
    name = "assign_upbringing"
    chapter = doing = "Upbringing"
    title = "Well taught, or well born?"
    meanings = UPBRINGING

    @classmethod
    def names(cls, game: Game) -> tuple[str, ...]:
        return cast(LifeGame, game).upbringing


@dataclass(frozen=True)
class RollAttributes(RollScores):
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

    def way(self, game: Game) -> RolledScores:
        return cast(LifeGame, game).upbringing_scores

    def happen(self, turn: LifeTurn) -> None:
        """This game has no upbringing."""

    def afterwards(self, turn: LifeTurn) -> list[AnyStep]:
        return [Waited()] if turn.state.waiting else []


@dataclass(frozen=True)
class Identity(Naming):
    chapter = BACKGROUND
    lede = "Only the name is needed. A line or two for the rest gives the GM something to work with."
    remark = "Wrote a name and a background"
    fields = IDENTITY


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

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        return _count(life, setting) > 0

    def happen(self, turn: LifeTurn) -> None:
        turn.then(*pack_steps(turn.setting))

    def prompt(self, life: Life, setting: LifeSetting) -> PickPrompt:
        many = self._quota(life, setting)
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
        reasons = answers.picked_with_reasons(answer, skills, self._quota(turn.state, turn.setting), "skill")
        turn.change(background=tuple(reasons))
        turn.say("origin", "Grew up", BACKGROUND)
        for skill, reason in reasons.items():
            turn.texts[reason_id(skill)] = reason
            train_to(turn, skill, 0, BACKGROUND)
        self.happen(turn)

    def _quota(self, life: Life, setting: LifeSetting) -> int:
        return min(_count(life, setting), len(setting.once(_skill_options)))


def _count(life: Life, setting: LifeSetting) -> int:
    return Values(life, setting).of(life.own_game.counts.background_skills)


@dataclass(frozen=True)
class RollStartAge(LifeStep):
    name = "roll_start_age"
    chapter = doing = "Starting age"

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        start_age = life.own_game.start_age
        return start_age != CHOICE and parse_formula(start_age).has_dice

    def happen(self, turn: LifeTurn) -> None:
        if (start_age := turn.state.own_game.start_age) != CHOICE:
            self._start_at(turn, turn.values.of(start_age))

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        dice = Values(life, setting).to_roll(life.own_game.start_age)
        youngest, oldest = (_held(life, dice.totals[end]) for end in (0, -1))
        title = f"{setting.who} is {life.age}. When does the adventure begin?"
        lede = f"Somewhere from {youngest} to {oldest}. Every year between now and then is yours to fill."
        return ask_roll(self.name, [dice], title=title, lede=lede)

    def take(self, turn: LifeTurn, answer: object) -> None:
        (roll,) = turn.roll("Starting age", turn.values.to_roll(turn.state.own_game.start_age))
        self._start_at(turn, roll.total)

    def _start_at(self, turn: LifeTurn, age: int) -> None:
        turn.change(start_age=_held(turn.state, age))
        turn.say("remark", f"The adventure starts at {turn.state.start_age}")


def _held(life: Life, start_age: int) -> int:
    return min(max(start_age, life.age), life.age + LONGEST_LIFE, limits.AGE)
