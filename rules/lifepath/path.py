"""The crossroads: a school, a career or an attribute focus."""

from dataclasses import dataclass, replace

from rules.common.asking import brief
from rules.common.effects.chapters import chapter
from rules.common.gains import Effects
from rules.common.scores import change_score
from rules.core import answers
from rules.core.journal import Span
from rules.core.prompts import ChoosePrompt, Detail, Group, Option
from rules.core.values import Values
from rules.lifepath.applications import Application, Place, application, offer_place, places
from rules.lifepath.hooks import hook
from rules.lifepath.life import Life, LifeSetting, LifeStep, LifeTurn, pass_years
from rules.lifepath.pack import Career, School
from rules.lifepath.schools import graduate_gains, too_long, why_closed
from rules.lifepath.terms import term_years, time_left
from rules.notation.effects import Change, Level
from rules.notation.errors import RuleError
from rules.notation.reading import parse_effect
from rules.notation.words import count, percent, signed
from rules.schema.checks import Attempt
from rules.schema.content import find, offered
from rules.schema.keeping import kept_with_it

SCHOOLS = Group(title="Go to school", note="Open from 18 to 23. A refusal costs a year.", layout="two")
BEGIN = "Begin the adventure"
LAST = "Before the adventure"
ENOUGH = Group(title="Or stop here")
FOCUS = Group(title="Or work on yourself", note="No roll. Trade years for one point.", layout="compact")


@dataclass(frozen=True)
class Path(LifeStep):
    name = "path"
    chapter = "Life path"
    doing = "Choosing a path"

    def is_asked(self, life: Life, setting: LifeSetting) -> bool:
        if life.is_over or life.joining or _parting(life, setting):
            return False
        return _may_try_a_career(life, setting) or bool(self.offered(life, setting))

    def happen(self, turn: LifeTurn) -> None:
        life, setting = turn.state, turn.setting
        if parting := _parting(life, setting):
            turn.change(stint=None)
            turn.then(Effects(parting, life.stint or ""), self)
        elif life.joining and not life.is_over:
            turn.change(stint=None, joining=None)
            turn.then(self)
            if career := find(setting.pack.careers, life.joining):
                turn.say("remark", f"Joins: {career.name}", about=career.name)
                offer_place(turn, career, setting.revision)
        else:
            _begin_the_adventure(turn)

    def prompt(self, life: Life, setting: LifeSetting) -> ChoosePrompt:
        game, values = life.own_game, Values(life, setting)
        refusal = {0: "no time", 1: "a year"}.get(game.refusal_years, f"{game.refusal_years} years")
        schools = replace(SCHOOLS, note="Open from {} to {}. A refusal costs {}.".format(*game.school_ages, refusal))
        note = f"A term is {values.game.term_years} years. A refusal costs {'one' if refusal == 'a year' else refusal}."
        careers = Group(title="Apply for a career", note=note, layout="two")
        begin = Option(id=BEGIN, label=BEGIN, text=f"At {life.age}, as you are now.", group=ENOUGH, button=BEGIN)
        return ChoosePrompt(
            step=self.name,
            title=f"{setting.who} is {life.age}. What comes next?",
            lede=f"You decide when the adventure begins, with {time_left(life)}."
            if life.is_open_ended
            else f"The adventure begins at {life.start_age}, which leaves {count(life.years_left, 'year')} to fill.",
            options=(
                *(
                    _closed(school, schools, values) or _school_option(life, school, schools, setting)
                    for school in offered(setting.pack.schools)
                ),
                *(
                    _closed(career, careers, values) or _career_option(life, career, careers, setting)
                    for career in offered(setting.pack.careers)
                ),
                *(_focus_option(life, attribute) for attribute in game.focus_years),
                *([begin] if _may_begin(life) else []),
            ),
        )

    def offered(self, life: Life, setting: LifeSetting) -> list[str]:
        pack, holds = setting.pack, Values(life, setting).holds
        return [
            *[one.name for one in pack.schools if not (one.hidden or why_closed(life, one)) and holds(one.requires)],
            *[one.name for one in pack.careers if not one.hidden and (not one.requires or holds(one.requires))],
            *[attribute for attribute in life.own_game.focus_years if not _why_no_focus(life, attribute)],
            *([BEGIN] if _may_begin(life) else []),
        ]

    def take(self, turn: LifeTurn, answer: object) -> None:
        life, by_name = turn.state, turn.setting.once(_places_by_name)
        name = answers.chosen(answer, [*by_name, *life.own_game.focus_years, *[BEGIN] * _may_begin(life)])
        turn.change(stint=None, queue=(self, *life.queue))
        if name in by_name:
            _seek_place(turn, by_name[name])
        elif name in life.own_game.focus_years:
            _focus(turn, name)
        else:
            turn.pop()
            _begin_the_adventure(turn)


def _places_by_name(setting: LifeSetting) -> dict[str, Place]:
    return {place.name: place for place in offered(places(setting.pack))}


def _may_try_a_career(life: Life, setting: LifeSetting) -> bool:
    careers = (career for career in setting.pack.careers if not career.hidden)
    return any(not career.requires or Values(life, setting).holds(career.requires) for career in careers)


def _parting(life: Life, setting: LifeSetting) -> tuple[str, ...]:
    return setting.once(hook, "on_leave", life.stint) if life.stint else ()


