"""A school, from taking up the place to its last year."""

from dataclasses import dataclass, replace

from rules.common.asking import ask_check, brief, in_brief, stakes
from rules.common.gains import Effects
from rules.common.moments import Moment
from rules.common.skills import attempt
from rules.core.journal import Span
from rules.core.prompts import Detail, RollPrompt
from rules.core.state import Occasion
from rules.lifepath.life import Life, LifeHappening, LifeSetting, LifeStep, LifeTurn, Schooling, pass_years
from rules.lifepath.pack import School
from rules.notation.words import count
from rules.schema.content import find, name_now
from rules.sheet import sentences


def why_closed(life: Life, school: School) -> str | None:
    if life.has_attended(school.name):
        return "Already attended, and it takes nobody twice."
    youngest, oldest = life.own_game.school_ages
    if life.age > oldest:
        return f"No longer open: it takes applications up to age {oldest}."
    if life.age < youngest:
        return f"Not open yet: it takes applications from age {youngest}."
    if school.years > life.years_left:
        return too_long(school.years, life)
    return None


def too_long(years: int, life: Life) -> str:
    return f"Takes {count(years, 'year')}, with only {life.years_left} left."


def graduate_gains(school: School, money: str, setting: LifeSetting | None = None) -> str:
    bonuses = ", ".join(f"{career} {bonus:+}" for career, bonus in sorted(school.application_bonus.items()))
    gains = (brief(school.graduate, setting, "") if setting else in_brief(school.graduate, money, "")) or "A diploma"
    return f"{gains}. Later applications: {bonuses}" if bonuses else gains


def _school(setting: LifeSetting, name: str, revision: int) -> School:
    return next(each for each in setting.revisions(revision).schools if each.name == name)


@dataclass(frozen=True)
class Enrol(LifeHappening):
    name = "enrol"
    school: str
    revision: int

    def happen(self, turn: LifeTurn) -> None:
        life, setting = turn.state, turn.setting
        current = find(setting.pack.schools, self.school)
        school = current or _school(setting, self.school, self.revision)
        turn.change(offer=None)
        if life.offer is None:
            return
        if school.years > life.years_left:
            turn.say("remark", f"Too few years are left, and the place is lost: {school.name}")
            return
        turn.change(
            schools=(*life.schools, Schooling(school.name)),
            under_way=Span("school", school.name, life.age, school.years),
        )
        turn.say("school", school.name, school.name, told=school.story)
        turn.then(
            Effects(school.entry, school.name),
            Graduation(school.name, setting.revision if current else self.revision),
            SchoolYears(school.name, school.years),
            Moment(Occasion("term", school.name, age=life.age)),
        )


@dataclass(frozen=True)
class Graduation(LifeStep):
    name = "roll_graduation"
    doing = "At school"
    school: str
    revision: int

    def prompt(self, life: Life, setting: LifeSetting) -> RollPrompt:
        school, money = _school(setting, self.school, self.revision), setting.game_of(life).money
        chance = attempt(life, school.graduation, setting)
        details: tuple[Detail, ...] = stakes(graduate_gains(school, money, setting), "The years pass with no diploma")
        if school.honours_margin is not None:
            name = f"Honours, on {chance.needed + school.honours_margin} or more"
            details += (Detail(name=name, text=brief(school.honours, setting, otherwise="Pride"), tone="good"),)
        lede = f"{school.name}: {count(school.years, 'year')} of work come down to one roll."
        return ask_check(self.name, chance, title=f"Does {setting.who} graduate?", lede=lede, stakes=details)

    def take(self, turn: LifeTurn, answer: object) -> None:
        school = _school(turn.setting, self.school, self.revision)
        throw = turn.check(
            "Graduation", attempt(turn.state, school.graduation, turn.setting), school.name, ("passed", "failed")
        )
        if not throw.passed:
            turn.say("outcome", "Left without graduating.", school.name, told=sentences.NO_DIPLOMA)
            return
        honours = school.honours_margin is not None and throw.margin >= school.honours_margin
        *earlier, attending = turn.state.schools
        bonuses = {
            name_now(turn.setting.pack.careers, career): bonus for career, bonus in school.application_bonus.items()
        }
        turn.change(schools=(*earlier, replace(attending, graduated=True, honours=honours, bonuses=bonuses)))
        told = sentences.HONOURS if honours else sentences.DIPLOMA
        turn.say("outcome", "Graduated with honours." if honours else "Graduated.", school.name, told=told)
        turn.then(Effects(school.graduate + (school.honours if honours else ()), school.name))


@dataclass(frozen=True)
class SchoolYears(LifeHappening):
    name = "school_years"
    school: str
    years: int

    def happen(self, turn: LifeTurn) -> None:
        pass_years(turn, self.years, "school", self.school)
        turn.change(under_way=None)
