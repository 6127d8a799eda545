"""The crossroads: a school, a career or an attribute focus."""

from dataclasses import dataclass, replace

from rules.common.asking import brief
from rules.common.scores import HIGHEST_SCORE, change_score
from rules.core import answers
from rules.core.journal import Span
from rules.core.prompts import ChoosePrompt, Detail, Group, Option
from rules.lifepath.applications import Application, Place, application, offer_place, places
from rules.lifepath.attributes import FOCUS_YEARS
from rules.lifepath.life import Life, LifeSetting, LifeStep, LifeTurn, pass_years
from rules.lifepath.pack import Career, School
from rules.lifepath.schools import graduate_gains, too_long, why_closed
from rules.lifepath.terms import next_term
from rules.notation.effects import Change, Level, parse_effect
from rules.notation.errors import RuleError
from rules.notation.words import count, percent, signed
from rules.schema.checks import Attempt, modifier
from rules.schema.content import offered

SCHOOLS = Group(title="Go to school", note="Open from 18 to 23. A refusal costs a year.", layout="two")
FOCUS = Group(title="Or work on yourself", note="No roll. Trade years for one point.", layout="compact")


@dataclass(frozen=True)
class Path(LifeStep):
    name = "path"
    chapter = "Life path"
    doing = "Choosing a path"

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        return life.years_left > 0

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        note = f"A term is {setting.rules.term_years} years. A refusal costs one."
        careers = Group(title="Apply for a career", note=note, layout="two")
        return ChoosePrompt(
            step=self.name,
            title=f"{setting.who} is {life.age}. What comes next?",
            lede=f"The adventure begins at {life.start_age}, which leaves {count(life.years_left, 'year')} to fill.",
            options=(
                *(_school_option(life, school, setting) for school in offered(setting.pack.schools)),
                *(_career_option(life, career, careers, setting) for career in offered(setting.pack.careers)),
                *(_focus_option(life, attribute) for attribute in FOCUS_YEARS),
            ),
        )

    def offered(self, life: Life, setting: LifeSetting) -> list[str]:
        return [
            *(school.name for school in offered(setting.pack.schools) if not why_closed(life, school)),
            *(career.name for career in offered(setting.pack.careers)),
            *(attribute for attribute in FOCUS_YEARS if not _why_no_focus(life, attribute)),
        ]

    def take(self, turn: LifeTurn, answer: object) -> None:
        by_name = {place.name: place for place in offered(places(turn.setting.pack))}
        name = answers.chosen(answer, [*by_name, *FOCUS_YEARS])
        turn.then(self)
        if name in by_name:
            _seek_place(turn, by_name[name])
        else:
            _focus(turn, name)


def _seek_place(turn: LifeTurn, place: Place) -> None:
    if isinstance(place, School) and (reason := why_closed(turn.state, place)):
        raise RuleError(f"{place.name}: {reason}")
    if place.application:
        turn.say("remark", f"Applies: {place.name}")
        turn.then(Application(place.name, turn.setting.revision))
    else:
        turn.say("remark", f"Joins: {place.name}")
        offer_place(turn, place, turn.setting.revision)


def _focus(turn: LifeTurn, attribute: str) -> None:
    if reason := _why_no_focus(turn.state, attribute):
        raise RuleError(f"{attribute}: {reason}")
    years, source = FOCUS_YEARS[attribute], f"{attribute} focus"
    turn.say("focus", f"{count(years, 'year')} spent on {attribute}", source, about=attribute, years=years)
    change_score(turn, attribute, 1, source)
    pass_years(turn, years, "focus", f"{attribute} +1")


def _why_no_focus(life: Life, attribute: str) -> str | None:
    if life.attributes[attribute] >= HIGHEST_SCORE:
        return f"Already at {HIGHEST_SCORE}."
    return too_long(FOCUS_YEARS[attribute], life) if FOCUS_YEARS[attribute] > life.years_left else None


def _focus_option(life: Life, attribute: str) -> Option:
    score, years = life.attributes[attribute], FOCUS_YEARS[attribute]
    return Option(
        id=attribute,
        label=attribute,
        unavailable=_why_no_focus(life, attribute),
        text=f"{score} → {score + 1} ({signed(modifier(score + 1))})",
        group=FOCUS,
        span=Span("focus", f"{attribute} +1", life.age, years),
        button=f"Spend {count(years, 'year')} on {attribute}",
        note=f"No roll. You choose again at {life.age + years}."
        if years < life.years_left
        else "This fills the last years.",
    )


def _school_option(life: Life, school: School, setting: LifeSetting) -> Option:
    if reason := why_closed(life, school):
        return Option(id=school.name, label=school.name, text=school.text, unavailable=reason, group=SCHOOLS)
    money = setting.rules.money
    details = (
        Detail(name="On entry", text=brief(school.entry, setting, otherwise="A place")),
        Detail(name="A graduate", text=graduate_gains(school, money)),
    )
    return _place_option(life, school, Span("school", school.name, life.age, school.years), SCHOOLS, details, setting)


def _career_option(life: Life, career: Career, group: Group, setting: LifeSetting) -> Option:
    effects = (parse_effect(each) for assignment in offered(career.assignments) for each in assignment.training)
    taught = {
        each.subject if isinstance(each, Change) else each.skill for each in effects if isinstance(each, Change | Level)
    }
    details = [Detail(name="Trains", text=", ".join(sorted(taught)))] if taught else []
    if career.entry and all(each.name != career.name for each in life.careers):
        details.insert(0, Detail(name="On entry", text=brief(career.entry, setting)))
    return _place_option(life, career, next_term(life, career.name, setting), group, tuple(details), setting)


def _place_option(
    life: Life, place: Place, span: Span, group: Group, details: tuple[Detail, ...], setting: LifeSetting
) -> Option:
    chance, until = application(life, place, setting), span.age + span.years
    return Option(
        id=place.name,
        label=place.name,
        text=place.text,
        group=group,
        details=details,
        span=span,
        attempt=chance,
        odds=chance.odds if chance else None,
        rolls=chance is not None,
        hint=_better_odds(life, place, chance, setting) if chance else "No application: anyone may join",
        button=f"Apply to {place.name}" if chance else f"Take this path: {place.name}",
        note=f"Accepted, you stay until {until}. Refused, you are {life.age + 1}."
        if chance
        else f"You stay until {until}.",
    )


def _better_odds(life: Life, place: Place, chance: Attempt, setting: LifeSetting) -> str:
    """What one focus on the attribute that counts would do, if anything."""
    attribute = chance.bonuses[0].source
    if attribute not in FOCUS_YEARS or _why_no_focus(life, attribute):
        return ""
    years = FOCUS_YEARS[attribute]
    later = replace(
        life, age=life.age + years, attributes={**life.attributes, attribute: life.attributes[attribute] + 1}
    )
    too_late = why_closed(later, place) if isinstance(place, School) else not later.years_left
    better = application(later, place, setting)
    if too_late or better is None or better.odds is None or better.odds == chance.odds:
        return ""
    return f"{percent(better.odds)} after {count(years, 'year')} on {attribute}"
