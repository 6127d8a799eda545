"""What an array character does in play."""

from dataclasses import dataclass, replace

from rules.array.hero import Hero, HeroSetting, HeroTurn, held_ability
from rules.array.pack import ArrayPack
from rules.array.pools import FOCUS, SURGES, Reserve
from rules.array.questions.picks import ability_option, plain_options
from rules.array.questions.roots import held_text, lacking
from rules.common import pools
from rules.core.moves import Blank, Move, Offer, Order
from rules.core.prompts import Option
from rules.core.state import State
from rules.notation.errors import RuleError
from rules.notation.words import count
from rules.schema.content import find, offered

HeroMove = Move[Hero, ArrayPack]

HELD = "You have it already."


@dataclass
class Adjust(HeroMove):
    name: str
    label: str
    pool: Reserve
    sign: int

    def offer(self, hero: Hero, setting: HeroSetting) -> Offer:
        return Offer(id=self.name, label=self.label, pool=self.pool.id, needs_amount=self.pool is not SURGES)

    def offers(self, hero: Hero, setting: HeroSetting) -> list[Offer]:
        return [self.offer(hero, setting)] if self.pool.is_in(hero) else []

    def make(self, turn: HeroTurn, order: Order) -> None:
        amount = 1 if order.amount is None and self.pool is SURGES else pools.amount_in(order)
        if self.pool is SURGES and self.sign < 0 and amount > (left := SURGES.current(turn.state, turn.setting)):
            raise RuleError(f"{turn.setting.who} has {count(left, 'surge')} left.", field="amount")
        turn.say("remark", f"{self.label} {amount:,}: {self.pool.change(turn, self.sign * amount).lower()}")


class Rest(pools.Rest):
    def offer(self, hero: State, setting: HeroSetting) -> Offer:
        return Offer(id=self.name, label="Rest", text=f"Restores {self._restored(hero)}, and ends what was borrowed.")

    def make(self, turn: HeroTurn, order: Order) -> None:
        hero = turn.state
        self.refill(turn)
        turn.change(borrowed=(), borrowed_weaknesses=())
        ended = ", and what was borrowed is gone" if hero.borrowed or hero.borrowed_weaknesses else ""
        turn.say("remark", f"Rested: {self._restored(hero)} are full{ended}")

    def _restored(self, hero: State) -> str:
        return "the pools" if "figures" in hero.own_game.written else "hit and focus points"


class Borrow(HeroMove):
    name = "borrow"

    def offers(self, hero: Hero, setting: HeroSetting) -> list[Offer]:
        return [self.offer(hero, setting)] if SURGES.is_in(hero) and FOCUS.is_in(hero) else []

    def offer(self, hero: Hero, setting: HeroSetting) -> Offer:
        pack, held = setting.pack, {*hero.at_hand, *hero.weaknesses, *hero.borrowed_weaknesses}
        closed = lacking((*pack.abilities, *pack.weaknesses), hero, setting)
        weaknesses = (replace(each, hint="Weakness", tags=("Weakness",)) for each in plain_options(pack.weaknesses))
        options = tuple(
            replace(each, unavailable=HELD if each.id in held else closed.get(each.id))
            for each in (*map(ability_option, offered(pack.abilities)), *weaknesses)
        )
        pool, cost = self._price(hero, setting)
        price = "a surge" if pool is SURGES else f"{cost} focus points, half your maximum, as you are out of surges"
        return Offer(
            id=self.name,
            label="Borrow",
            text=f"Have an ability or a weakness until your next rest. It costs {price}.",
            blanks=(Blank(label="Which ability or weakness?", options=options),),
        )

    def make(self, turn: HeroTurn, order: Order) -> None:
        hero, pack = turn.state, turn.setting.pack
        (name,) = self.names(turn, order)
        pool, cost = self._price(hero, turn.setting)
        if (left := pool.current(hero, turn.setting)) < cost:
            raise RuleError(f"With no surge left, borrowing costs {cost} focus points. {turn.setting.who} has {left}.")
        if find(pack.abilities, name):
            turn.change(borrowed=(*hero.borrowed, held_ability(name, pack)))
        else:
            turn.state = hero.with_bonuses_of([name], pack)
            turn.change(borrowed_weaknesses=(*hero.borrowed_weaknesses, name))
        turn.say("remark", f"Borrowed {name}: {pool.change(turn, -cost).lower()}")

    def _price(self, hero: Hero, setting: HeroSetting) -> tuple[Reserve, int]:
        return (SURGES, 1) if SURGES.current(hero, setting) else (FOCUS, FOCUS.maximum(hero, setting) // 2)


class Swap(HeroMove):
    name = "swap"

    def offer(self, hero: Hero, setting: HeroSetting) -> Offer:
        abilities, own = setting.pack.abilities, hero.own
        items = tuple(
            Option(id=name, label=name, text=held_text(setting, "abilities", name)) for name in own if own[name].item
        )
        closed = lacking(abilities, hero, setting) | dict.fromkeys(own, HELD)
        others = tuple(ability_option(each, closed.get(each.name)) for each in offered(abilities) if each.item)
        return Offer(
            id=self.name,
            label="Swap an item",
            text="Put down one item-based ability and take up another. It costs nothing.",
            blanks=(
                Blank(id="instead_of", label="Which item do you put down?", options=items),
                Blank(label="Which item do you take up?", options=others),
            ),
        )

    def make(self, turn: HeroTurn, order: Order) -> None:
        old, new = self.names(turn, order)
        turn.state = turn.state.exchanging(old, held_ability(new, turn.setting.pack))
        turn.say("remark", f"Swapped {old} for {new}")


ACTIONS = (
    pools.Harm("damage", "Damage", -1, not_beside=(FOCUS.id, SURGES.id)),
    pools.Harm("heal", "Heal", +1, not_beside=(FOCUS.id, SURGES.id)),
    Adjust("spend_focus", "Spend", FOCUS, -1),
    Adjust("restore_focus", "Restore", FOCUS, +1),
    Adjust("spend_surge", "Spend", SURGES, -1),
    Adjust("restore_surge", "Restore", SURGES, +1),
    Rest(),
    Borrow(),
    Swap(),
)
