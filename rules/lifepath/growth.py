"""What effects do to a life."""

from dataclasses import replace
from typing import Any

from rules.common.gains import Effects, report
from rules.common.scores import change_score
from rules.lifepath.attributes import ATTRIBUTES
from rules.lifepath.life import Life, LifeSetting, LifeTurn, Posting, pass_years, skill_now
from rules.lifepath.pack import Rank
from rules.notation.effects import AGE, PROMOTION, CareerMove, Change, Level
from rules.schema.content import offered


def apply(turn: LifeTurn, effect: Change | Level | CareerMove, source: str) -> None:
    match effect:
        case CareerMove():
            (promote if effect == PROMOTION else _leave_career)(turn, source)
        case Level(skill, level):
            train_to(turn, skill, level, source)
        case Change(subject, years) if subject == AGE:
            before = turn.state.age
            pass_years(turn, years, "event", source)
            report(turn, "Age", before, turn.state.age, source)
        case Change(subject, amount) if subject in ATTRIBUTES:
            change_score(turn, subject, amount, source)
        case Change(skill, amount):
            _change_skill(turn, turn.setting.once(skill_now, skill), amount, source)


def train_to(turn: LifeTurn, skill: str, level: int, source: str) -> None:
    skill = turn.setting.once(skill_now, skill)
    _set_skill(turn, skill, max(level, turn.state.skills.get(skill, 0)), source)


def _change_skill(turn: LifeTurn, skill: str, amount: int, source: str) -> None:
    if skill not in turn.state.skills and amount <= 0:
        turn.say("no_change", f"{skill} stays untrained: no change", source)
    else:
        _set_skill(turn, skill, max(turn.state.skills.get(skill, 0) + amount, 0), source)


def _set_skill(turn: LifeTurn, skill: str, level: int, source: str) -> None:
    before = turn.state.skills.get(skill)
    # A cap that was lowered later takes nothing away.
    after = min(level, max(turn.setting.rules.skill_cap, before or 0))
    turn.change(skills={**turn.state.skills, skill: after})
    if before is None:
        turn.say("change", f"{skill} {after}", source, subject=skill, amount=after)
    else:
        report(turn, skill, before, after, source)


def next_rank(life: Life, setting: LifeSetting) -> Rank | None:
    if life.posting is None:
        return None
    career, _ = life.posting.content(setting)
    higher = offered(career.ranks[life.careers[life.posting.service].rank + 1 :])
    return higher[0] if higher else None


def promote(turn: LifeTurn, source: str) -> None:
    posting, rank = turn.state.posting, next_rank(turn.state, turn.setting)
    if posting is None:
        turn.say("no_change", "No promotion outside a career: no change", source)
    elif rank is None:
        turn.say("no_change", "There is no higher rank: no change", source)
    else:
        career, _ = posting.content(turn.setting)
        update_service(turn, posting, rank=career.ranks.index(rank), title=rank.name)
        turn.say("change", f"Promoted to {rank.name}", source, about=rank.name)
        turn.then(Effects(rank.effects, source))


def update_service(turn: LifeTurn, posting: Posting, **facts: Any) -> None:
    careers = list(turn.state.careers)
    careers[posting.service] = replace(careers[posting.service], **facts)
    turn.change(careers=tuple(careers))


def _leave_career(turn: LifeTurn, source: str) -> None:
    life = turn.state
    if life.offer:
        turn.change(offer=None)
        turn.say("change", f"Loses the place: {life.offer}", source)
    elif life.posting and life.posting.leaving:
        turn.say("no_change", "The career already ends with this term: no change", source)
    elif life.posting:
        turn.change(posting=replace(life.posting, leaving=True))
        turn.say("change", f"The career ends with this term: {life.posting.career}", source)
    else:
        turn.say("no_change", "No career to leave: no change", source)
