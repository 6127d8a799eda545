"""Reads a ledger in any layout as plain rows, and asks wherever it would have to guess."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from campaigns.errors import TooLargeError
from points.spreadsheets import cells, grids
from points.spreadsheets.grids import MAX_ROWS
from points.spreadsheets.questions import FIRST_ROW, Answers, Findings, Spot
from points.spreadsheets.reading import doubts
from points.spreadsheets.reading.audit import Audit
from points.spreadsheets.reading.calendar import Calendar
from points.spreadsheets.reading.columns import NUMBERS, Role
from points.spreadsheets.reading.figures import Figure, Part
from points.spreadsheets.reading.labels import Labels
from points.spreadsheets.reading.layout import Layout
from points.spreadsheets.reading.tables import Finder, Table
from points.spreadsheets.reading.totals import TotalsRows
from points.spreadsheets.reading.walk import MAX_FIGURES, Walk
from rules.notation.errors import RuleError
from rules.notation.words import quoted

MAX_TABLES = 1_000
SHEET_ROLES = {"used": "Read it", "balances": "Read it as balances", "ignored": "Ignore it"}
ROW_ROLES = {"used": "Use it", "skipped": "Skip it", "total": "A total", "header": "A header"}


@dataclass(frozen=True)
class Row:
    """One amount, as a ledger with the export's columns would have it."""

    number: int
    date: str = ""
    player: str = ""
    character: str = ""
    currency: str = ""
    amount: str = ""
    reason: str = ""
    overflows: bool = False
    """Whether it has more cells than the header, as when a comma in it was not quoted."""
    sheet: int = 1
    sheet_name: str = ""
    has_a_balance: bool = False
    """Whether the file has a running total for its holder and currency."""

    @property
    def spot(self) -> Spot:
        return Spot(self.sheet, self.number, self.sheet_name)


