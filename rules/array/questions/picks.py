"""Complications, saves, skills, languages, weaknesses and abilities."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from rules.array import figures
from rules.array.game import LANGUAGE_SKILLS
from rules.array.hero import Hero, HeroSetting, held_ability
from rules.array.pack import COMMON, LONGEST_LIST, Ability, Language
from rules.array.questions.picking import Picking, Quota
from rules.core.prompts import Option, PickPrompt
from rules.core.values import Values
from rules.notation.words import listing, plus, signed
from rules.schema.content import Earned, Named, offered

ITEM = "Item-based"


def plain_options(things: Iterable[Named]) -> list[Option]:
    return [Option(id=each.name, label=each.name, text=each.text) for each in offered(things)]


def ability_option(ability: Ability, unavailable: str | None = None) -> Option:
    return Option(
        id=ability.name,
        label=ability.name,
        text=ability.text,
        hint=ITEM if ability.item else "",
        tags=(ITEM if ability.item else "Not an item", *(["Brings a language"] if ability.languages else [])),
        unavailable=unavailable,
    )


def language_option(language: Language, unavailable: str | None = None) -> Option:
    rarity = language.rarity.title()
    hint = "" if language.rarity == "common" else rarity
    return Option(
        id=language.name, label=language.name, text=language.text, hint=hint, tags=(rarity,), unavailable=unavailable
    )


@dataclass(frozen=True)
class Complications(Picking):
    name = "complications"
    chapter = doing = "Complications"
    noun = proposes = "complication"
    title = "What will not leave you alone?"
    lede = "A complication changes no number. It tells the GM what trouble you would enjoy."

    def listed(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        return plain_options(setting.pack.complications)

    def held(self, hero: Hero) -> tuple[str, ...]:
        return hero.complications

    def having(self, hero: Hero, picks: Sequence[str], setting: HeroSetting) -> Hero:
        return replace(hero, complications=tuple(picks))

    def quota(self, hero: Hero, setting: HeroSetting) -> Quota:
        return Quota(1, LONGEST_LIST + len(hero.complications))


@dataclass(frozen=True)
class Saves(Picking):
    name = "saves"
    chapter = doing = "Saves"
    noun = "save"
    title = "What can you withstand?"
    lede = "You roll a save to resist something, and are trained in these."

    def listed(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        return [Option(id=name, label=name, text=text) for name, text in hero.own_game.meanings.items()]

    def held(self, hero: Hero) -> tuple[str, ...]:
        return hero.saves

    def having(self, hero: Hero, picks: Sequence[str], setting: HeroSetting) -> Hero:
        return replace(hero, saves=tuple(picks))

    def quota(self, hero: Hero, setting: HeroSetting) -> Quota:
        many = figures.save_quota(hero, setting)
        return Quota(many, many, _reason(hero.own_game.counts.saves, hero, setting))

    def gains(self, after: Hero, pick: str, setting: HeroSetting) -> tuple[str, ...]:
        return (f"Save {signed(after.modifier(pick))} → {signed(figures.save_modifier(after, pick, setting))}",)


@dataclass(frozen=True)
class Skills(Picking):
    name = "skills"
    chapter = "Skills"
    doing = "Picking skills"
    noun = "skill"
    title = "What are you trained in?"
    lede = "Each rolls with its attribute and your training."

    def listed(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        taught = dict.fromkeys(hero.taught, "You are trained in it already.")
        return [
            Option(
                id=each.name,
                label=each.name,
                text=each.text,
                hint=each.attribute,
                tags=(each.attribute,),
                unavailable=taught.get(each.name),
            )
            for each in offered(setting.pack.skills)
        ]

    def held(self, hero: Hero) -> tuple[str, ...]:
        return tuple(sorted(hero.skills))

    def having(self, hero: Hero, picks: Sequence[str], setting: HeroSetting) -> Hero:
        attributes = {each.name: each.attribute for each in setting.pack.skills} | dict(hero.skills)
        return replace(hero, skills={name: attributes[name] for name in picks})

    def quota(self, hero: Hero, setting: HeroSetting) -> Quota:
        many, counts = figures.skill_quota(hero, setting), hero.own_game.counts
        usual = f"5 {plus(hero.score('Intelligence'))} for Intelligence"
        return Quota(
            many, many, _reason(counts.skills, hero, setting) if "skills" in counts.model_fields_set else usual
        )

    def gains(self, after: Hero, pick: str, setting: HeroSetting) -> tuple[str, ...]:
        return (f"Rolls at {signed(figures.skill_modifier(after, pick, setting))}",)


@dataclass(frozen=True)
class Languages(Picking):
    name = "languages"
    chapter = doing = "Languages"
    noun = "language"
    title = "Who can you talk to?"
    lede = f"{COMMON} is one of them. Any that an origin or an ability brings is added free."

    def listed(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        free, allowed = hero.free_languages, (*hero.unlocked, *hero.languages)

        def closed(language: Language) -> str | None:
            if language.name == setting.pack.common:
                return None
            if language.name in free:
                return f"You speak it already, from {free[language.name]}."
            return None if language.rarity == "common" or language.name in allowed else "Ask the GM to unlock it."

        listed = (each for each in setting.pack.languages if not each.hidden or each.name in hero.unlocked)
        return [language_option(each, closed(each)) for each in listed]

    def held(self, hero: Hero) -> tuple[str, ...]:
        """Common comes first, and counts even if something also brings it."""
        free = hero.free_languages
        return (*hero.languages[:1], *(name for name in hero.languages[1:] if name not in free))

    def having(self, hero: Hero, picks: Sequence[str], setting: HeroSetting) -> Hero:
        return replace(
            hero,
            languages=tuple(
                dict.fromkeys((*[setting.pack.common] * bool(figures.language_quota(hero, setting)), *picks))
            ),
        )

    def quota(self, hero: Hero, setting: HeroSetting) -> Quota:
        best = signed(figures.way_with_words(hero, setting))
        reason = f"2 + half of {best}, the better of {listing(LANGUAGE_SKILLS)}"
        most, counts = figures.language_quota(hero, setting), hero.own_game.counts
        if "languages" in counts.model_fields_set:
            reason = _reason(counts.languages, hero, setting) or "by this game’s rules"
        return Quota(min(most, 1), most, reason)

    def required(self, setting: HeroSetting) -> tuple[str, ...]:
        return (setting.pack.common,)


@dataclass(frozen=True)
class Weaknesses(Picking):
    name = "weaknesses"
    chapter = doing = "Weaknesses"
    noun = proposes = "weakness"
    title = "Where do you give way?"
    lede = "You need not take any."
    has_a_count = False

    def features(self, setting: HeroSetting) -> Sequence[Earned]:
        return setting.pack.weaknesses

    def listed(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        return plain_options(setting.pack.weaknesses)

    def held(self, hero: Hero) -> tuple[str, ...]:
        return hero.weaknesses

    def having(self, hero: Hero, picks: Sequence[str], setting: HeroSetting) -> Hero:
        return replace(hero.with_bonuses_of(picks, setting.pack), weaknesses=tuple(picks))

    def quota(self, hero: Hero, setting: HeroSetting) -> Quota:
        # A limit that was lowered later takes nothing away.
        return Quota(0, max(setting.game_of(hero).max_weaknesses, len(hero.weaknesses)), "each buys one more ability")


@dataclass(frozen=True)
class Abilities(Picking):
    """A draft picks all of its abilities. In play it picks only those that new levels have brought."""

    name = "abilities"
    chapter = "Abilities"
    doing = "Picking abilities"
    noun = proposes = "ability"
    title = "What can you do that others cannot?"
    lede = "An item-based ability is a piece of gear, and can be swapped for another in play."

    def features(self, setting: HeroSetting) -> Sequence[Earned]:
        return setting.pack.abilities

    def ask(self, hero: Hero, setting: HeroSetting) -> PickPrompt:
        prompt = super().ask(hero, setting)
        return replace(prompt, title=f"What does level {hero.level} bring?", current=None) if _in_play(hero) else prompt

    def listed(self, hero: Hero, setting: HeroSetting) -> list[Option]:
        closed = dict.fromkeys(hero.own if _in_play(hero) else (), "You have it already.")
        closed |= {name: f"You have it already, from {source}." for name, source in hero.given.items()}
        return [ability_option(each, closed.get(each.name)) for each in offered(setting.pack.abilities)]

    def held(self, hero: Hero) -> tuple[str, ...]:
        return () if _in_play(hero) else picked_abilities(hero)

    def having(self, hero: Hero, picks: Sequence[str], setting: HeroSetting) -> Hero:
        known = {each.name: each for each in hero.abilities}
        abilities = tuple(known.get(name) or held_ability(name, setting.pack) for name in picks)
        return replace(hero, abilities=(*hero.abilities, *abilities) if _in_play(hero) else abilities)

    def quota(self, hero: Hero, setting: HeroSetting) -> Quota:
        many = figures.ability_quota(hero, setting)
        if _in_play(hero):
            owed = max(many - len(picked_abilities(hero)), 0)
            return Quota(owed, owed, "one for each new level")
        extras = {"for weaknesses": len(hero.weaknesses), "for levels": hero.level - 1, "by the GM": -hero.forfeited}
        parts = [f"{plus(number)} {cause}" for cause, number in extras.items() if number]
        base = hero.own_game.counts.abilities
        explained = _reason(base, hero, setting)
        return Quota(many, many, " ".join([explained or base, *parts]) if parts else explained)

    def fault(self, hero: Hero, setting: HeroSetting) -> str:
        fault, free = super().fault(hero, setting), [each.name for each in hero.abilities if each.name in hero.given]
        return f"Your origin now brings {listing(free)}. {fault}" if fault and free else fault

    def summary(self, hero: Hero, texts: Mapping[str, str]) -> str:
        return ", ".join(picked_abilities(hero)) or "None"


def picked_abilities(hero: Hero) -> tuple[str, ...]:
    given = hero.given
    return tuple(each.name for each in hero.abilities if each.name not in given)


def _in_play(hero: Hero) -> bool:
    return hero.status == "approved"


def _reason(count: str, hero: Hero, setting: HeroSetting) -> str:
    """How a count comes about, unless it is a bare number."""
    return "" if count.isdigit() else Values(hero, setting).explained(count)
