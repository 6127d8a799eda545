"""What importing some rows would do to a campaign's books. Nothing here writes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from campaigns import dates, ledger
from campaigns.dates import DateOrder
from campaigns.models import Campaign, Currency, LedgerEntry, Membership, name_key
from characters.models import Character
from points.spreadsheets import cells
from points.spreadsheets.reading import Row
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import count, fold, quoted, suggestion

NEW_SEAT = "+"
LEAVE_OUT = "-"
MAX_PROBLEMS = 50


@dataclass(frozen=True, kw_only=True)
class Answers:
    """What the GM said to the questions of a preview. Names in the file are the keys."""

    dates: DateOrder | None = None
    repeats: Literal["skip", "again"] | None = None
    players: Mapping[str, str] = field(default_factory=dict)
    """A player of the campaign, or `NEW_SEAT`."""
    characters: Mapping[str, str] = field(default_factory=dict)
    """For rows of XP: a character of the campaign, or `LEAVE_OUT`."""


@dataclass(frozen=True)
class Line:
    number: int
    date: date
    seat: Membership
    character: Character | None
    currency: Currency
    amount: int
    reason: str

    @property
    def holder(self) -> str:
        return str(self.character if self.currency == Currency.XP else self.seat)

    @property
    def account(self) -> tuple[str, int | str]:
        holder = self.character if self.currency == Currency.XP and self.character else self.seat
        return self.currency, holder.pk or str(holder)

    @property
    def is_opening(self) -> bool:
        return self.currency == Currency.SPE and self.reason in (ledger.STARTING_SPE, ledger.OPENING_BALANCE)


@dataclass(frozen=True)
class Total:
    holder: str
    currency: Currency
    before: int
    after: int


class Plan:
    def __init__(self, campaign: Campaign, rows: list[Row], answers: Answers) -> None:
        self.campaign, self.answers = campaign, answers
        self.seats = {name_key(str(each)): each for each in campaign.memberships.seated().select_related("user")}
        self.characters = list(
            campaign.characters.filter(is_hidden=False).exclude(name="").select_related("player__user")
        )
        self.new_seats: dict[str, Membership] = {}
        self.unknown_players: dict[str, str] = {}
        self.unknown_characters: dict[str, str] = {}
        self.unlinked: set[str] = set()
        """Characters that are named beside SPE or fraction points, but are not in this campaign."""
        self.problems: list[str] = []
        self.unclear_date = next((row for row in rows if dates.could_be_either(row.date)), None)
        self.order = self._date_order(rows)
        self.lines = [line for row in rows if (line := self._try(row))]
        self.replaced = self._starting_spe_to_replace()
        self.repeated = self._repeated()
        if self.answers.repeats == "skip":
            self.lines = [line for line in self.lines if line.number not in self.repeated]
        self.totals = self._totals()

    @property
    def obstacles(self) -> list[str]:
        found = self.problems[:MAX_PROBLEMS]
        if len(self.problems) > MAX_PROBLEMS:
            found.append(f"And {count(len(self.problems) - MAX_PROBLEMS, 'more problem')}.")
        if self.repeated and self.answers.repeats is None:
            many = count(len(self.repeated), "row is", "rows are")
            found.append(
                f"{many} in the ledger already, from row {min(self.repeated)}. Say whether to skip such repeats."
            )
        return found

    def _date_order(self, rows: list[Row]) -> DateOrder:
        shown = {order for row in rows if (order := dates.order_shown_by(row.date))}
        if len(shown) == 1:
            self.unclear_date = None
        elif self.unclear_date and self.answers.dates is None:
            number, typed = self.unclear_date.number, quoted(self.unclear_date.date)
            self.problems.append(
                f"Row {number}: in dates such as {typed}, day and month could be either. Say which comes first."
            )
        return self.answers.dates or min(shown, default="dmy")

    def _try(self, row: Row) -> Line | None:
        try:
            return self._line(row)
        except RuleError as error:
            self.problems.append(f"Row {row.number}: {error}")
            return None

    def _line(self, row: Row) -> Line | None:
        if row.overflows:
            raise RuleError("It has more cells than the header. Put quotation marks around a cell that holds a comma.")
        currency, amount = cells.currency(row.currency), cells.amount(row.amount)
        day, reason = cells.day(row.date, dates.order_shown_by(row.date) or self.order), limits.clean_text(row.reason)
        if currency == Currency.XP:
            character = self._earner(row)
            return Line(row.number, day, character.player, character, currency, amount, reason) if character else None
        seat = self._seat(row.player)
        named = [each for each in self._named(row.character) if each.player_id == seat.pk]
        if row.character and len(named) != 1:
            self.unlinked.add(row.character)
        return Line(row.number, day, seat, named[0] if len(named) == 1 else None, currency, amount, reason)

    def _seat(self, typed: str) -> Membership:
        if not (name := limits.clean_name(typed)):
            raise RuleError("The player is missing.")
        if seat := self.seats.get(name_key(name)):
            return seat
        name = self.unknown_players.setdefault(name_key(name), name)
        answer = self.answers.players.get(name, "")
        if answer == NEW_SEAT:
            return self.new_seats.setdefault(name, Membership(campaign=self.campaign, name=name))
        if seat := self.seats.get(name_key(answer)):
            return seat
        advice = suggestion(name, map(str, self.seats.values()))
        raise RuleError(f"{quoted(name)} is not a player here.{advice} Match the name to one, or add a seat.")

    def _named(self, typed: str) -> list[Character]:
        named = [each for each in self.characters if fold(each.name) == fold(typed)]
        return [each for each in named if each.status != "rejected"] or named

    def _earner(self, row: Row) -> Character | None:
        if not row.character:
            raise RuleError("XP goes to a character, and this row names none.")
        named = self._named(row.character)
        if not named:
            answer = self.answers.characters.get(
                self.unknown_characters.setdefault(fold(row.character), row.character), ""
            )
            if answer == LEAVE_OUT:
                return None
            named = self._named(answer)
        if len(named) > 1:
            named = [each for each in named if each.player_id == self._seat(row.player).pk]
        if len(named) != 1:
            raise RuleError(
                f"No one character here is called {quoted(row.character)}. Match the name, or leave its XP out."
            )
        return named[0]

    def _starting_spe_to_replace(self) -> list[LedgerEntry]:
        """A file with a player's opening balance tells their whole story, so the SPE that they got on joining goes."""
        given = self.campaign.entries.filter(cause=ledger.Cause.OPENING, reason=ledger.STARTING_SPE, reversal=None)
        opened = {line.seat.pk for line in self.lines if line.is_opening}
        return [entry for entry in given.select_related("player__user") if entry.player_id in opened]

    def _repeated(self) -> set[int]:
        entries = self.campaign.entries.exclude(
            pk__in=[each.pk for each in self.replaced if self._is_all_there_is(each)]
        )
        held = Counter(entries.values_list("date", "player", "currency", "amount", "reason"))
        repeated = set()
        for line in self.lines:
            key = (line.date, line.seat.pk, line.currency.value, line.amount, line.reason)
            if held[key]:
                held[key] -= 1
                repeated.add(line.number)
        if self.answers.repeats == "skip":
            opened = {line.seat.pk for line in self.lines if line.is_opening and line.number not in repeated}
            self.replaced = [entry for entry in self.replaced if entry.player_id in opened]
        return repeated

    def _is_all_there_is(self, entry: LedgerEntry) -> bool:
        """In a new campaign, starting SPE of the same day is no sign that the file was imported before."""
        return not entry.player.entries.exclude(pk=entry.pk).exists()

    def _totals(self) -> list[Total]:
        balances = ledger.Balances(self.campaign.pk)
        change: Counter[tuple[str, int | str]] = Counter(
            {(Currency.SPE, each.player_id): -each.amount for each in self.replaced}
        )
        last = {}
        for line in self.lines:
            change[line.account] += line.amount
            last[line.account] = line
        totals = []
        for (currency, holder), line in last.items():
            before = balances.of(currency, holder) if isinstance(holder, int) else 0
            totals.append(Total(line.holder, line.currency, before, before + change[currency, holder]))
        if not self.problems:
            for line, total in zip(last.values(), totals, strict=True):
                if total.after < 0:
                    ending = f"{total.holder} would end with {total.after:,} {total.currency.label}"
                    self.problems.append(f"Row {line.number}: {ending}, and no balance goes below 0.")
        return totals
