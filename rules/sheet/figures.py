"""A character's figures, pools and traits, each explained by its formula with the numbers filled in."""

from collections.abc import Sequence

from rules.core.journal import Line
from rules.core.sheets import HEALTH, Entry, Pool, Section
from rules.core.state import State
from rules.core.turn import AnySetting
from rules.core.values import Values
from rules.notation.words import plus
from rules.schema.checks import Bonus
from rules.schema.game import Figure
from rules.sheet import sums


def vitals(state: State, setting: AnySetting, lines: Sequence[Line]) -> tuple[Entry, ...]:
    values = Values(state, setting)
    return tuple(_vital(figure, values, lines) for figure in values.game.figures if figure.shown)


def pools(state: State, setting: AnySetting, lines: Sequence[Line]) -> tuple[Pool, ...]:
    values = Values(state, setting)
    return tuple(_pool(pool, values, setting, lines) for pool in values.game.pools.values() if state.attributes)


def traits(state: State) -> tuple[Section, ...]:
    return tuple(
        Section(table, tuple(Entry(row.label, "", row.text) for row in rows)) for table, rows in state.traits.items()
    )


def calling(traits: Sequence[Section]) -> str:
    """The first two traits that are a single short name, such as a class."""
    names = [one.entries[0].name for one in traits if len(one.entries) == 1 and len(one.entries[0].name) <= 30]
    return " · ".join(names[:2])


def in_short(sections: Sequence[Section]) -> list[Section]:
    """Without their texts, for the draft beside the wizard."""
    return [Section(one.title, tuple(Entry(entry.name, entry.value) for entry in one.entries)) for one in sections]


def _vital(figure: Figure, values: Values, lines: Sequence[Line]) -> Entry:
    if not values.state.attributes:
        return Entry(figure.name, "–")
    most = values.figure(figure.name)
    if figure.pool and figure.name != HEALTH:
        left = values.left_in(figure)
        return Entry(figure.name, str(most) if left == most else f"{left} of {most}")
    parts = _parts(figure, values, lines)
    first, *rest = [part.number or 0 for part in parts] or [0]
    return Entry(
        figure.name, f"{most:,}".replace("-", "−"), " ".join([str(first), *map(plus, rest)]) if rest else "", parts
    )


def _pool(pool: Figure, values: Values, setting: AnySetting, lines: Sequence[Line]) -> Pool:
    left = values.left_in(pool)
    condition = "" if left else setting.method.conditions.get(pool.id, "")
    parts = tuple(part for part in _parts(pool, values, lines) if part.number)
    return Pool(pool.id, pool.name, left, values.figure(pool.name), condition, parts)


def _parts(figure: Figure, values: Values, lines: Sequence[Line]) -> tuple[Entry, ...]:
    terms = [sums.part(term.source, term.amount) for term in values.parts_of(figure) if term != Bonus("Base", 0)]
    added = sums.adding_up(sums.gains(lines, figure.name), values.state.added.get(figure.name, 0), "Other effects")
    return sums.adding_up([*terms, *added], values.figure(figure.name), "Kept within its limits")
