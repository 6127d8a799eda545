"""What formulas, effects and tables come to for the sample character, who is average in everything."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from packs import previews
from packs.editor.nodes import Json
from packs.forms import Preview
from rules.common.effects import rows
from rules.core.state import State
from rules.core.turn import AnySetting
from rules.core.values import Values
from rules.notation.effects import Adjustment
from rules.notation.errors import RuleError
from rules.notation.formulas import Formula, Number, parse_formula
from rules.notation.odds import distribution
from rules.notation.reading import parse_effect
from rules.notation.vocabulary import LEVEL, OF_A_LIFE, Vocabulary
from rules.notation.words import signed
from rules.schema import problems
from rules.schema.flaws import Draft
from rules.schema.tables import Table

MOST_SCORES_SHOWN = 100


@dataclass(frozen=True)
class Sample:
    setting: AnySetting

    @cached_property
    def state(self) -> State:
        state: State = self.setting.method.average_in(self.setting)
        return state

    @cached_property
    def values(self) -> Values:
        return Values(self.state, self.setting)

    @property
    def numbers(self) -> dict[str, int]:
        game = self.values.game
        scores = {name: self.state.score(name) for name in game.names}
        return scores | {figure.name: self.values.figure(figure.name) for figure in game.figures}

    def formula(self, typed: str, *, is_a_condition: bool = False) -> Preview:
        try:
            formula = parse_formula(self.setting.vocabulary.formula(typed, dice=not is_a_condition))
        except RuleError as error:
            return Preview(str(error), is_refused=True)
        if formula.has_dice:
            return Preview(self._spread(formula))
        words, value = self.values.explained(formula), self.values.of(formula)
        if is_a_condition:
            return Preview(f"{words}: {'met' if value else 'not met'}")
        return Preview(words if isinstance(formula, Number) else f"{words} = {_number(value)}")

    def _spread(self, formula: Formula) -> str:
        roll = self.values.to_roll(formula)
        ends, chances = f"{_number(roll.totals[0])} to {_number(roll.totals[-1])}", distribution(roll)
        if chances is None:
            return ends
        return f"{ends}, and {_number(round(float(sum(n * p for n, p in chances.items())), 1))} on average"

    def effects(self, typed: list[str]) -> list[Preview]:
        lines = previews.of_effects(self.state, self.setting, typed)
        return [
            line if line.is_refused else self._rolled(text) or line for text, line in zip(typed, lines, strict=False)
        ]

    def _rolled(self, typed: str) -> Preview | None:
        effect = parse_effect(self.setting.vocabulary.effect(typed))
        if isinstance(effect, Adjustment) and effect.amount.has_dice:
            return Preview(f"A roll of {self._spread(effect.amount)}")
        return None

    def modifiers(self) -> Preview:
        """As a book would print them."""
        game = self.values.game
        if not game.has_modifiers:
            return Preview("No modifier is shown, and each counts 0")
        scores = range(game.range[0], game.range[1] + 1)[:MOST_SCORES_SHOWN]
        runs = [(modifier, list(run)) for modifier, run in groupby(scores, game.modifier_of)]
        spans = ((" to ".join(map(_number, dict.fromkeys((run[0], run[-1])))), modifier) for modifier, run in runs)
        return Preview(" · ".join(f"{span}: {signed(modifier)}" for span, modifier in spans))

    def odds(self, table: Json) -> list[float | None]:
        """Of each row. Only the dice and the rolls need be sound, and without those there are none."""
        draft = Draft(table)
        listed = [{"roll": row.values.get("roll"), "hidden": row.is_hidden} for row in draft.entries("rows")]
        listed = listed or [{} for _ in draft.words("gains")]
        with suppress(RuleError):
            bare = {"name": "Odds", "dice": draft.values.get("dice"), "rows": listed}
            read = problems.read(Table, bare, self.setting.vocabulary)
            if rows.faces(read):
                faces = iter(rows.with_odds(read, self.values, self.setting))
                return [0.0 if row.hidden and not read.dice else next(faces).odds for row in read.rows]
        return [None] * len(listed)


def _number(number: float) -> str:
    return f"{number:,}".removesuffix(".0").replace("-", "−")


def names_of(vocabulary: Vocabulary) -> dict[str, list[str]]:
    """What may be typed in a formula or an effect, by kind."""
    own = vocabulary.own
    lists = {
        "attributes": vocabulary.attributes,
        "skills": vocabulary.skills,
        "figures": own.figures.values(),
        "pools": sorted(own.pools),
        "money": [vocabulary.money],
        "values": [LEVEL, *(OF_A_LIFE if vocabulary.lifepath else ())],
        "tables": own.tables.values(),
        "careers": own.careers.values(),
        "things": own.things(),
        "difficulties": vocabulary.difficulties or (),
    }
    return {kind: list(dict.fromkeys(names)) for kind, names in lists.items()}
