"""The steps that use a table. Each reads it from the pack as that is when the step is reached."""

from dataclasses import dataclass, replace
from typing import Any

from rules.common.asking import ask_formula, ask_roll
from rules.common.effects import changes, rows
from rules.common.gains import Effects, applies
from rules.core import answers
from rules.core.prompts import ChoosePrompt, Option, PickPrompt, RollPrompt
from rules.core.state import State, TakenRow
from rules.core.steps import Happening, Step
from rules.core.turn import AnySetting, AnyTurn
from rules.core.values import Values
from rules.notation import limits
from rules.notation.effects import CREDITS, Change, UseTable
from rules.notation.errors import RuleError
from rules.notation.formulas import parse_formula
from rules.notation.words import count
from rules.schema.tables import Row, Table

WORK_OF_A_ROW = 20


@applies(UseTable)
def _use(effect: UseTable, turn: AnyTurn, among: Effects) -> None:
    place = (effect.table, among.source, among.depth + 1)
    if among.depth >= limits.DEPTH:
        turn.say("remark", f"{effect.table} is passed over: tables go at most {limits.DEPTH} deep")
    elif effect.count is None:
        turn.then({"roll": RollTable, "choose": ChooseRow, "do": DoTable, "shop": Shop}[effect.verb](*place))
    elif (many := turn.values.of(effect.count)) > 0:
        turn.then(PickRows(*place, many))


@dataclass(frozen=True)
class TableStep(Step[Any, Any]):
    is_an_effect = True
    table: str
    source: str
    depth: int

    def is_asked(self, state: State, setting: AnySetting) -> bool:
        table, values = rows.table_named(setting, self.table), Values(state, setting)
        return bool(table and values.holds(table.requires) and self.asks(table, values))

    def asks(self, table: Table, values: Values) -> bool:
        return any(not row.hidden and values.holds(row.requires) for row in table.every_row)

    def happen(self, turn: AnyTurn) -> None:
        table = rows.table_named(turn.setting, self.table)
        turn.spend(len(table.every_row) * WORK_OF_A_ROW if table else 0)
        reason = rows.why_closed(self.table, turn.values, turn.setting)
        if reason or not self.do_unasked(turn):
            turn.say("remark", f"{self.table} is passed over. {reason or 'No row is available.'}")

    def do_unasked(self, turn: AnyTurn) -> bool:
        """Whether there was anything to do."""
        return False

    def found(self, setting: AnySetting) -> Table:
        table = rows.table_named(setting, self.table)
        assert table, "the step is passed over once its table is gone"
        return table

    def give(self, turn: AnyTurn, taken: list[Row]) -> None:
        table = self.found(turn.setting)
        # Otherwise Back would be a way to read every secret row and then choose.
        turn.final |= table.secret
        turn.then(
            *(TakeRow(rows.as_taken(table, row), row.text, row.effects, self.source, self.depth) for row in taken)
        )


@dataclass(frozen=True)
class TakeRow(Happening[Any, Any]):
    name = "take_row"
    is_an_effect = True
    row: TakenRow
    text: str
    effects: tuple[str, ...]
    source: str
    depth: int

    def happen(self, turn: AnyTurn) -> None:
        row, held = self.row, turn.state.rows
        # Of a row that is taken again, the first time counts for its hooks and the last for its levels.
        first = held.index(row) if row in held else len(held)
        turn.change(rows=(*(other for place, other in enumerate(held) if other != row or place == first), row))
        turn.rows += ((row, self.text),)
        if row.is_named:
            turn.say("change", f"{row.table}: {row.label}", self.source)
        turn.say("outcome", self.text, self.source)
        turn.then(Effects(self.effects, self.source, self.depth))


@dataclass(frozen=True)
class RollTable(TableStep):
    name = "roll_table"
    doing = "Rolling"

    def asks(self, table: Table, values: Values) -> bool:
        return parse_formula(table.dice).has_dice if table.dice else bool(rows.faces(table))

    def do_unasked(self, turn: AnyTurn) -> bool:
        if formula := self.found(turn.setting).dice:
            self._land(turn, turn.values.of(formula))
        return bool(formula)

    def prompt(self, state: State, setting: AnySetting) -> RollPrompt:
        table, values = self.found(setting), Values(state, setting)
        lede = table.text or ("The GM keeps this table a secret." if table.secret else "The dice choose a row.")
        if table.dice:
            asked = ask_formula(self.name, parse_formula(table.dice), values, title=table.name, lede=lede)
        else:
            asked = ask_roll(self.name, [rows.dice_for(table, values)], title=table.name, lede=lede)
        return replace(asked, table=table.name, rows=rows.with_odds(table, values, setting))

    def take(self, turn: AnyTurn, answer: object) -> None:
        table = self.found(turn.setting)
        (roll,) = turn.roll(table.name, rows.dice_for(table, turn.values))
        index = self._land(turn, roll.total)
        landed_on = rows.in_words(rows.faces(table)[index], turn.setting)
        turn.throws[-1] = replace(turn.throws[-1], row=index, landed_on=landed_on)
        turn.say("remark", f"{table.name}: rolled {roll.total}")

    def _land(self, turn: AnyTurn, total: int) -> int:
        table = self.found(turn.setting)
        index = rows.landing(table, total)
        if not (row := rows.faces(table)[index]).hidden:
            self.give(turn, [row])
        return index