class Reading:
    def __init__(self, raw: bytes, answers: Answers, labels: Labels, today: date) -> None:
        self.file = grids.open_file(raw, answers.charset or "", answers.separator or "")
        self.answers, self.labels, self.today, self.findings = answers, labels, today, Findings(answers)
        self.findings.warnings += self.file.decoded.warnings if self.file.decoded else []
        self.layouts = [Layout(table, labels, self.findings) for table in self._tables()]
        self._refuse_stray_answers()
        self.room = MAX_FIGURES
        wanted = [each for each in self.layouts if self._is_wanted(each)]
        dated = [self._walk(each) for each in wanted if each.is_dated or each.role]
        undated = [self._walk(each) for each in wanted if not (each.is_dated or each.role)]
        read = [figure for part in dated + undated for record in part.records for figure in record.figures]
        self.calendar = Calendar((each.day for each in read), answers.dates)
        # The audit follows the rows by date, so that is settled first.
        for figure in read:
            self.calendar.ask(self.findings, figure.spot, figure.day)
        audit = Audit(dated + undated, self.calendar, self.findings)
        figures = [each for each in self._audited(audit, dated, undated) if each.amount or each.is_opening]
        self.rows = [_row(each, audit.account(each) in audit.stated) for each in figures]
        if not wanted and self.findings.is_settled:
            self.findings.problems[FIRST_ROW] = "No amounts were found. A ledger needs dates, players and amounts."

    def _tables(self) -> list[Table]:
        tables: list[Table] = []
        for number, sheet in enumerate(self.file.sheets, 1):
            first = Spot(number, 1, sheet.name if len(self.file.sheets) > 1 else "")
            tables += Finder(sheet, first, self.labels, self.answers.roles).tables()
        if len({(each.first.sheet, row) for each in tables for row in each.rows}) > MAX_ROWS:
            raise TooLargeError(grids.TOO_LONG)
        if len(tables) > MAX_TABLES:
            raise TooLargeError(f"This file has too many sheets or headers: the limit is {MAX_TABLES:,}. Split it.")
        if not any(each.rows for each in tables):
            raise RuleError("This file has a header, but no rows under it." if tables else "This file is empty.")
        return [each for each in tables if each.rows]

    def _refuse_stray_answers(self) -> None:
        """A correction that applied to nothing would leave the GM sure of a reading that was not made."""
        sheets, columns = (
            {each.place for each in self.layouts},
            {c.place for each in self.layouts for c in each.columns},
        )
        for place, role in self.answers.roles.items():
            sheet, _, row = place.partition(":")
            allowed = SHEET_ROLES if not row else ROW_ROLES if row.isdigit() else Role.values
            if role not in allowed:
                raise RuleError(f"The role of {quoted(place)} should be one of: {', '.join(allowed)}.")
        for currency in self.answers.currencies.values():
            cells.currency(currency)
        for place in (*self.answers.roles, *self.answers.currencies, *self.answers.holders):
            sheet, _, row = place.partition(":")
            if place not in sheets | columns and not (row.isdigit() and sheet in sheets):
                self.findings.problems[FIRST_ROW] = f"This file has no place called {quoted(place)}."

    def _is_wanted(self, layout: Layout) -> bool:
        if layout.role == "ignored" or not layout.has_numbers:
            layout.role, layout.note = "ignored", "" if layout.has_numbers else "It has no numbers."
        elif not layout.role and layout.table.sheet.is_hidden:
            self._ask_about(layout, "This sheet is hidden.")
        elif not layout.role and not layout.of(*NUMBERS) and len(self.layouts) > 1:
            self._ask_about(layout, "This table has numbers that are not read.")
        else:
            layout.ask_about_columns()
            return True
        return False

    def _ask_about(self, layout: Layout, why: str, choices: dict[str, str] = SHEET_ROLES) -> None:
        self.findings.ask("roles", layout.place, layout.spot, why, "Is it part of the ledger?", choices)

    def _walk(self, layout: Layout) -> Part:
        walk = Walk(layout, self.room)
        part, self.room = Part(layout, walk.records()), walk.room
        figures = [figure for record in part.records for figure in record.figures]
        days = [each.day for each in figures if each.day]
        for figure in (each for each in figures if not each.day):
            if not layout.is_dated:
                figure.day = self.today.isoformat()
            elif days and (figure.is_opening or not layout.of(Role.DATE)):
                figure.day = days[0 if figure.is_opening else -1]
        return part

    def _audited(self, audit: Audit, dated: list[Part], undated: list[Part]) -> list[Figure]:
        if not self.findings.is_settled:
            # Sums over rows that are not all read yet would raise false alarms.
            self._ask_about_undated(undated if not dated else [])
            return [
                figure for part in dated for record in part.records if not record.is_total for figure in record.amounts
            ]
        TotalsRows(audit.parts, audit.same_as, self.findings).take_out()
        audit.parts = self._without_copies(dated, audit)
        figures = audit.in_order()
        doubts.ask_about_sums(audit)
        for part in undated:
            if dated and audit.agrees(part):
                part.layout.role, part.layout.note = "ignored", "A summary, which agrees with the ledger."
                for record in part.records:
                    self.findings.mark(record.spot, "skipped")
        self._ask_about_undated([each for each in undated if not each.layout.role])
        return figures

    def _ask_about_undated(self, parts: list[Part]) -> None:
        choices = SHEET_ROLES | {"used": "Read it, with today’s date"}
        for part in parts:
            self._ask_about(part.layout, "This table has no dates, and is not the sum of other tables.", choices)

    def _without_copies(self, parts: list[Part], audit: Audit) -> list[Part]:
        seen: Counter[object] = Counter()
        kept = []
        for part in parts:
            own = Counter[object](
                (audit.day(each), audit.account(each), each.amount)
                for each in part.amounts
                if each.amount and not each.is_opening
            )
            repeated = (own & seen).total()
            if not part.layout.role and repeated and 2 * repeated >= min(own.total(), seen.total()):
                self._ask_about(part.layout, f"This table repeats {repeated:,} of the amounts before it.")
            else:
                kept.append(part)
                seen.update(own)
        return kept


def _row(figure: Figure, has_a_balance: bool) -> Row:
    sheet, number, sheet_name = figure.spot
    currency, amount = str(figure.currency or ""), str(figure.amount)
    return Row(
        number,
        figure.day,
        figure.player,
        figure.character,
        currency,
        amount,
        figure.reason,
        False,
        sheet,
        sheet_name,
        has_a_balance,
    )
