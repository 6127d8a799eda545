"""What a GM should look at first: careers that stand out, and content that goes unused."""

from collections.abc import Collection, Iterator, Sequence
from math import sqrt
from statistics import median
from typing import Literal

from packs.simulator.report import CareerFigures, Outlier, Rate, UnseenEvent
from rules.lifepath.decks import every_deck
from rules.lifepath.pack import LifepathPack
from rules.notation.effects import Adjustment, Change, Level, parts_of
from rules.notation.reading import parse_effect
from rules.schema.content import offered
from rules.schema.game import HOOKS

RATE_GAPS: dict[Literal["acceptance", "mishap", "promotion"], float] = {
    "acceptance": 0.15,
    "mishap": 0.10,
    "promotion": 0.15,
}
LEVELS_GAP = 0.2
"""As a share of the median."""
FEWEST_SAMPLES = 30


def outliers(careers: Sequence[CareerFigures]) -> list[Outlier]:
    return [*_odd_rates(careers), *_odd_levels(careers)]


def _odd_rates(careers: Sequence[CareerFigures]) -> Iterator[Outlier]:
    for figure, gap in RATE_GAPS.items():
        rates: dict[str, Rate] = {career.name: getattr(career, figure) for career in careers}
        known = {
            name: each.rate for name, each in rates.items() if each.rolls >= FEWEST_SAMPLES and each.rate is not None
        }
        for name, rate in known.items():
            usual = median(known.values())
            # Luck alone seldom moves a rate by three standard errors.
            if abs(rate - usual) > max(gap, 3 * sqrt(usual * (1 - usual) / rates[name].rolls)):
                text = f"Its {figure} rate is {rate:.0%}, where the middle career’s is {usual:.0%}."
                yield Outlier(career=name, figure=figure, text=text)


def _odd_levels(careers: Sequence[CareerFigures]) -> Iterator[Outlier]:
    known = {each.name: each.levels_a_year or 0 for each in careers if each.stints >= FEWEST_SAMPLES}
    for name, levels in known.items():
        usual = median(known.values())
        if abs(levels - usual) > LEVELS_GAP * abs(usual):
            text = f"It teaches {levels:.2f} skill levels a year, where the middle career teaches {usual:.2f}."
            yield Outlier(career=name, figure="levels_a_year", text=text)


def unseen_events(pack: LifepathPack, seen: Collection[str]) -> list[UnseenEvent]:
    return [
        UnseenEvent(deck=deck.name, title=event.title)
        for deck in every_deck(pack)
        for event in deck.events
        if event.title not in seen
    ]


def untrained_skills(pack: LifepathPack) -> list[str]:
    raised = set()
    for effect in map(parse_effect, _every_effect(pack)):
        for option in parts_of(effect):
            match option:
                case Change(skill, amount) | Level(skill, amount) if amount > 0:
                    raised.add(skill)
                case Adjustment("", _, _):
                    return []
                case Adjustment(skill, _, _):
                    raised.add(skill)
    return [skill.name for skill in offered(pack.skills) if skill.name not in raised]


def _every_effect(pack: LifepathPack) -> Iterator[str]:
    for school in offered(pack.schools):
        yield from (*school.entry, *school.graduate, *school.honours)
    for career in offered(pack.careers):
        yield from (*career.entry, *career.each_term, *career.after_term, *career.on_leave, *(career.on_refusal or ()))
        yield from (effect for rank in offered(career.ranks) for effect in rank.effects)
        yield from (effect for mishap in offered(career.mishaps) for effect in mishap.effects)
        yield from (effect for post in offered(career.posts) for effect in (*post.training, *post.each_term))
    rows = (row for table in pack.tables for row in offered(table.every_row))
    yield from (effect for row in rows for effect in (*row.effects, *row.each_level))
    yield from (effect for chapter in pack.steps for effect in chapter.effects)
    yield from (effect for key in HOOKS for effect in getattr(pack.game, key))
    for deck in every_deck(pack):
        yield from (effect for event in deck.events for effect in event.every_effect())