def _may_begin(life: Life) -> bool:
    return life.is_open_ended and bool(life.terms or life.was_refused)


def _begin_the_adventure(turn: LifeTurn) -> None:
    life = turn.state
    if life.start_age is None:
        turn.say("remark", f"The adventure starts at {life.age}")
    elif life.years_left:
        turn.say("remark", "No path is open, and the years go quietly by")
        pass_years(turn, life.years_left, "event", "Quiet years")
    turn.change(start_age=turn.state.age, stint=None, joining=None)
    turn.then(*chapter(LAST, turn.setting.pack.game.last))


def _closed(place: Place, group: Group, values: Values) -> Option | None:
    reason = values.lack(place.requires)
    return Option(id=place.name, label=place.name, text=place.text, unavailable=reason, group=group) if reason else None


def _seek_place(turn: LifeTurn, place: Place) -> None:
    if isinstance(place, School) and (reason := why_closed(turn.state, place)):
        raise RuleError(f"{place.name}: {reason}")
    if place.requires:
        answers.require_open(place.name, turn.values.lack(place.requires))
    if place.application:
        turn.say("remark", f"Applies: {place.name}", about=place.name)
        turn.then(Application(place.name, turn.setting.revision))
    else:
        turn.say("remark", f"Joins: {place.name}", about=place.name)
        offer_place(turn, place, turn.setting.revision)


def _focus(turn: LifeTurn, attribute: str) -> None:
    if reason := _why_no_focus(turn.state, attribute):
        raise RuleError(f"{attribute}: {reason}")
    years, source = turn.state.own_game.focus_years[attribute], f"{attribute} focus"
    turn.say("focus", f"{count(years, 'year')} spent on {attribute}", source, about=attribute, years=years)
    change_score(turn, attribute, 1, source)
    pass_years(turn, years, "focus", f"{attribute} +1")


def _why_no_focus(life: Life, attribute: str) -> str | None:
    game = life.own_game
    if life.attributes[attribute] >= game.range[1]:
        return f"Already at {game.range[1]}."
    return too_long(years, life) if (years := game.focus_years[attribute]) > life.years_left else None


def _focus_option(life: Life, attribute: str) -> Option:
    game = life.own_game
    score, years = life.attributes[attribute], game.focus_years[attribute]
    return Option(
        id=attribute,
        label=attribute,
        unavailable=_why_no_focus(life, attribute),
        text=f"{score} → {score + 1}" + f" ({signed(game.modifier_of(score + 1))})" * game.has_modifiers,
        group=FOCUS,
        span=Span("focus", f"{attribute} +1", life.age, years),
        button=f"Spend {count(years, 'year')} on {attribute}",
        note=f"No roll. You choose again at {life.age + years}."
        if years < life.years_left
        else "This fills the last years.",
    )


def _school_option(life: Life, school: School, group: Group, setting: LifeSetting) -> Option:
    if reason := why_closed(life, school):
        return Option(id=school.name, label=school.name, text=school.text, unavailable=reason, group=group)
    money = setting.game_of(life).money
    details = (
        Detail(name="On entry", text=brief(school.entry, setting, otherwise="A place")),
        Detail(name="A graduate", text=graduate_gains(school, money)),
    )
    return _place_option(life, school, Span("school", school.name, life.age, school.years), group, details, setting)


def _career_option(life: Life, career: Career, group: Group, setting: LifeSetting) -> Option:
    details = _what_it_trains(career)
    if career.entry and not life.has_served(career.name):
        details = (Detail(name="On entry", text=brief(career.entry, setting)), *details)
    term = Span("career", career.name, life.age, min(term_years(life, career, setting), life.years_left))
    return _place_option(life, career, term, group, details, setting)


@kept_with_it
def _what_it_trains(career: Career) -> tuple[Detail, ...]:
    effects = (parse_effect(effect) for post in offered(career.posts) for effect in post.training)
    plain = (effect for effect in effects if isinstance(effect, Change | Level))
    taught = {effect.subject if isinstance(effect, Change) else effect.skill for effect in plain}
    return (Detail(name="Trains", text=", ".join(sorted(taught))),) if taught else ()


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
        note=f"Accepted, you stay until {until}. Refused, you are {life.age + life.own_game.refusal_years}."
        if chance
        else f"You stay until {until}.",
    )


def _better_odds(life: Life, place: Place, chance: Attempt, setting: LifeSetting) -> str:
    """What one focus on the attribute that counts would do, if anything."""
    attribute = chance.bonuses[0].source if chance.bonuses else ""
    if attribute not in life.own_game.focus_years or _why_no_focus(life, attribute):
        return ""
    game, score = life.own_game, life.attributes[attribute]
    has_formula = place.application and place.application.bonus
    if not (game.roll_under or has_formula) and game.modifier_of(score + 1) == game.modifier_of(score):
        return ""
    years = game.focus_years[attribute]
    later = life.changed({"age": life.age + years, "attributes": {**life.attributes, attribute: score + 1}})
    too_late = why_closed(later, place) if isinstance(place, School) else not later.years_left
    odds = None if too_late or not (better := application(later, place, setting)) else better.odds
    return "" if odds in (None, chance.odds) else f"{percent(odds or 0)} after {count(years, 'year')} on {attribute}"
