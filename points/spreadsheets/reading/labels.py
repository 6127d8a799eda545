"""What the words of a heading, a title or a note say."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from campaigns import dates
from campaigns.models import Currency
from points.spreadsheets import cells
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The spellings of each column, best first.
SPELLINGS = {
    "date": ("date", "gamedate", "sessiondate", "day", "when", "dateplayed", "played", "timestamp"),
    "player": ("player", "playername", "username", "user", "who", "name", "players", "member", "person"),
    "character": ("character", "charactername", "char", "pc", "characters", "hero"),
    "currency": ("currency", "type", "kind", "unit", "pointtype", "pointstype"),
    "direction": ("direction", "action", "transaction", "transactiontype", "sign"),
    "amount": ("change", "delta", "amount", "amt", "points", "pts", "value", "quantity", "qty"),
    "reason": (
        *("reason", "why", "description", "note", "notes", "comment", "comments", "memo", "for"),
        *("details", "remarks", "event", "what", "whatfor", "adventure"),
    ),
}
ROLE_OF = {spelling: role for role, spellings in SPELLINGS.items() for spelling in spellings}
EARNED = _words("earned earn earnt earnings gained gain gains awarded award awards received credit in won income +")
SPENT = _words(
    "spent spend spends spending used cost debit out lost loss paid bought purchase purchased deducted - "
    "purchases expenses costs debits redeemed"
)
TOTAL = _words(
    "total totals subtotal subtotals sum balance balances bal running cumulative remaining left current "
    "summe gesamt somme suma razem totaal totale totalt итого"
)
AMOUNT = _words("change delta amount amt points point pts value quantity qty net")
OPENING = _words("opening starting start initial beginning previous brought carried carry carryover bf")
OF_AN_OPENING = OPENING | TOTAL | AMOUNT | _words("forward fwd over from last")
FILLER = _words(
    "s of for the and or to so far date new all grand sub final closing ending end overall year month special "
    "january february march april may june july august september october november december"
)
GAME = _words("game games session sessions episode week night g s")
TOKEN = re.compile(r"[^\W\d_]+|\d+|(?<!\S)[+-](?!\S)")
SLASHES = str.maketrans("/()", "   ")
SOME_DATE = re.compile(r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}")
YEAR = re.compile(r"\b(?:19|20)[0-9]{2}\b")
ORDERS: tuple[dates.DateOrder, ...] = ("dmy", "mdy", "ymd")


def tokens(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text[: 2 * limits.NAME]).translate(cells.NARROW)
    plain = re.sub(r"(?i)\b[bc]/f\b", "bf", plain).translate(SLASHES)
    found = [fold(each) or each for each in TOKEN.findall(plain)]
    # Between words, a dash is punctuation.
    return [each for each in found if each not in "+-" or len(found) == 1 or each == found[-1] or "+" in found]


def is_date(text: str) -> bool:
    """Written as one, so that a bare number is not."""
    return any(each.isdigit() for each in text[: limits.NAME]) and not cells.is_number(text) and bool(days_of(text))


def days_of(text: str) -> list[dates.DateOrder]:
    found = []
    for order in ORDERS if dates.YEAR_LAST.fullmatch(dates.without_weekday(text[: limits.NAME])) else ORDERS[:1]:
        try:
            cells.day(text, order)
        except RuleError:
            continue
        found.append(order)
    return found


@dataclass(frozen=True)
class Label:
    text: str
    key: str
    """Folded, and without what stands in brackets."""
    words: frozenset[str]
    """All but the name and the currency."""
    currencies: frozenset[Currency]
    name: str
    """A player or a character of the campaign."""

    @property
    def role(self) -> str:
        return ROLE_OF.get(self.key, "")

    @property
    def currency(self) -> Currency | None:
        return next(iter(self.currencies)) if len(self.currencies) == 1 else None

    @property
    def strange(self) -> frozenset[str]:
        return self.beyond(EARNED | SPENT | TOTAL | AMOUNT)

    def beyond(self, known: frozenset[str]) -> frozenset[str]:
        return frozenset(each for each in self.words - known - FILLER if not each.isdigit())

    @property
    def is_of_amounts(self) -> bool:
        """Such as “SPE spent”, and nothing more."""
        return bool(self.currencies or self.words & (EARNED | SPENT | TOTAL | AMOUNT)) and not self.strange

    @property
    def is_name(self) -> bool:
        return bool(self.name) and not self.words and not self.currencies

    @property
    def direction(self) -> str:
        earned, spent = bool(self.words & EARNED), bool(self.words & SPENT)
        return "" if earned == spent else "earned" if earned else "spent"

    @property
    def tells_of_spending(self) -> bool:
        """For a title, in which a dash is only an ornament."""
        return bool(self.words & SPENT - {"-"})

    @property
    def is_total(self) -> bool:
        return bool(self.words & TOTAL) and not self.strange

    @property
    def is_opening(self) -> bool:
        return self.key.startswith("openingbalance") or (bool(self.words & OPENING) and not self.beyond(OF_AN_OPENING))

    @property
    def is_game(self) -> bool:
        return any(map(str.isdigit, self.words)) and not self.beyond(GAME) and not (self.currencies or self.name)


class Labels:
    """Reads the labels of one file, knowing who is at the table."""

    def __init__(self, players: Iterable[str] = (), characters: Iterable[str] = ()) -> None:
        self.players, self.characters = list(players), list(characters)
        self._names = {tuple(tokens(name)): name for name in (*self.characters, *self.players)}
        self._longest = max(map(len, self._names), default=0)
        self._first_words = {name[0] for name in self._names if name}
        self._characters = set(self.characters) - set(self.players)
        self.of = cache(self._read)
        self.is_date = cache(is_date)
        self.date_in = cache(self._date_in)

    def is_character(self, name: str) -> bool:
        return name in self._characters

    def _date_in(self, text: str) -> str:
        found = SOME_DATE.search(text[: limits.NAME])
        after_a_game = re.sub(r"(?i)^(?:game|session) ?#?[0-9]*[ :,(–-]+", "", text).rstrip(")")
        return next((each for each in (text, after_a_game, found[0] if found else "") if self.is_date(each)), "")

    def _read(self, text: str) -> Label:
        name, words = self._without_a_name(tokens(text))
        named = {cells.CURRENCIES[each] for each in words if each in cells.CURRENCIES}
        if "special" in words and AMOUNT.intersection(words):
            named.add(Currency.SPE)
        key = fold(unicodedata.normalize("NFKC", text[: limits.NAME]).split("(")[0].strip(" :*?.\ufeff"))
        return Label(text, key, frozenset(words).difference(cells.CURRENCIES), frozenset(named), name)

    def _without_a_name(self, words: list[str]) -> tuple[str, list[str]]:
        for start in (index for index, word in enumerate(words) if word in self._first_words):
            for end in range(min(len(words), start + self._longest), start, -1):
                if name := self._names.get(tuple(words[start:end])):
                    return name, words[:start] + words[end:]
        return "", words
