"""Proposes what each column of a table holds, from its headings and then from its cells."""

from collections.abc import Callable

from points.spreadsheets import cells
from points.spreadsheets.reading import labels as words
from points.spreadsheets.reading.columns import AMOUNTS, NUMBERS, Column, Role
from points.spreadsheets.reading.labels import SPELLINGS, Labels

NOT_THE_PLAYER = frozenset(("gm", "dm", "by", "referee", "from", "with", "host"))


class Proposal:
    def __init__(self, columns: list[Column], labels: Labels, holder: str) -> None:
        self.columns, self.labels, self.holder = columns, labels, holder

    def of(self, *roles: Role) -> list[Column]:
        return [each for each in self.columns if each.role in roles]

    def give_roles(self) -> None:
        for column in self.columns:
            column.role = self._by_heading(column)
        for role in (Role.DATE, Role.PLAYER, Role.CHARACTER, Role.CURRENCY, Role.REASON):
            self._keep_the_best(role)
        for column in self.of(Role.IGNORED):
            column.role = self._by_content(column)
        self._take_strangers_for_players()
        for column in self.of(*NUMBERS):
            column.describe(self.labels)
        self._put_rivals_on_trial()

    def _by_heading(self, column: Column) -> Role:
        own = column.labels[0]
        if own.role in ("currency", "direction") or (own.is_of_amounts and column.mostly(self._is_a_direction)):
            return self._of_words(column)
        if own.role == "player" and column.mostly(lambda text: self.labels.is_character(self.labels.of(text).name)):
            return Role.CHARACTER if own.key == "name" else Role.PLAYER
        if own.role and own.role != "amount":
            return Role(own.role)
        holds_amounts = own.role == "amount" or own.is_of_amounts or (own.name and not own.strange)
        is_a_part = own.is_game or own.is_opening or self.labels.date_in(own.text)
        if (
            own.name
            and not own.is_of_amounts
            and not column.has_numbers
            and not any(map(cells.is_number, column.texts))
        ):
            return Role.IGNORED
        return self._of_numbers(column) if holds_amounts or is_a_part else Role.IGNORED

    def _is_a_direction(self, text: str) -> bool:
        label = self.labels.of(text)
        return bool(label.direction) and not label.strange and not cells.is_number(text)

    def _of_words(self, column: Column) -> Role:
        if column.has_numbers:
            return Role.IGNORED
        if column.mostly(lambda text: self.labels.of(text).currency) or column.labels[0].key in ("currency", "unit"):
            return Role.CURRENCY
        return Role.DIRECTION if column.texts else Role.IGNORED

    def _of_numbers(self, column: Column) -> Role:
        said = [each for each in column.labels if each.is_of_amounts or each.role == "amount" or each.name]
        direction = next((each.direction for each in said if each.direction), "")
        if column.is_opening:
            return Role.AMOUNT
        if any(each.words & words.TOTAL for each in said):
            return Role.IGNORED if direction else Role.RUNNING_TOTAL
        return Role(direction or "amount")

    def _keep_the_best(self, role: Role) -> None:
        def rank(column: Column) -> int:
            key = column.labels[0].key
            return SPELLINGS[role].index(key) if key in SPELLINGS[role] else len(SPELLINGS[role])

        for column in sorted(self.of(role), key=rank)[1:]:
            column.role = Role.IGNORED

    def _by_content(self, column: Column) -> Role:
        def is_a(kind: str) -> Callable[[str], bool]:
            named = self.labels.players if kind == Role.PLAYER else self.labels.characters
            return lambda text: (label := self.labels.of(text)).is_name and label.name in named

        tests: dict[Role, Callable[[str], object]] = {
            Role.DATE: self.labels.is_date,
            Role.CURRENCY: cells.currency_named,
            Role.DIRECTION: self._is_a_direction,
        }
        has_holders = self.holder or any(label.name for each in self.of(*NUMBERS) for label in each.labels)
        if not (has_holders or column.labels[0].words & NOT_THE_PLAYER):
            tests |= {Role.PLAYER: is_a(Role.PLAYER), Role.CHARACTER: is_a(Role.CHARACTER)}
        for role, test in tests.items():
            if (role == Role.DIRECTION or not self.of(role)) and column.mostly(test):
                return role
        if any(self._is_a_direction(text) and self.labels.of(text).direction == "spent" for text in column.sample):
            return Role.DIRECTION
        return Role.IGNORED

    def _take_strangers_for_players(self) -> None:
        """With a column for each player, a heading that is not known is somebody's name, and is asked about as one."""
        unnamed = [each for each in self.of(*AMOUNTS) if not any(label.name for label in each.labels)]
        if self.of(Role.PLAYER, Role.CHARACTER) or self.holder:
            return
        for column in self.columns:
            stranger = next((each for each in column.labels if each.strange and not each.role), None)
            if stranger is None or column.is_a_counter or any(each.name for each in column.labels):
                continue
            is_beside_a_player = column.role == Role.IGNORED and column.has_numbers and not unnamed
            is_under_a_name = column.role in NUMBERS and stranger is not column.labels[0]
            if is_beside_a_player or is_under_a_name:
                column.role = self._of_numbers(column)
                column.holder = " ".join(each for each in stranger.text.split() if self.labels.of(each).strange)

    def _put_rivals_on_trial(self) -> None:
        """Of “Change” and “Points”, only one holds the amounts."""
        order = SPELLINGS["amount"]

        def rank(column: Column) -> tuple[bool, int]:
            keys = column.labels[0].words
            return column.is_a_part, -min((order.index(each) for each in keys if each in order), default=len(order))

        kept = self.of(Role.EARNED)
        for column in sorted(self.of(Role.AMOUNT), key=rank, reverse=True):
            if not column.is_a_part and any(_are_rivals(column, other) for other in kept):
                column.role, column.is_on_trial = Role.RUNNING_TOTAL, True
            elif not column.is_opening:
                kept.append(column)


def _are_rivals(one: Column, other: Column) -> bool:
    return one.holder == other.holder and (one.currency == other.currency or None in (one.currency, other.currency))
