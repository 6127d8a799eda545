"""How a table is read: the proposed roles with the GM's corrections over them, and the doubts that are left."""

from functools import cached_property

from campaigns.models import Currency
from points.spreadsheets import cells
from points.spreadsheets.questions import Findings
from points.spreadsheets.reading import labels as words
from points.spreadsheets.reading.columns import AMOUNTS, NUMBERS, Column, Role
from points.spreadsheets.reading.labels import Labels
from points.spreadsheets.reading.proposal import Proposal
from points.spreadsheets.reading.tables import Table, filled, is_a_default_name, letter


class Layout:
    """A table with its columns' roles, and what its title or its sheet's name says of every row."""

    def __init__(self, table: Table, labels: Labels, findings: Findings) -> None:
        self.table, self.labels, self.findings, self.answers = table, labels, findings, findings.answers
        self.place, self.spot = table.place, table.spot(table.header or table.rows[0])
        self.role, self.note = self.answers.roles.get(self.place, ""), ""
        self.columns = self._columns()
        self.titles = [labels.of(text) for text in (*reversed(table.title_cells), table.sheet.name) if text]
        self.holder = self.answers.holders.get(self.place) or self._holder_in_a_title()
        self.day = next(filter(None, (labels.date_in(each.text) for each in self.titles[-1:])), "")
        self.year = next((found[0] for each in self.titles if (found := words.YEAR.search(each.text))), "")
        Proposal(self.columns, labels, self.holder).give_roles()
        self._correct()
        self.currency = self._currency()
        # A title that says nothing known may be somebody's name, or tell this table's kind from the first one's.
        is_later = self.place != "1"
        own = [each for each in self.titles if is_later or each.text == table.sheet.name]
        unknown = next((each for each in own if each.strange and not is_a_default_name(each.text)), None)
        if unknown and not (self.holder or self.names_its_holders or self.day):
            self.holder, unknown = unknown.text, None
        of_spending = (each for each in self.titles if each.tells_of_spending)
        self.heading = next(of_spending, unknown if is_later and unknown and not unknown.name else None)

    def of(self, *roles: Role) -> list[Column]:
        return [each for each in self.columns if each.role in roles]

    @property
    def has_numbers(self) -> bool:
        return any(each.has_numbers or (each.role in NUMBERS and each.sample) for each in self.columns)

    @cached_property
    def is_dated(self) -> bool:
        lines = (filled(self.table.line(number)) for number in self.table.rows)
        heads_its_rows = (len(line) == 1 and self.labels.date_in(line[0]) for line in lines)
        return bool(
            self.day or self.of(Role.DATE) or any(each.day for each in self.of(*NUMBERS)) or any(heads_its_rows)
        )

    @property
    def names_its_holders(self) -> bool:
        return bool(self.of(Role.PLAYER, Role.CHARACTER) or any(each.holder for each in self.of(*NUMBERS)))

    def _columns(self) -> list[Column]:
        table, found = self.table, []
        own = over = ""
        for index in table.indexes:
            under = table.cell(table.below, index)
            # A heading over several columns is stored in the first of them.
            own = table.cell(table.header, index) or (own if under else "")
            over = table.cell(table.above, index) or over
            texts = [text for number in table.rows if (text := table.cell(number, index))]
            if own or texts:
                headings = (
                    [text for text in (own, under, over) if text] if own or under else [table.cell(table.above, index)]
                )
                labels = [self.labels.of(text) for text in headings]
                found.append(
                    Column(
                        index, f"{self.place}:{letter(index)}", f"{own} {under}".strip() or headings[0], labels, texts
                    )
                )
        return found

    def _holder_in_a_title(self) -> str:
        known = words.GAME | words.AMOUNT | {"player", "character", "name", "ledger", "log", "sheet"}
        return next((each.name for each in self.titles if each.name and not each.beyond(known)), "")

    def _correct(self) -> None:
        for column in self.columns:
            is_a_balance = self.role == "balances" and column.role == Role.AMOUNT
            if (
                given := self.answers.roles.get(column.place, Role.RUNNING_TOTAL if is_a_balance else "")
            ) in Role.values:
                column.role, column.is_given, column.is_on_trial = Role(given), True, False
                column.describe(self.labels)
            column.currency = cells.currency_named(self.answers.to("currencies", column.place)) or column.currency
            column.holder = self.answers.holders.get(column.place, column.holder)
        for role in (Role.DATE, Role.PLAYER, Role.CHARACTER, Role.CURRENCY):
            for column in self.of(role) if any(each.is_given for each in self.of(role)) else ():
                column.role = role if column.is_given else Role.IGNORED

    def _currency(self) -> Currency | None:
        if given := cells.currency_named(self.answers.to("currencies", self.place)):
            return given
        if self.of(Role.CURRENCY):
            return None
        in_headings = {each.currency for each in self.of(*NUMBERS) if each.currency}
        if in_headings:
            is_shared = len(in_headings) == 1 and (
                len(self.of(Role.AMOUNT, Role.EARNED)) == 1 or not any(each.currency for each in self.of(*AMOUNTS))
            )
            return in_headings.pop() if is_shared else None
        corner = [each for column in self.columns[:1] for each in column.labels]
        return next((each.currency for each in (*self.titles, *corner) if each.currencies), None)

    def ask_about_columns(self) -> None:
        """Numbers are never left unread, or read in one of two ways, without the GM's word."""
        width = len(self.table.line(self.table.header)) or self.table.indexes.stop
        for column in (each for each in self.columns if not each.is_given and each.index < width):
            if column.role == Role.IGNORED and any(map(cells.is_number, column.texts)):
                if column.is_a_counter:
                    self.findings.warnings.append(f"{self.spot}: {column.title} counts rows or games, and is not read.")
                else:
                    self.ask_about(column, "has numbers that are not read.")
            elif column.role == Role.IGNORED and "from" in column.labels[0].words and column.mostly(self._is_a_name):
                self.ask_about(column, "may name who gave the points, and nothing would be taken from them.")
        for role in (Role.DATE, Role.PLAYER, Role.CHARACTER, Role.CURRENCY):
            for column in self.of(role)[1:]:
                self.findings.problems[self.spot] = (
                    f"Only one column can hold the {role}, and {column.title} is a second."
                )

    def _is_a_name(self, text: str) -> bool:
        return self.labels.of(text).is_name

    def ask_about(self, column: Column, fault: str) -> None:
        why = f"{column.title[0].upper()}{column.title[1:]} {fault}"
        self.findings.ask("roles", column.place, self.spot, why, "What does it hold?", dict(Role.choices))
