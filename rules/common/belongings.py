"""Gear and money, whether a character has them or the hold does."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.core.turn import AnyTurn
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted, suggestion


@dataclass(frozen=True)
class Parcel:
    """So many of one piece of gear or, with no name, a sum of money."""

    name: str
    amount: int

    def in_words(self, money: str) -> str:
        if not self.name:
            return f"{self.amount:,} {money}"
        return self.name if self.amount == 1 else f"{self.name} × {self.amount:,}"


def counted(gear: Iterable[str]) -> dict[str, int]:
    """Names that differ only in case, accents or spacing are one, in the spelling that came first."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for name, many in Counter(gear).items():
        counts[spellings.setdefault(fold(name), name)] += many
    return dict(counts)


def held(gear: Iterable[str], name: str) -> Parcel:
    """All that there is of this name, which may be none."""
    wanted = fold(name)
    return next((Parcel(*each) for each in counted(gear).items() if fold(each[0]) == wanted), Parcel(name, 0))


def without(gear: tuple[str, ...], parcel: Parcel) -> tuple[str, ...]:
    """The latest go first, so that a name keeps its place in the list while any is left."""
    spellings = {name for name in set(gear) if fold(name) == fold(parcel.name)}
    going = set([place for place, name in enumerate(gear) if name in spellings][-parcel.amount :])
    return tuple(name for place, name in enumerate(gear) if place not in going)


@dataclass(frozen=True)
class Belongings:
    owner: str
    money: str
    gear: tuple[str, ...]
    credits: int

    def spelt(self, parcel: Parcel) -> Parcel:
        """Under the name by which it is held here."""
        return replace(parcel, name=held(self.gear, parcel.name).name) if parcel.name else parcel

    def plus(self, parcel: Parcel) -> "Belongings":
        if not parcel.name:
            if self.credits + parcel.amount > limits.AMOUNT:
                raise RuleError(f"{self.owner} can have at most {limits.AMOUNT:,} {self.money}.", field="amount")
            return replace(self, credits=self.credits + parcel.amount)
        if len(self.gear) + parcel.amount > limits.GEAR:
            raise RuleError(
                f"{self.owner} can have at most {limits.GEAR:,} pieces of gear. Count small things by the box.",
                field="amount",
            )
        return replace(self, gear=self.gear + (self.spelt(parcel).name,) * parcel.amount)

    def minus(self, parcel: Parcel) -> "Belongings":
        there = held(self.gear, parcel.name) if parcel.name else Parcel("", self.credits)
        if parcel.name and not there.amount:
            advice = suggestion(parcel.name, set(self.gear))
            raise RuleError(f"{self.owner} has no {quoted(parcel.name)}.{advice}", field="name")
        if there.amount < parcel.amount:
            has = f"{there.amount:,} of {quoted(there.name)}" if parcel.name else there.in_words(self.money)
            raise RuleError(f"{self.owner} has {has}, and {parcel.amount:,} is more than that.", field="amount")
        if parcel.name:
            return replace(self, gear=without(self.gear, parcel))
        return replace(self, credits=self.credits - parcel.amount)


def within_reach(turn: AnyTurn, name: str) -> Belongings:
    """The character's own, once any gear of this name that its method keeps elsewhere is among them."""
    turn.state = turn.setting.method.unpacked(turn.state, name, turn.setting.texts)
    return Belongings(turn.setting.who, turn.game.money, turn.state.gear, turn.state.credits)
