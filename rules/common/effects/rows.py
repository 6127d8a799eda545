"""A table's rows, as they stand for one character."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from rules.common.asking import brief
from rules.core.prompts import Group, Option
from rules.core.state import State, TakenRow
from rules.core.turn import AnySetting
from rules.core.values import Values
from rules.notation.dice import Notation, one_die
from rules.notation.effects import holds_a_secret
from rules.notation.odds import distribution
from rules.notation.totals import place_of, totals
from rules.notation.words import fold
from rules.schema.content import offered
from rules.schema.keeping import kept_with_it
from rules.schema.pack import Pack
from rules.schema.tables import Row, Table

CARDS = Group(title="", layout="two")


def table_named(setting: AnySetting, name: str) -> Table | None:
    return _table_in(setting.pack, name)


def _table_in(pack: Pack, name: str) -> Table | None:
    return _tables_of(pack).get(fold(name))


@kept_with_it
def _tables_of(pack: Pack) -> dict[str, Table]:
    return {fold(name): table for table in pack.tables for name in (*table.formerly, table.name)}


def why_closed(name: str, values: Values, setting: AnySetting) -> str | None:
    table = table_named(setting, name)
    return values.lack(table.requires) if table else "It is no longer in the campaign's pack."


def by_id(table: Table, money: str) -> dict[str, Row]:
    """The rows that may be chosen. Labels may repeat, so a repeated one is numbered."""
    rows: dict[str, Row] = {}
    seen: Counter[str] = Counter()
    for row in offered(table.every_row):
        label = key = row.label(money) or "Nothing"
        while key in rows:
            seen[label] += 1
            key = f"{label} ({seen[label] + 1})"
        rows[key] = row
    return rows


def available(table: Table, values: Values) -> dict[str, Row]:
    return {key: row for key, row in by_id(table, values.game.money).items() if values.holds(row.requires)}


def options(table: Table, values: Values, setting: AnySetting) -> tuple[Option, ...]:
    money = values.game.money
    return tuple(
        Option(
            id=key,
            label=row.label(money, with_secrets=not table.secret) or "Nothing",
            is_secret=not row.name and any(map(holds_a_secret, row.effects)),
            text="" if table.secret or row.text == row.label(money) else row.text,
            changes="" if table.secret or not row.name else brief(row.effects, setting, otherwise=""),
            unavailable=values.lack(row.requires),
            group=CARDS,
        )
        for key, row in by_id(table, money).items()
    )


def faces(table: Table) -> Sequence[Row]:
    """The rows on which a roll can land."""
    return table.every_row if table.dice else offered(table.every_row)


def dice_for(table: Table, values: Values) -> Notation:
    return values.to_roll(table.dice) if table.dice else one_die(len(faces(table)))


def landing(table: Table, total: int) -> int:
    """The index, among its `faces`, of the row for a total."""
    return place_of(total, [totals(row.roll or "") for row in table.rows]) if table.dice else total - 1


def in_words(row: Row, setting: AnySetting) -> str:
    """What a player reads of a row on a page."""
    return "Nothing" if row.hidden else row.name or row.text or brief(row.effects, setting, otherwise="Nothing")


def listed(table: Table, setting: AnySetting) -> tuple[Option, ...]:
    """As a book prints it. A secret table shows none."""
    return tuple(
        Option(
            id=str(index),
            label=in_words(row, setting),
            hint=row.roll or str(index + 1),
            text=row.text if row.name and not row.hidden else "",
            changes=brief(row.effects, setting, otherwise="") if (row.name or row.text) and not row.hidden else "",
        )
        for index, row in enumerate(() if table.secret else faces(table))
    )


def with_odds(table: Table, values: Values, setting: AnySetting) -> tuple[Option, ...]:
    rows = listed(table, setting)
    odds = _odds_of_each_row(table, dice_for(table, values)) if rows else None
    return tuple(replace(row, odds=chance) for row, chance in zip(rows, odds, strict=True)) if odds else rows


@kept_with_it
def _odds_of_each_row(table: Table, dice: Notation) -> list[float] | None:
    if (chances := distribution(dice)) is None:
        return None
    odds, rolls = [Fraction(0)] * len(faces(table)), [totals(row.roll) for row in table.rows if row.roll]
    for total, chance in chances.items():
        odds[place_of(total, rolls) if rolls else total - 1] += chance
    return list(map(float, odds))


def as_taken(table: Table, row: Row) -> TakenRow:
    return TakenRow(
        table.name, row.label(), bool(row.name), table.on_sheet, row.text if table.on_sheet and row.name else ""
    )


@kept_with_it
def _rows_of(table: Table) -> dict[str, Row]:
    """Of rows that share a label, the first."""
    return {fold(label): row for row in reversed(table.every_row) for label in (*row.formerly, row.label())}


def found(taken: TakenRow, pack: Pack) -> tuple[Table, Row] | None:
    table = _table_in(pack, taken.table)
    row = _rows_of(table).get(fold(taken.label)) if table else None
    return (table, row) if table and row else None


def follow_renames(state: State, pack: Pack) -> State:
    if not state.rows:
        return state
    return state.changed({"rows": tuple([_as_now(taken, _table_in(pack, taken.table)) for taken in state.rows])})


@lru_cache(maxsize=4096)
def _as_now(taken: TakenRow, table: Table | None) -> TakenRow:
    row = _rows_of(table).get(fold(taken.label)) if table else None
    return as_taken(table, row) if table and row else taken


def levels(state: State, setting: AnySetting) -> tuple[int, ...]:
    """The XP at which each level from the second is reached. The latest row that says so wins over the game."""
    places = filter(None, (found(taken, setting.pack) for taken in reversed(state.rows)))
    return next((row.levels for _, row in places if row.levels), setting.game_of(state).levels)
