"""What an effect or a check that is still being typed would mean for a character, real or average."""

from collections.abc import Callable

from packs.forms import Preview
from rules.common import gains, rulings
from rules.core.state import State
from rules.core.turn import AnySetting
from rules.notation.errors import RuleError
from rules.schema import problems
from rules.schema.checks import Check

MAX_EFFECTS = 100


def of_effects(state: State, setting: AnySetting, typed: list[str]) -> list[Preview]:
    vocabulary = setting.method.vocabulary_of(state, setting)

    def read(line: str) -> str | Preview:
        try:
            effect = vocabulary.effect(line)
            rulings.refuse_if_early(state, setting, [effect])
        except RuleError as error:
            return Preview(str(error), is_refused=True)
        return effect

    readings = [read(line) for line in typed[:MAX_EFFECTS]]
    outcomes = iter(gains.preview(state, [reading for reading in readings if isinstance(reading, str)], setting))
    return [Preview(next(outcomes)) if isinstance(reading, str) else reading for reading in readings]


def of_check(state: State, setting: AnySetting, typed: object, in_words: Callable[[Check], str]) -> Preview:
    try:
        check = problems.read(Check, typed, setting.method.vocabulary_of(state, setting))
        rulings.refuse_if_early(state, setting, (), [check])
    except RuleError as error:
        return Preview(str(error), is_refused=True)
    return Preview(in_words(check))
