"""What the pack itself proves that no character can reach. Whatever is in doubt counts as reachable."""

from collections.abc import Iterator

from packs.simulator.bounds import Bounds
from packs.simulator.parts import Part
from rules.common.effects import rows
from rules.core.turn import AnySetting
from rules.lifepath.pack import Career
from rules.notation.effects import PROMOTION, CareerMove, Effect, Either, OnlyIf, OnSuccess, Times, UseTable, show
from rules.notation.reading import parse_effect
from rules.notation.totals import totals
from rules.schema.content import find, offered
from rules.schema.tables import Row, Table


class Reach:
    """Follows every way that may be open, from the pack's steps, hooks and options."""

    def __init__(self, whole: Part, setting: AnySetting) -> None:
        self.whole, self.setting, self.bounds = whole, setting, Bounds(setting)
        self.reached: set[Part] = set()
        self._part_of = {id(part.content): part for part in whole.parts}
        self._uses: dict[Part, set[bool]] = {}
        """For each table, whether it is rolled on, taken from in another way, or both."""
        self._unpromoted = {rank for part in whole.parts for rank in _ranks_with_no_check(part)}
        self._due = [whole]
        while self._due:
            if (part := self._due.pop()) not in self.reached:
                self._visit(part)

    def never(self) -> Iterator[tuple[Part, str]]:
        """Each part that is out of reach, and why, but not the parts within it."""
        for parent in self.whole.walk():
            for part in parent.parts if parent in self.reached else ():
                if part not in self.reached:
                    yield part, self._why_not(part, parent)

    def _visit(self, part: Part) -> None:
        self.reached.add(part)
        self._due += (inner for inner in part.parts if inner.kind != "table" and not self._why_closed(inner))
        for effect in part.effects:
            self._follow(parse_effect(effect))

    def _follow(self, effect: Effect) -> None:
        match effect:
            case Either(options):
                for option in options:
                    self._follow(option)
            case OnlyIf(condition, then) if self.bounds.may_hold(condition):
                self._follow(then)
            case Times(many, then) if self.bounds.of(many)[1] > 0:
                self._follow(then)
            case OnSuccess(_, then):
                self._follow(then)
            case UseTable(verb, name) if table := rows.table_named(self.setting, name):
                self._use(self._part_of[id(table)], table, is_rolled=verb == "roll")
            case CareerMove("join", name) if career := find(self.setting.pack.careers, name):
                self._due += filter(None, [self._part_of.get(id(career))])
            case CareerMove() if effect == PROMOTION and self._unpromoted:
                self._unpromoted = set()
                self._due += (rank for part in self.reached for rank in part.parts if rank.kind == "ranks")

    def _use(self, part: Part, table: Table, *, is_rolled: bool) -> None:
        uses = self._uses.setdefault(part, set())
        if is_rolled in uses or self._why_closed(part):
            return
        uses.add(is_rolled)
        self.reached.add(part)
        if is_rolled:
            landings = set(map(id, self._landings(table)))
            self._due += (row for row in part.parts if id(row.content) in landings)
        else:
            self._due += (row for row in part.parts if not self._why_closed(row))

    def _landings(self, table: Table) -> list[Row]:
        if not table.dice:
            return list(table.every_row)
        first, last = (totals(table.rows[rows.landing(table, end)].roll or "") for end in self.bounds.of(table.dice))
        return [row for row in table.rows if first <= totals(row.roll or "") <= last]

    def _why_closed(self, part: Part) -> str:
        if part in self._unpromoted:
            return "The career has no promotion check, and no effect promotes."
        if self.bounds.may_hold(part.requires) or (part.rivals and not any(map(self.bounds.must_hold, part.rivals))):
            return part.barred
        return f"Nobody can meet its requirement, “{show(part.requires or '', self.setting.game.money)}”."

    def _why_not(self, part: Part, parent: Part) -> str:
        table, uses = parent.content, self._uses.get(parent, set())
        if isinstance(table, Table) and table.dice and True in uses:
            dice = show(table.dice, self.setting.game.money)
            return f"It needs a roll of {part.content.roll}, which {dice} never gives."
        return self._why_closed(part) or "No effect that can be reached uses this table."


def _ranks_with_no_check(part: Part) -> list[Part]:
    career = part.content
    if isinstance(career, Career) and not any(post.promotion for post in offered(career.posts)):
        return [inner for inner in part.parts if inner.kind == "ranks"][1:]
    return []