@dataclass(frozen=True)
class DoTable(TableStep):
    name = "do_table"

    def asks(self, table: Table, values: Values) -> bool:
        return False

    def do_unasked(self, turn: AnyTurn) -> bool:
        taken = list(rows.available(self.found(turn.setting), turn.values).values())
        self.give(turn, taken)
        return bool(taken)


@dataclass(frozen=True)
class ChooseRow(TableStep):
    name = "choose_row"
    doing = "Choosing"

    def prompt(self, state: State, setting: AnySetting) -> ChoosePrompt:
        table = self.found(setting)
        options = rows.options(table, Values(state, setting), setting)
        return ChoosePrompt(
            step=self.name, title=table.name, lede=table.text or "Choose one.", options=options, table=table.name
        )

    def offered(self, state: State, setting: AnySetting) -> list[str]:
        return list(rows.available(self.found(setting), Values(state, setting)))

    def take(self, turn: AnyTurn, answer: object) -> None:
        by_id = rows.by_id(self.found(turn.setting), turn.game.money)
        key = answers.chosen(answer, list(by_id))
        answers.require_open(key, turn.values.lack(by_id[key].requires))
        self.give(turn, [by_id[key]])
        if not by_id[key].name:
            turn.say("remark", f"Chose from {self.table}")


class Picking(TableStep):
    def prompt(self, state: State, setting: AnySetting) -> PickPrompt:
        raise NotImplementedError

    def picked(self, turn: AnyTurn, answer: object) -> list[Row]:
        """In the table's order."""
        asked = self.prompt(turn.state, turn.setting)
        picks = answers.picked([] if answer is None else answer, asked.options)
        if not asked.min <= len(picks) <= asked.max:
            raise RuleError(f"Pick {asked.max}; you have {len(picks)}.")
        return [row for key, row in rows.by_id(self.found(turn.setting), turn.game.money).items() if key in picks]


@dataclass(frozen=True)
class PickRows(Picking):
    name = "pick_rows"
    doing = "Choosing"
    many: int

    def prompt(self, state: State, setting: AnySetting) -> PickPrompt:
        table = self.found(setting)
        options = rows.options(table, Values(state, setting), setting)
        many = min(self.many, sum(not option.unavailable for option in options))
        lede = f"{table.text} Pick {many}.".strip()
        return PickPrompt(
            step=self.name, title=table.name, lede=lede, options=options, min=many, max=many, table=table.name
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        picked = self.picked(turn, answer)
        turn.say("remark", f"Picked {len(picked)} from {self.table}")
        self.give(turn, picked)


@dataclass(frozen=True)
class Shop(Picking):
    name = "shop"
    doing = "Shopping"

    def prompt(self, state: State, setting: AnySetting) -> PickPrompt:
        table, values = self.found(setting), Values(state, setting)
        money, by_id = values.game.money, rows.by_id(table, values.game.money)

        def priced(option: Option) -> Option:
            cost = by_id[option.id].cost
            too_dear = f"Costs {cost:,} {money}; you have {state.credits:,}." if cost > state.credits else None
            return replace(option, cost=cost, hint=f"{cost:,} {money}", unavailable=option.unavailable or too_dear)

        options = tuple(map(priced, rows.options(table, values, setting)))
        return PickPrompt(
            step=self.name,
            title=table.name,
            lede=f"{table.text} You have {state.credits:,} {money}. Buy what you like, or nothing.".strip(),
            options=options,
            min=0,
            max=sum(not option.unavailable for option in options),
            table=table.name,
            budget=state.credits,
            money=money,
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        bought = self.picked(turn, answer)
        if (cost := sum(row.cost for row in bought)) > turn.state.credits:
            raise RuleError(f"That comes to {cost:,} {turn.game.money}, and you have {turn.state.credits:,}.")
        turn.say("remark", f"{self.table}: bought {count(len(bought), 'thing') if bought else 'nothing'}")
        if cost:
            changes.change(turn, Change(CREDITS, -cost), self.source)
        self.give(turn, bought)
