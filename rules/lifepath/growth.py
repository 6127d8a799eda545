"""What effects do to a life."""

from dataclasses import replace
from typing import Any

from rules.common.gains import Effects, report
from rules.common.skills import grow
from rules.core.method import OwnEffect
from rules.lifepath.life import Life, LifeSetting, LifeTurn, Posting, Service, pass_years
from rules.lifepath.pack import Rank
from rules.notation.effects import AGE, CareerMove, Change, Level
from rules.schema.content import name_now, offered


def apply(turn: LifeTurn, effect: OwnEffect, source: str) -> None:
    match effect:
        case Change() if effect.subject == AGE and AGE not in turn.state.attributes:
            before = turn.state.age
            pass_years(turn, max(effect.amount, 0), "event", source)
            report(turn, "Age", before, turn.state.age, source)
        case Change() | Level():
            grow(turn, effect, source)
        case CareerMove("join", career):
            _join(turn, name_now(turn.setting.pack.careers, career), source)
        case CareerMove(move):
            {"promotion": promote, "leave career": _leave_career, "stay on": _stay_on}[move](turn, source)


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
    careers[posting.service] = Service(**vars(careers[posting.service]) | facts)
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


def _join(turn: LifeTurn, career: str, source: str) -> None:
    if turn.state.offer or (turn.state.posting and not turn.state.posting.leaving):
        _leave_career(turn, source)
    turn.change(joining=career)
    turn.say("change", f"Bound for {career}", source)


def _stay_on(turn: LifeTurn, source: str) -> None:
    posting = turn.state.posting
    if posting and not posting.leaving:
        turn.change(posting=replace(posting, staying=True))
        turn.say("change", f"Must stay on: {posting.career}", source)
    else:
        turn.say("no_change", "No career to stay on in: no change", source)
