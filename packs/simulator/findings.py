"""What a GM should look at first: careers that stand out, and content that goes unused."""

from collections.abc import Collection, Iterator, Sequence
from math import sqrt
from statistics import median
from typing import Literal

from packs.simulator import parts
from packs.simulator.report import CareerFigures, Outlier, Rate, UnseenEvent
from rules.methods import with_pack
from rules.notation.effects import Adjustment, Change, Level, parts_of
from rules.notation.reading import parse_effect
from rules.schema.pack import Pack

RATE_GAPS: dict[Literal["acceptance", "mishap", "promotion"], float] = {
    "acceptance": 0.15,
    "mishap": 0.10,
    "promotion": 0.15,
}
LEVELS_GAP = 0.2
"""As a share of the median."""
POINTS_GAP = 0.15
"""A year. Most careers give next to none, so a share of the median alone would not do."""
RISK_GAP = 0.3
"""One dangerous posting in a career is good design, and it is often 20 points riskier."""
FEWEST_SAMPLES = 30
FEWEST_RISK_CHECKS = 10


def outliers(careers: Sequence[CareerFigures]) -> list[Outlier]:
    risky = (outlier for career in careers for outlier in _risky_assignments(career))
    return [*_odd_rates(careers), *_odd_levels(careers), *_odd_points(careers), *risky]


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
    known = [each for each in careers if each.stints >= FEWEST_SAMPLES]
    for career in known:
        levels, usual = career.levels_a_year or 0, median(each.levels_a_year or 0 for each in known)
        if abs(levels - usual) > max(LEVELS_GAP * abs(usual), 3 * career.levels_error):
            text = f"It teaches {levels:.2f} skill levels a year, where the middle career teaches {usual:.2f}."
            yield Outlier(career=career.name, figure="levels_a_year", text=text)


def _odd_points(careers: Sequence[CareerFigures]) -> Iterator[Outlier]:
    known = [each for each in careers if each.stints >= FEWEST_SAMPLES]
    for career in known:
        points, usual = career.points_a_year or 0, median(each.points_a_year or 0 for each in known)
        if abs(points - usual) > max(POINTS_GAP, abs(usual) / 2, 3 * career.points_error):
            text = f"It gives {points:z.2f} attribute points a year, where the middle career gives {usual:z.2f}."
            yield Outlier(career=career.name, figure="points_a_year", text=text)


def _risky_assignments(career: CareerFigures) -> Iterator[Outlier]:
    risks = {
        each.name: each.risk or 0
        for each in career.assignments
        if each.mishap.rolls >= FEWEST_RISK_CHECKS or each.risk == 0
    }
    for name, risk in risks.items():
        fellows = [other for fellow, other in risks.items() if fellow != name]
        if fellows and risk > max((usual := median(fellows)) + RISK_GAP, 2 * usual):
            text = (
                f"A term in {name} has a {risk:.0%} chance of a mishap, where its fellow assignments have {usual:.0%}."
            )
            yield Outlier(career=career.name, assignment=name, figure="assignment_risk", text=text)


def unseen_events(pack: Pack, seen: Collection[str]) -> list[UnseenEvent]:
    return [
        UnseenEvent(deck=deck.name, title=event.title)
        for deck in with_pack(pack.method).every_deck(pack)
        for event in deck.events
        if event.title not in seen
    ]


def untrained_skills(pack: Pack) -> list[str]:
    """For a method whose skills have levels."""
    method, raised = with_pack(pack.method), set()
    for effect in (parse_effect(text) for part in parts.whole(pack, method).walk() for text in part.effects):
        for option in parts_of(effect):
            match option:
                case Change(skill, amount) | Level(skill, amount) if amount > 0:
                    raised.add(skill)
                case Adjustment("", _, _):
                    return []
                case Adjustment(skill, _, _):
                    raised.add(skill)
    return [skill for skill in method.offered_skills(pack) if skill not in raised]
