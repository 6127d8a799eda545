"""The state of an array character: its answers, and what the GM and play have done to it.

All else is worked out from these. What an answer brought is copied here, so that no edit of the pack takes it away.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from rules.array.game import ArrayGame
from rules.array.pack import ArrayPack
from rules.core.state import State
from rules.core.turn import Setting, Turn
from rules.notation.effects import Change
from rules.notation.reading import parse_effect
from rules.schema.checks import Bonus
from rules.schema.content import Named, find, name_now
from rules.schema.game import Game, as_usual


@dataclass(frozen=True)
class HeldAbility:
    """An ability as a character holds it."""

    name: str
    item: bool = False
    languages: tuple[str, ...] = ()
    bonuses: tuple[str, ...] = ()


@dataclass(frozen=True)
class HeldOrigin:
    """An origin, with what it brought."""

    name: str
    abilities: tuple[HeldAbility, ...] = ()
    languages: tuple[str, ...] = ()
    bonuses: tuple[str, ...] = ()


@dataclass(frozen=True)
class HeldBackground:
    """A background, with its bonuses."""

    name: str
    first: str
    second: tuple[str, ...]
    bonuses: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Hero(State):
    """Its `attributes` are the array as it was assigned. `scores` are what they come to."""

    game_type = ArrayGame

    answered: tuple[str, ...] = ()
    postponed: tuple[str, ...] = ()

    origin: HeldOrigin | None = None
    background: HeldBackground | None = None
    bonus: str = ""
    complications: tuple[str, ...] = ()
    saves: tuple[str, ...] = ()
    skills: Mapping[str, str] = field(default_factory=dict)
    """Each trained skill's attribute."""
    languages: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    abilities: tuple[HeldAbility, ...] = ()

    shifts: Mapping[str, int] = field(default_factory=dict)
    """What effects have added to each attribute."""
    unlocked: tuple[str, ...] = ()
    granted: tuple[HeldAbility, ...] = ()
    forfeited: int = 0
    """How many picked abilities the GM has removed."""

    borrowed: tuple[HeldAbility, ...] = ()
    borrowed_weaknesses: tuple[str, ...] = ()

    taught: Mapping[str, str] = field(default_factory=dict)
    """Like `skills`, for those that an effect has trained. They use no pick."""
    weakness_bonuses: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    has_usual_kit: bool = True
    """Otherwise its game named other gear, or the kit is unpacked. Either way, `gear` lists what it has."""
    is_device_unpacked: bool = False
    """Whether its defence device has become gear like any other, as it does when it is given or removed."""
    has_taken_pack_steps: bool = False

    @property
    def own_game(self) -> ArrayGame:
        return as_usual(ArrayGame, self.game)

    @property
    def trained(self) -> Mapping[str, str]:
        return {**self.taught, **self.skills} if self.taught else self.skills

    def bonuses_to(self, subject: str) -> list[Bonus]:
        held = [self.origin, self.background, *self.abilities, *self.granted, *self.borrowed]
        held += self.origin.abilities if self.origin else ()
        sources = {feature.name: feature.bonuses for feature in held if feature and feature.bonuses}
        if self.weakness_bonuses:
            sources |= {
                name: self.weakness_bonuses.get(name, ()) for name in (*self.weaknesses, *self.borrowed_weaknesses)
            }
        changes = ((name, parse_effect(text)) for name, bonuses in sources.items() for text in bonuses)
        return [Bonus(name, one.amount) for name, one in changes if isinstance(one, Change) and one.subject == subject]

    def possessions(self) -> Iterable[str]:
        roots = (feature.name for feature in (self.origin, self.background) if feature)
        return (
            *super().possessions(),
            *roots,
            *self.trained,
            *self.at_hand,
            *self.weaknesses,
            *self.borrowed_weaknesses,
        )

    def playing(self, game: Game, kept: str, scores: Mapping[str, int]) -> Self:
        moved = super().playing(game, kept, scores)
        return moved.changed({"saves": tuple(name for name in self.saves if name in game.names)})

    def with_bonuses_of(self, weaknesses: Iterable[str], pack: ArrayPack) -> "Hero":
        found = filter(None, (find(pack.weaknesses, name) for name in weaknesses))
        bonuses = {weakness.name: weakness.bonuses for weakness in found if weakness.bonuses}
        return self.changed({"weakness_bonuses": bonuses | dict(self.weakness_bonuses)})

    @property
    def background_bonuses(self) -> tuple[str, ...]:
        if self.background is None:
            return ()
        return (self.background.first, self.bonus) if self.bonus in self.background.second else (self.background.first,)

    def unbounded(self, attribute: str) -> int:
        assigned = self.attributes.get(attribute, 0)
        lasting = sum([bonus.amount for bonus in self.bonuses_to(attribute)])
        return assigned + self.background_bonuses.count(attribute) + lasting + self.shifts.get(attribute, 0)

    def score(self, attribute: str) -> int:
        game = self.own_game
        return game.within_range(self.unbounded(attribute)) if attribute in game.meanings else 0

    def modifier(self, attribute: str) -> int:
        """What the attribute adds to a roll."""
        game, score = self.own_game, self.score(attribute)
        return score if game.roll_under or attribute not in game.meanings else game.modifier_of(score)

    @property
    def given(self) -> dict[str, str]:
        """The abilities that cost no pick, and where each came from."""
        inborn = {each.name: self.origin.name for each in self.origin.abilities} if self.origin else {}
        return {each.name: "the GM" for each in self.granted} | inborn

    @property
    def own(self) -> dict[str, HeldAbility]:
        """Every ability but the borrowed ones."""
        inborn = self.origin.abilities if self.origin else ()
        return {each.name: each for each in (*inborn, *self.abilities, *self.granted)}

    @property
    def at_hand(self) -> dict[str, HeldAbility]:
        return self.own | {each.name: each for each in self.borrowed}

    @property
    def free_languages(self) -> dict[str, str]:
        """Each with the origin or ability that brings it."""
        inborn = dict.fromkeys(self.origin.languages, self.origin.name) if self.origin else {}
        return {language: each.name for each in self.at_hand.values() for language in each.languages} | inborn

    @property
    def spoken(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.languages, *self.free_languages)))

    def exchanging(self, name: str, *others: HeldAbility) -> "Hero":
        """With these, or with nothing, in the place of one of its own abilities."""

        def exchanged(abilities: tuple[HeldAbility, ...]) -> tuple[HeldAbility, ...]:
            return tuple(kept for each in abilities for kept in (others if each.name == name else (each,)))

        origin = self.origin and replace(self.origin, abilities=exchanged(self.origin.abilities))
        return replace(self, origin=origin, abilities=exchanged(self.abilities), granted=exchanged(self.granted))


