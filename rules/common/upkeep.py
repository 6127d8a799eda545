"""What a character in play does with its gear and money. Its lines are remarks, so that none enters the life story."""

from dataclasses import dataclass
from typing import Any, Literal

from rules.common.belongings import Parcel, held, within_reach
from rules.common.pools import amount_in
from rules.core.moves import Move, Offer, Order
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn
from rules.notation import limits
from rules.notation.effects import CREDITS
from rules.notation.errors import RuleError
from rules.notation.words import fold
from rules.sheet.sums import IN_PLAY


def gear_in(order: Order) -> Parcel:
    if not fold(order.name):
        raise RuleError("Name the gear.", field="name")
    return Parcel(order.name, 1 if order.amount is None else amount_in(order))


def new_gear_in(order: Order) -> Parcel:
    try:
        return Parcel(limits.clean_name(order.name), gear_in(order).amount)
    except RuleError as error:
        raise RuleError(str(error), field=error.field or "name") from None


def money_in(order: Order) -> Parcel:
    return Parcel("", amount_in(order))


def parcel_in(order: Order) -> Parcel:
    if order.credits is None and order.name:
        return gear_in(order)
    if order.credits is None or order.name or order.amount is not None:
        raise RuleError("Give either the “name” of some gear, with its “amount”, or a sum as “credits”.", field="name")
    return money_in(Order(amount=order.credits))


def change(turn: AnyTurn, parcel: Parcel, sign: int, verb: str, rest: str = "") -> None:
    """The character gains or parts with all of the parcel, or the turn is refused."""
    before = within_reach(turn, parcel.name)
    after = before.plus(parcel) if sign > 0 else before.minus(parcel)
    turn.change(gear=after.gear, credits=after.credits)
    deed = " ".join(filter(None, [verb, before.spelt(parcel).in_words(before.money), rest]))
    if not parcel.name:
        said = f"{deed}: {before.credits:,} → {after.credits:,}"
        turn.say("remark", said, IN_PLAY, subject=CREDITS, amount=sign * parcel.amount)
    else:
        had, has = (held(each.gear, parcel.name).amount for each in (before, after))
        turn.say("remark", f"{deed}: {had:,} → {has:,}" if had and has else deed)


@dataclass
class Keep(Move[Any, Any]):
    name: str
    label: str
    verb: str
    about: Literal["gear", "money"]
    sign: int

    def __post_init__(self) -> None:
        self.is_upkeep = self.sign > 0

    def offer(self, state: State, setting: AnySetting) -> Offer:
        return Offer(id=self.name, label=self.label, about=self.about, needs_amount=self.about == "money")

    def parcel(self, order: Order) -> Parcel:
        if self.about == "money":
            return money_in(order)
        return new_gear_in(order) if self.sign > 0 else gear_in(order)

    def make(self, turn: AnyTurn, order: Order) -> None:
        change(turn, self.parcel(order), self.sign, self.verb)


@dataclass
class Exchange(Keep):
    """One half of a parcel's way. The rules know one character at a time, so the caller makes the other."""

    preposition: str

    def parcel(self, order: Order) -> Parcel:
        return parcel_in(order)

    def make(self, turn: AnyTurn, order: Order) -> None:
        change(turn, self.parcel(order), self.sign, self.verb, f"{self.preposition} {order.other}")
        turn.final = True


KEEPING = (
    Keep("add_gear", "Add", "Added", "gear", +1),
    Keep("remove_gear", "Remove", "Removed", "gear", -1),
    Keep("earn", "Earn", "Earned", "money", +1),
    Keep("pay", "Pay", "Paid", "money", -1),
)
GIVE = Exchange("give", "Give", "Gave", "gear", -1, "to")
TAKE = Exchange("take", "Take", "Took", "gear", +1, "from")
