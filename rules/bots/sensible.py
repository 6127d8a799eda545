"""A player who has a career in mind and minds the odds. Where neither helps, it is the random player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.bots.random_player import RandomPlayer
from rules.common.scenes import EventChoice
from rules.common.skills import attempt
from rules.core.prompts import AssignPrompt, PickPrompt, Prompt
from rules.core.state import State
from rules.core.turn import AnySetting
from rules.lifepath.applications import Place, application
from rules.lifepath.careers import ChooseAssignment
from rules.lifepath.life import Life, LifeSetting
from rules.lifepath.pack import Career, School
from rules.lifepath.path import BEGIN, Path
from rules.lifepath.terms import StayOrLeave, Training
from rules.notation.effects import Change, Level
from rules.notation.reading import parse_effect
from rules.notation.words import slot
from rules.schema.checks import Check
from rules.schema.content import find
from rules.schema.events import Choice
from rules.schema.keeping import kept_with_it

EVEN_ODDS = 0.5
TRIES_AT_ITS_AMBITION = 2
CAREERS_COMPARED = 3
STAYS = 0.75
STOPS = 0.5
PATIENCE = 40
"""After this many choices of a path it tries anything, since a refusal may cost no time."""


class SensiblePlayer(RandomPlayer):
    aim = ""
    """A career to hold to, whatever the odds. With none it draws an ambition, and may give that up."""
    ambition: Career | None = None
    applications: tuple[str, ...] = ()

    def answer(self, state: State, setting: AnySetting) -> object:
        if (step := state.queue[0]).is_a_roll:
            return None
        if not isinstance(state, Life):
            return super().answer(state, setting)
        if self.ambition is None:
            self.ambition = find(setting.pack.careers, self.aim) or self.random.choice(setting.pack.careers)
        match step:
            case Path():
                self.applications += (self._path(state, step.offered(state, setting), self.ambition, setting),)
                return self.applications[-1]
            case ChooseAssignment():
                return self._assignment(state, step, setting)
            case Training():
                return self._training(state, step.offered(state, setting), setting)
            case EventChoice():
                choices = _open_choices(step, state, setting)
                fair = [choice for choice in choices if _odds(state, choice.check, setting) >= EVEN_ODDS]
                return self.random.choice(fair or choices).label
            case StayOrLeave():
                return "stay" if self.aim or self.random.random() < STAYS else "leave"
        return super().answer(state, setting)

    def reply(self, prompt: Prompt) -> object:
        if self.ambition and isinstance(prompt, AssignPrompt):
            slots = sorted(self.random.sample(prompt.slots, len(prompt.slots)), key=_needs(self.ambition).__getitem__)
            return dict(zip(slots, sorted(prompt.values), strict=True))
        if self.ambition and isinstance(prompt, PickPrompt) and prompt.reason:
            checked = {check.skill for check in _checks(self.ambition)}
            named = [option.id for option in prompt.options if option.id in checked]
            others = [option.id for option in self.random.sample(prompt.options, prompt.min)]
            return dict.fromkeys(list(dict.fromkeys(named + others))[: prompt.min], "With work in mind.")
        if isinstance(prompt, PickPrompt) and not prompt.table:
            # Where more may be picked than must be, they are mostly troubles.
            prompt = replace(prompt, max=min(prompt.max, prompt.min + 1))
        return super().reply(prompt)

    def _path(self, life: Life, offered: Sequence[str], ambition: Career, setting: LifeSetting) -> str:
        if not self.applications and (school := self._school(life, offered, ambition, setting)):
            return school.name
        has_served = any(each.name == ambition.name for each in life.careers)
        has_hope = self.applications.count(ambition.name) < (PATIENCE if self.aim else TRIES_AT_ITS_AMBITION)
        if has_hope and not has_served and ambition.name in offered:
            return ambition.name
        game = life.own_game
        if life.years_left < setting.game_of(life).term_years:
            scores = {name: life.attributes[name] for name in game.main if name in offered}
            if worth := [
                name for name, score in scores.items() if game.modifier_of(score + 1) > game.modifier_of(score)
            ]:
                return max(worth, key=game.focus_years.__getitem__)
        careers = [career for career in setting.pack.careers if career.name in offered]
        if BEGIN in offered and life.terms and self.random.random() < STOPS:
            return BEGIN
        if not careers or len(self.applications) > PATIENCE:
            return self.random.choice(offered)
        compared = self.random.choices(careers, k=CAREERS_COMPARED)
        return max(compared, key=lambda career: _welcome(life, career, setting)).name

    def _school(self, life: Life, offered: Sequence[str], ambition: Career, setting: LifeSetting) -> School | None:
        """One that leads to its ambition, will probably take it, and leaves time for a term."""
        fitting = [
            school
            for school in setting.pack.schools
            if school.name in offered
            and any(find([ambition], name) and bonus > 0 for name, bonus in school.application_bonus.items())
            and school.years + setting.game_of(life).term_years <= life.years_left
            and _welcome(life, school, setting) >= EVEN_ODDS
        ]
        return self.random.choice(fitting) if fitting else None

    def _training(self, life: Life, options: Sequence[str], setting: LifeSetting) -> str:
        """Any that it has not outgrown."""
        if _teaches(first := self.random.choice(options), life, setting):
            return first
        return self.random.choice([each for each in options if _teaches(each, life, setting)] or options)

    def _assignment(self, life: Life, step: ChooseAssignment, setting: LifeSetting) -> str:
        """The safer of two."""
        career = next(each for each in setting.pack.careers if each.name == step.career)
        risks = {each.name: each.risk for each in career.assignments}
        compared = self.random.choices(step.offered(life, setting), k=2)
        if compared[0] == compared[1]:
            return compared[0]
        return max(compared, key=lambda name: _odds(life, risks[name], setting))


def _open_choices(step: EventChoice, life: Life, setting: LifeSetting) -> Sequence[Choice]:
    if not any(choice.requires for choice in step.choices):
        return step.choices
    labels = step.offered(life, setting)
    return [choice for choice in step.choices if choice.label in labels]


@kept_with_it
def _needs(career: Career) -> Counter[str]:
    """How many of its checks are on each slot."""
    return Counter(slot(name) for check in _checks(career) for name in check.attribute)


@kept_with_it
def _checks(career: Career) -> list[Check]:
    in_service = (check for each in career.posts for check in (each.risk, each.promotion))
    # Getting in counts for as much as all the assignments.
    return [check for check in (*[career.application] * len(career.posts), *in_service) if check]


def _odds(life: Life, check: Check | None, setting: LifeSetting) -> float:
    return 1 if check is None else _or_even(attempt(life, check, setting).odds)


def _welcome(life: Life, place: Place, setting: LifeSetting) -> float:
    """A career that takes anyone is what it falls back on, when the others would probably refuse."""
    chance = application(life, place, setting)
    return _or_even(chance.odds if chance else None)


def _or_even(odds: float | None) -> float:
    return EVEN_ODDS if odds is None else odds


def _teaches(effect: str, life: Life, setting: LifeSetting) -> bool:
    match parse_effect(effect):
        case Level(skill, level):
            return life.skills.get(skill, -1) < level
        case Change(subject, amount):
            return amount > 0 and life.skills.get(subject, 0) < setting.game_of(life).skill_cap
    return True
