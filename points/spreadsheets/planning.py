"""What importing some rows would do to a campaign's books. Nothing here writes."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from campaigns import ledger
from campaigns.models import Campaign, Currency, LedgerEntry, Membership
from characters import proteges
from characters.models import Character
from points.models import LedgerImport
from points.spreadsheets import cells
from points.spreadsheets.holders import Holders
from points.spreadsheets.questions import FIRST_ROW, Answers, Findings, SkippedError, Spot
from points.spreadsheets.reading import Reading, Row
from points.spreadsheets.reading.calendar import Calendar
from points.spreadsheets.reading.figures import SPLIT, USE_OR_SKIP
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import count

Account = tuple[str, int | str]
"""A currency, and its holder's id or the name of a new seat."""
Key = tuple[Account, date, int, str]
"""What a repeat has in common with its entry."""
REPEATS = {"skip": "Skip them", "again": "Enter them a second time"}


@dataclass(frozen=True, eq=False)
class Line:
    number: int
    date: date
    seat: Membership
    character: Character | None
    currency: Currency
    amount: int
    reason: str
    spot: Spot = FIRST_ROW
    has_a_balance: bool = False

    @property
    def holder(self) -> str:
        return str(self.character if self.currency == Currency.XP else self.seat)

    @property
    def account(self) -> Account:
        holder = self.character if self.currency == Currency.XP and self.character else self.seat
        return self.currency, holder.pk or str(holder)

    @property
    def key(self) -> Key:
        return self.account, self.date, self.amount, self.reason

    @property
    def is_opening(self) -> bool:
        return ledger.is_opening(self.reason)


@dataclass(frozen=True)
class Total:
    holder: str
    currency: Currency
    before: int
    after: int