HeroSetting = Setting[ArrayPack]
HeroTurn = Turn[Hero, ArrayPack]


def held_ability(name: str, pack: ArrayPack) -> HeldAbility:
    ability = find(pack.abilities, name)
    return (
        HeldAbility(ability.name, ability.item, names_now(pack.languages, ability.languages), ability.bonuses)
        if ability
        else HeldAbility(name)
    )


def names_now(things: tuple[Named, ...], names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name_now(things, name) for name in names))


def follow_renames(hero: Hero, pack: ArrayPack) -> Hero:
    def renamed(abilities: tuple[HeldAbility, ...]) -> tuple[HeldAbility, ...]:
        now = {name_now(pack.abilities, each.name): each for each in abilities}
        return tuple(
            replace(each, name=name, languages=names_now(pack.languages, each.languages)) for name, each in now.items()
        )

    origin, background = hero.origin, hero.background
    if origin:
        languages = names_now(pack.languages, origin.languages)
        origin = HeldOrigin(name_now(pack.origins, origin.name), renamed(origin.abilities), languages, origin.bonuses)
    return replace(
        hero,
        origin=origin,
        background=background and replace(background, name=name_now(pack.backgrounds, background.name)),
        complications=names_now(pack.complications, hero.complications),
        skills={name_now(pack.skills, name): attribute for name, attribute in hero.skills.items()},
        taught={name_now(pack.skills, name): attribute for name, attribute in hero.taught.items()},
        weakness_bonuses={name_now(pack.weaknesses, name): held for name, held in hero.weakness_bonuses.items()},
        languages=names_now(pack.languages, hero.languages),
        unlocked=names_now(pack.languages, hero.unlocked),
        weaknesses=names_now(pack.weaknesses, hero.weaknesses),
        borrowed_weaknesses=names_now(pack.weaknesses, hero.borrowed_weaknesses),
        abilities=renamed(hero.abilities),
        granted=renamed(hero.granted),
        borrowed=renamed(hero.borrowed),
    )
