"""A life as a character sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.common.scores import as_numbers, score_entry
from rules.common.skills import best_first, levels_section, skill_entry, untrained_entries
from rules.core.journal import Line
from rules.core.sheets import HEALTH, Entry, Section, Sheet, Years
from rules.core.values import Values
from rules.lifepath.life import Life, LifeSetting, Schooling, Service
from rules.notation import limits
from rules.notation.words import count, slot
from rules.sheet import figures


def numbers(life: Life, setting: LifeSetting) -> dict[str, Any]:
    values, game = Values(life, setting), life.own_game
    health = next((one.name for one in values.game.figures if one.shown and one.id == slot(HEALTH)), None)
    return {
        **as_numbers(life, game.main if life.is_finished else game.names),
        "age": life.age,
        "start_age": life.start_age,
        "health": values.figure(health) if health and life.attributes else None,
        "skills": dict(sorted(life.skills.items())),
        "careers": [
            {"name": one.name, "assignment": one.assignment or None, "rank": one.title} for one in life.careers
        ],
        "schools": [{"name": one.name, "graduated": one.graduated, "honours": one.honours} for one in life.schools],
    }


def sheet(life: Life, setting: LifeSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
    game, traits = life.own_game, figures.traits(life)
    upbringing = tuple(score_entry(life, name, lines) for name in game.upbringing)
    return Sheet(
        calling=_calling(life),
        facts=_facts(life, texts),
        attributes=tuple(score_entry(life, name, lines) for name in game.main),
        vitals=figures.vitals(life, setting, lines),
        pools=figures.pools(life, setting, lines),
        sections=(
            *([Section("During creation only", upbringing)] if upbringing and not life.is_finished else []),
            levels_section(life, blank="The first ones come from growing up."),
            *figures.in_short(traits),
        ),
        skills=tuple(skill_entry(life, name, setting, lines) for name in best_first(life)),
        untrained=untrained_entries(life, setting),
        history=(*map(_service, life.careers), *map(_schooling, life.schools), *upbringing),
        traits=traits,
        gear_title=game.gear_title,
        years=_years(life, setting),
        has_life=True,
    )


def _years(life: Life, setting: LifeSetting) -> Years | None:
    """A life whose end is not chosen yet is drawn with room for one more term."""
    first = min(life.own_game.first_age, life.age)
    if life.is_open_ended and life.attributes:
        ahead = life.under_way.years if life.under_way else setting.game_of(life).term_years
        return Years(first, life.age, life.age + ahead, life.under_way, is_open_ended=True)
    last = life.age if life.death else life.start_age or life.age
    return Years(first, life.age, last, life.under_way) if last > first else None


def _facts(life: Life, texts: Mapping[str, str]) -> tuple[str, ...]:
    homeworld = texts.get("homeworld", "")
    facts = (
        texts.get("pronouns", ""),
        homeworld if len(homeworld) <= limits.NAME // 3 else "",
        f"age {life.age}" if life.years_old else "",
    )
    return tuple(filter(None, facts))


def _calling(life: Life) -> str:
    if life.careers:
        longest = max(reversed(life.careers), key=lambda each: each.terms)
        return " · ".join(filter(None, [longest.title or longest.assignment, longest.name]))
    graduated = [each.name for each in life.schools if each.graduated]
    return f"Graduate · {graduated[-1]}" if graduated else ""


def _service(service: Service) -> Entry:
    return Entry(
        service.name, service.title or "", " · ".join(filter(None, [service.assignment, count(service.terms, "term")]))
    )


def _schooling(schooling: Schooling) -> Entry:
    return Entry(schooling.name, "Honours" if schooling.honours else "Graduated" if schooling.graduated else "Attended")