class Plan:
    def __init__(self, campaign: Campaign, rows: list[Row], answers: Answers, reading: Reading | None = None) -> None:
        self.campaign, self.answers, self.reading = campaign, answers, reading
        self.findings = reading.findings if reading else Findings(answers)
        self.calendar = reading.calendar if reading else Calendar((row.date for row in rows), answers.dates)
        self.holders = Holders(campaign, self.findings)
        self.new_seats, self.unlinked = self.holders.new_seats, self.holders.unlinked
        self.record: LedgerImport | None = None
        """Set once it is carried out."""
        self.lines = sorted((line for row in rows if (line := self._try(row))), key=lambda line: line.date)
        self.held = self._held()
        self.repeated = self._repeated()
        if answers.repeats == "skip":
            self.lines = [line for line in self.lines if line not in self.repeated]
        self.lines = [line for line in self.lines if not self._is_carried_forward(line)]
        self.replaced = self._openings_to_replace()
        self.totals = self._totals()
        self.lines = [line for line in self.lines if line.amount]

    @property
    def obstacles(self) -> list[str]:
        return self.findings.obstacles

    def _held(self) -> defaultdict[Account, list[LedgerEntry]]:
        """What the ledger has. An import that was undone counts only if the file tells of that, as an export does."""
        entries, in_the_file = self.campaign.entries.select_related("reversal"), {line.key for line in self.lines}
        kept = {each.pk: each for each in entries}
        for first, last in self.campaign.imports.filter(is_undone=True).values_list("first_entry", "last_entry"):
            made = [
                kept[pk] for pk in range(first, last + 1) if pk in kept and (kept[pk].reverses_id or first) >= first
            ]
            undoing = [each.reversal for each in made if each.is_reversed and each.reversal.pk > last]
            if in_the_file.isdisjoint(map(_key, undoing)):
                for entry in (*made, *undoing):
                    del kept[entry.pk]
        held: defaultdict[Account, list[LedgerEntry]] = defaultdict(list)
        for entry in kept.values():
            held[_account(entry)].append(entry)
        return held

    def _try(self, row: Row) -> Line | None:
        with self.findings.about(row.spot):
            return self._line(row)
        return None

    def _line(self, row: Row) -> Line:
        if row.overflows:
            raise RuleError(SPLIT)
        currency, amount, reason = cells.currency(row.currency), cells.number(row.amount), limits.clean_text(row.reason)
        self.calendar.ask(self.findings, row.spot, row.date)
        day = self.calendar.day(row.date)
        holder = self.holders.of_xp(row) if currency == Currency.XP else self.holders.of_points(row)
        if holder is None:
            raise SkippedError("Its XP is left out.")
        seat, character = holder
        if character and character.is_off_stage and reason.startswith(proteges.SHARE_REASONS):
            raise SkippedError("An off-stage protégé has its share already.")
        return Line(row.number, day, seat, character, currency, amount, reason, row.spot, row.has_a_balance)

    def _repeated(self) -> set[Line]:
        # In a new campaign, starting SPE of the same day is no sign that the file was imported before.
        used = (each for each in self.held.values() if len(each) > 1 or each[0].cause != ledger.Cause.OPENING)
        held = Counter(_key(each) for entries in used for each in entries)
        repeated = []
        for line in self.lines:
            if held[line.key]:
                held[line.key] -= 1
                repeated.append(line)
        if repeated:
            why = f"{count(len(repeated), 'row is', 'rows are')} in the ledger already, from this one."
            first = min(line.spot for line in repeated)
            answer = self.findings.ask("repeats", "", first, why, "Say whether to skip such repeats.", REPEATS)
            for line in repeated:
                self.findings.mark(line.spot, "skipped" if answer == "skip" else "used", "In the ledger already.")
        return set(repeated)

    def _is_carried_forward(self, line: Line) -> bool:
        """This year's file may open with the balance at which last year's left off."""
        if not line.is_opening or line in self.repeated:
            return False
        standing = (each for each in self.held.get(line.account, ()) if not (each.is_reversed or each.reverses_id))
        earlier = [each for each in standing if each.date <= line.date]
        if all(map(_stands_as_opening, earlier)) or self.answers.roles.get(line.spot.place) == "used":
            return False
        held = sum(each.amount for each in earlier)
        with self.findings.about(line.spot):
            if held != line.amount:
                why = f"It opens with {line.amount:,}, but by that day the ledger has {held:,} for {line.holder}."
                self.findings.need("roles", line.spot.place, line.spot, why, "Does it count on top?", USE_OR_SKIP)
            self.findings.mark(line.spot, "skipped", "A balance carried forward, which agrees with the ledger.")
        return True

    def _openings_to_replace(self) -> list[LedgerEntry]:
        """A file that gives a holder's opening balance, or their balance at all, tells their whole story."""
        replaced = []
        is_told: defaultdict[Account, bool] = defaultdict(bool)
        for line in self.lines:
            is_told[line.account] |= line.is_opening or line.has_a_balance
        for account, line in {line.account: line for line in self.lines}.items():
            for entry in filter(_stands_as_opening, self.held.get(account, ())):
                start = f"the {entry.amount:,} {line.currency.label} that {line.holder} began with here"
                if is_told[account]:
                    replaced.append(entry)
                    self.findings.warnings.append(f"The file’s own balance takes the place of {start}.")
                elif self.findings.is_settled:
                    self.findings.warnings.append(f"The file has no opening balance, so its rows add to {start}.")
        return replaced

    def _totals(self) -> list[Total]:
        balances = ledger.Balances(self.campaign.pk)
        change: Counter[Account] = Counter()
        for entry in self.replaced:
            change[_account(entry)] -= entry.amount
        for line in self.lines:
            change[line.account] += line.amount
        totals, is_settled = [], self.findings.is_settled
        for (currency, holder), line in {line.account: line for line in self.lines}.items():
            before = balances.of(currency, holder) if isinstance(holder, int) else 0
            totals.append(Total(line.holder, line.currency, before, after := before + change[currency, holder]))
            with self.findings.about(line.spot):
                if is_settled and after < 0:
                    ending = f"{line.holder} would end with {after:,} {line.currency.label}"
                    raise RuleError(f"{ending}, and no balance goes below 0.")
        return totals


def _account(entry: LedgerEntry) -> Account:
    return (
        entry.currency,
        entry.character_id if entry.currency == Currency.XP and entry.character_id else entry.player_id,
    )


def _key(entry: LedgerEntry) -> Key:
    return _account(entry), entry.date, entry.amount, entry.reason.strip()


def _stands_as_opening(entry: LedgerEntry) -> bool:
    return entry.cause == ledger.Cause.OPENING and not entry.is_reversed
