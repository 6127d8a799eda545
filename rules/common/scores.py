"""Attributes that are scores from 1 to 30, as in every method but the array."""

from collections.abc import Sequence

from rules.common.gains import report
from rules.core.journal import Line
from rules.core.sheets import Entry
from rules.core.state import State
from rules.core.turn import AnyTurn
from rules.notation.dice import Notation
from rules.notation.rolls import Roll
from rules.notation.words import listing, signed
from rules.schema.checks import Bonus, Check, modifier
from rules.sheet import sums

LOWEST_SCORE, HIGHEST_SCORE = 1, 30


def change_score(turn: AnyTurn, name: str, amount: int, source: str) -> None:
    before = turn.state.attributes[name]
    after = min(max(before + amount, LOWEST_SCORE), HIGHEST_SCORE)
    turn.change(attributes={**turn.state.attributes, name: after})
    report(turn, name, before, after, source)


def roll_scores(turn: AnyTurn, label: str, notations: Sequence[Notation]) -> tuple[Roll, ...]:
    """Scores that the player will place in a later step."""
    rolls = turn.roll(label, *notations)
    turn.say("remark", f"{label}: {listing([str(roll.total) for roll in rolls])}")
    return rolls


def set_scores(turn: AnyTurn, scores: dict[str, int], source: str) -> None:
    turn.change(attributes={**turn.state.attributes, **scores})
    for name, score in scores.items():
        turn.say("change", f"{name} {score}", source, subject=name, amount=score)


def best_bonus(state: State, check: Check) -> Bonus:
    best = max(check.attribute, key=state.attributes.__getitem__)
    return Bonus(best, modifier(state.attributes[best]))


def score_entry(state: State, name: str, lines: Sequence[Line]) -> Entry:
    score = state.attributes.get(name)
    if score is None:
        return Entry(name, "–")
    return Entry(name, str(score), signed(modifier(score)), sums.adding_up(sums.gains(lines, name), score))
