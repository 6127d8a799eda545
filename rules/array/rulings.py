"""What a GM may do only to an array character."""

from rules.array.actions import HeroMove
from rules.array.figures import ability_quota
from rules.array.hero import Hero, HeroSetting, HeroTurn, held_ability
from rules.array.questions.picks import ability_option, language_option, picked_abilities
from rules.array.questions.roots import held_text
from rules.common.gains import report
from rules.common.rulings import THE_GM, apply_effects
from rules.core.moves import Blank, Offer, Order
from rules.core.prompts import Option
from rules.notation.effects import Train
from rules.schema.content import find, offered


def change_attribute(turn: HeroTurn, name: str, amount: int, source: str) -> None:
    hero = turn.state
    before = hero.score(name)
    after = turn.game.within_range(before + amount)
    turn.change(shifts={**hero.shifts, name: hero.shifts.get(name, 0) + after - hero.unbounded(name)})
    report(turn, name, before, after, source)


def train(turn: HeroTurn, name: str, source: str) -> None:
    hero, skill = turn.state, find(turn.setting.pack.skills, name)
    if skill is None or skill.name in hero.trained:
        turn.say("no_change", f"{name} {'is trained already' if skill else 'is no longer a skill'}: no change", source)
    else:
        turn.change(taught={**hero.taught, skill.name: skill.attribute})
        turn.say("change", f"Trained in {skill.name}", source)


def _announce(turn: HeroTurn, change: str) -> None:
    turn.say("ruling", "From the GM", THE_GM)
    turn.say("change", change, THE_GM)


class UnlockLanguage(HeroMove):
    name = "unlock_language"

    def offer(self, hero: Hero, setting: HeroSetting) -> Offer:
        if hero.status in ("draft", "submitted"):
            text = "The player may then pick it as one of their languages."
            closed = dict.fromkeys(hero.unlocked, "It is unlocked already.")
        else:
            text, closed = "The picking is over, so the character simply learns it.", {}
        closed |= dict.fromkeys(hero.languages, "They speak it already.")
        options = tuple(
            language_option(each, closed.get(each.name)) for each in setting.pack.languages if each.rarity != "common"
        )
        blank = Blank(label="Which uncommon or rare language?", options=options)
        return Offer(id=self.name, label="Unlock a language", text=text, blanks=(blank,))

    def make(self, turn: HeroTurn, order: Order) -> None:
        (name,) = self.names(turn, order)
        if turn.state.status in ("draft", "submitted"):
            turn.change(unlocked=(*turn.state.unlocked, name))
            _announce(turn, f"Language unlocked: {name}")
        else:
            turn.change(languages=(*turn.state.languages, name))
            _announce(turn, f"Language learned: {name}")


class GrantAbility(HeroMove):
    name = "grant_ability"

    def offer(self, hero: Hero, setting: HeroSetting) -> Offer:
        closed = dict.fromkeys(hero.own, "They have it already.")
        options = tuple(ability_option(each, closed.get(each.name)) for each in setting.pack.abilities)
        blank = Blank(label="Which ability?", options=options)
        return Offer(id=self.name, label="Grant an ability", text="It uses none of their picks.", blanks=(blank,))

    def make(self, turn: HeroTurn, order: Order) -> None:
        (name,) = self.names(turn, order)
        turn.change(granted=(*turn.state.granted, held_ability(name, turn.setting.pack)))
        _announce(turn, f"Ability granted: {name}")


class RemoveAbility(HeroMove):
    name = "remove_ability"

    def offer(self, hero: Hero, setting: HeroSetting) -> Offer:
        options = tuple(Option(id=name, label=name, text=held_text(setting, "abilities", name)) for name in hero.own)
        text = "The player picks nothing in its place. To exchange it, grant another."
        blank = Blank(label="Which ability?", options=options)
        return Offer(id=self.name, label="Remove an ability", text=text, blanks=(blank,))

    def make(self, turn: HeroTurn, order: Order) -> None:
        (name,) = self.names(turn, order)
        hero, picked = turn.state, picked_abilities(turn.state)
        turn.state = hero.exchanging(name)
        # One that is left over from a level since taken back has no place to forfeit.
        if name in picked and len(picked) <= ability_quota(hero, turn.setting):
            turn.change(forfeited=hero.forfeited + 1)
        _announce(turn, f"Ability removed: {name}")


class TrainSkill(HeroMove):
    name = "train"

    def offer(self, hero: Hero, setting: HeroSetting) -> Offer:
        closed = dict.fromkeys(hero.trained, "They are trained in it already.")
        options = tuple(
            Option(
                id=each.name, label=each.name, hint=each.attribute, text=each.text, unavailable=closed.get(each.name)
            )
            for each in offered(setting.pack.skills)
        )
        blank = Blank(label="Which skill?", options=options)
        return Offer(id=self.name, label="Train a skill", text="It uses none of their picks.", blanks=(blank,))

    def make(self, turn: HeroTurn, order: Order) -> None:
        (name,) = self.names(turn, order)
        apply_effects(turn, [str(Train(name))])


RULINGS = (UnlockLanguage(), GrantAbility(), RemoveAbility(), TrainSkill())
