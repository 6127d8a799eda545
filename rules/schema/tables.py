"""A pack's tables, which are rolled on or chosen from, and its `steps`."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from rules.notation.effects import CREDITS, show
from rules.notation.errors import RuleError
from rules.notation.totals import gaps_and_overlaps, totals
from rules.notation.words import fold
from rules.schema.content import Content, DiceText, Earned, Effects, EffectText, FormulaText, Many, Name, Text
from rules.schema.flaws import Draft, Flaw, tidy_key
from rules.schema.game import Levels
from rules.schema.house_rules import Cost

LONGEST_LABEL = 200


class Row(Content):
    name: Name | None = None
    text: Text = ""
    roll: Annotated[str, AfterValidator(lambda typed: str(totals(typed)))] | None = None
    requires: FormulaText | None = None
    effects: Effects = ()
    cost: Cost = 0
    levels: Levels = ()
    each_level: Effects = ()
    formerly: Many[Name] = ()
    hidden: bool = False

    def label(self, money: str = CREDITS, *, with_secrets: bool = False) -> str:
        effects = (show(effect, money, with_secrets=with_secrets) for effect in self.effects)
        label = self.name or ", ".join(effects) or self.text
        return label if len(label) <= LONGEST_LABEL else f"{label[:LONGEST_LABEL]}…"


class Table(Earned):
    dice: DiceText | None = None
    rows: Many[Row] = ()
    gains: Many[EffectText] = ()
    on_sheet: bool = False
    secret: bool = False

    def __hash__(self) -> int:
        """Quick, since what is worked out from a table is cached under it."""
        return id(self)

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        rows = draft.entries("rows")
        if draft.has("rows") == draft.has("gains"):
            yield (), "A table has either rows or gains." if rows else "A table needs at least one row."
        elif draft.has("dice"):
            yield from _flaws_of_rolls(draft, rows)
        elif rolled := [row for row in rows if row.has("roll")]:
            yield rolled[0].location, "A row has a roll only if its table has dice. Add “dice” to the table."

    @property
    def every_row(self) -> tuple[Row, ...]:
        return self.rows or tuple(map(_row_of, self.gains))


def _flaws_of_rolls(table: Draft, rows: list[Draft]) -> Iterator[Flaw]:
    if not rows:
        yield ("gains",), "With dice, each row needs a roll. Write rows in place of gains, or leave the dice out."
    if unrolled := [row for row in rows if not row.has("roll")]:
        yield from ((row.location, "The table has dice, so this row needs a roll.") for row in unrolled)
        return
    # A roll that cannot be read is a problem of its own row.
    with suppress(RuleError):
        rolls = [totals(roll) for row in rows for roll in row.words("roll")[:1]]
        is_d66 = "d66" in fold("".join(table.words("dice")))
        yield from ((("rows",), fault) for fault in gaps_and_overlaps(rolls, is_d66=is_d66))


@lru_cache(maxsize=4096)
def _row_of(gain: str) -> Row:
    return Row.model_construct(effects=(gain,))


class Chapter(Content):
    """An entry of `steps`. A bare effect is one with no title."""

    title: Name | None = None
    text: Text = ""
    effects: Annotated[Effects, Field(min_length=1)]
    hidden: bool = False

    @model_validator(mode="before")
    @classmethod
    def _read_a_bare_effect(cls, data: Any) -> Any:
        has_keys = isinstance(data, dict) and (len(data) != 1 or tidy_key(next(iter(data))) in cls.model_fields)
        return data if has_keys or isinstance(data, cls) else {"effects": [data]}
