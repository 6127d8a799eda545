"""Attributes: changing a score, and what it adds to a check."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.common.effects.changes import report
from rules.core.journal import Line
from rules.core.sheets import Entry
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn
from rules.core.values import Values
from rules.notation.dice import Notation
from rules.notation.rolls import Roll
from rules.notation.words import listing, signed, slot
from rules.schema.checks import Attempt, Bonus, Check
from rules.schema.game import Game
from rules.sheet import sums

BY_THE_CHECK = "Circumstances"


def change_score(turn: AnyTurn, name: str, amount: int, source: str) -> None:
    before = turn.state.attributes[name]
    after = turn.game.within_range(before + amount)
    turn.change(attributes={**turn.state.attributes, name: after})
    report(turn, name, before, after, source)


def roll_scores(turn: AnyTurn, label: str, notations: Sequence[Notation]) -> tuple[Roll, ...]:
    """Scores that the player will place in a later step."""
    rolls = turn.roll(label, *notations)
    turn.say("remark", f"{label}: {listing([str(roll.total) for roll in rolls])}")
    return rolls


def set_scores(turn: AnyTurn, scores: Mapping[str, int], source: str) -> None:
    game = turn.game
    held = {name: game.within_range(score) for name, score in scores.items()}
    turn.change(attributes={**turn.state.attributes, **held})
    for name, score in held.items():
        turn.say("change", f"{name} {score}", source, subject=name, amount=score)


def best_bonus(state: State, check: Check, game: Game | None = None) -> Bonus:
    """An attribute that is not assigned, or that the character's game lacks, adds nothing."""
    best, highest = check.attribute[0], None
    for name in check.attribute:
        if name in state.attributes and (highest is None or state.score(name) > highest):
            best, highest = name, state.score(name)
    return _bonus(game or state.own_game, best, highest)


@lru_cache(maxsize=1024)
def _bonus(game: Game, attribute: str, score: int | None) -> Bonus:
    return Bonus(attribute, 0 if score is None else score if game.roll_under else game.modifier_of(score))


def attempt_with(state: State, check: Check, setting: AnySetting, *others: Bonus) -> Attempt:
    game = setting.game_of(state)
    bonuses = (best_bonus(state, check, game), *others) if check.attribute else others
    if check.bonus and (amount := Values(state, setting).of(check.bonus)):
        bonuses = (*bonuses, Bonus(BY_THE_CHECK, amount))
    return Attempt(game.check_dice, bonuses, check.difficulty or 0, game.roll_under, check.fails_on)


def score_entry(state: State, name: str, lines: Sequence[Line]) -> Entry:
    score, game = state.attributes.get(name), state.own_game
    if score is None:
        return Entry(name, "–")
    modifier = signed(game.modifier_of(score)) if game.has_modifiers else ""
    parts = sums.adding_up(sums.gains(lines, name), score)
    return Entry(name, str(score), modifier, parts, _bonus(game, name, score).amount)


def as_numbers(state: State, names: Sequence[str]) -> dict[str, Mapping[str, int | None]]:
    game, scores = state.own_game, {slot(name): state.score(name) for name in names if name in state.attributes}
    modifiers = {name: game.modifier_of(score) if game.has_modifiers else None for name, score in scores.items()}
    return {"attributes": scores, "modifiers": modifiers}
