"""A life as a character sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.common.scores import score_entry
from rules.core.journal import Line
from rules.core.sheets import HEALTH, Entry, Section, Sheet, Years
from rules.lifepath.attributes import ATTRIBUTES, MAIN, UPBRINGING
from rules.lifepath.life import ADULTHOOD, HEALTHY, Life, LifeSetting, Schooling, Service, skill_now
from rules.notation import limits
from rules.notation.words import count, plus, signed, slot
from rules.schema.checks import modifier
from rules.schema.content import find
from rules.sheet import sums


def numbers(life: Life, setting: LifeSetting) -> dict[str, Any]:
    kept = MAIN if _is_finished(life) else ATTRIBUTES
    scores = {slot(name): life.attributes[name] for name in kept if name in life.attributes}
    return {
        "attributes": scores,
        "modifiers": {name: modifier(score) for name, score in scores.items()},
        "age": life.age,
        "start_age": life.start_age,
        "health": sum(life.health_parts(setting.rules)) if life.attributes else None,
        "skills": dict(sorted(life.skills.items())),
        "careers": [{"name": each.name, "assignment": each.assignment, "rank": each.title} for each in life.careers],
        "schools": [{"name": each.name, "graduated": each.graduated, "honours": each.honours} for each in life.schools],
    }


def sheet(life: Life, setting: LifeSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
    skills = sorted(life.skills, key=lambda name: (-life.skills[name], name))
    upbringing = tuple(score_entry(life, name, lines) for name in UPBRINGING)
    levels = tuple(Entry(name, str(life.skills[name])) for name in skills)
    return Sheet(
        calling=_calling(life),
        facts=_facts(life, texts),
        attributes=tuple(score_entry(life, name, lines) for name in MAIN),
        vitals=(_health(life, setting),),
        sections=(
            *([] if _is_finished(life) else [Section("During creation only", upbringing)]),
            Section("Skill levels", levels, blank="The first ones come from growing up."),
        ),
        skills=tuple(_skill(life, name, setting, lines) for name in skills),
        history=(*map(_service, life.careers), *map(_schooling, life.schools), *upbringing),
        gear_title="Aboard the ship",
        years=Years(ADULTHOOD, life.age, life.start_age, life.under_way) if life.start_age else None,
        has_life=True,
    )


def _is_finished(life: Life) -> bool:
    return life.status in ("approved", "retired")


def _facts(life: Life, texts: Mapping[str, str]) -> tuple[str, ...]:
    homeworld = texts.get("homeworld", "")
    facts = (
        texts.get("pronouns", ""),
        homeworld if len(homeworld) <= limits.NAME // 3 else "",
        f"age {life.age}" if life.start_age else "",
    )
    return tuple(filter(None, facts))


def _calling(life: Life) -> str:
    if life.careers:
        longest = max(reversed(life.careers), key=lambda each: each.terms)
        return f"{longest.title or longest.assignment} · {longest.name}"
    graduated = [each.name for each in life.schools if each.graduated]
    return f"Graduate · {graduated[-1]}" if graduated else ""


def _health(life: Life, setting: LifeSetting) -> Entry:
    if not life.attributes:
        return Entry(HEALTH, "–")
    base, *rest = life.health_parts(setting.rules)
    parts = (sums.part("Base", base), *map(sums.part, HEALTHY, rest))
    return Entry(HEALTH, str(base + sum(rest)), " ".join([str(base), *map(plus, rest)]), parts)


def usual_attribute(life: Life, name: str, setting: LifeSetting) -> str:
    skill = find(setting.pack.skills, name)
    return (skill.attribute or "") if skill else life.carried.get(name, "")


def _skill(life: Life, name: str, setting: LifeSetting, lines: Sequence[Line]) -> Entry:
    level, usual = life.skills[name], usual_attribute(life, name, setting)
    gains = [line for line in lines if line.subject and setting.once(skill_now, line.subject) == name]
    parts = tuple(map(sums.gain, gains))
    # When a pack makes two skills one, only the higher level is kept.
    if (lost := sum(line.amount for line in gains) - level) > 0:
        parts += (Entry("Skills merged", signed(-lost)),)
    parts = sums.adding_up(parts, level)
    if usual not in life.attributes:
        return Entry(name, signed(level), f"level {level}", parts, level)
    score = life.attributes[usual]
    attribute = Entry(f"{usual} {score}", signed(modifier(score)))
    bonus = level + modifier(score)
    return Entry(name, signed(bonus), f"{usual} · level {level}", (attribute, *parts), bonus)


def _service(service: Service) -> Entry:
    return Entry(service.name, service.title or "", f"{service.assignment} · {count(service.terms, 'term')}")


def _schooling(schooling: Schooling) -> Entry:
    return Entry(schooling.name, "Honours" if schooling.honours else "Graduated" if schooling.graduated else "Attended")
