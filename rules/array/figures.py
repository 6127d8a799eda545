"""What follows from the answers: modifiers, quotas, and what one more answer would change."""

from rules.array.attributes import ATTRIBUTES
from rules.array.hero import Hero, HeroSetting
from rules.array.pools import FOCUS, HIT_POINTS
from rules.notation.words import listing, signed
from rules.schema.checks import Attempt, Bonus, Check, skill_bonus
from rules.schema.content import find, name_now

SAVES = 3
LANGUAGE_SKILLS = ("Cipher", "Civilization")


def skill_modifier(hero: Hero, skill: str, setting: HeroSetting) -> int:
    return hero.score(hero.skills[skill]) + setting.rules.training_bonus


def save_modifier(hero: Hero, attribute: str, setting: HeroSetting) -> int:
    return hero.score(attribute) + (setting.rules.training_bonus if attribute in hero.saves else 0)


def training(hero: Hero, skill: str, setting: HeroSetting) -> Bonus:
    return skill_bonus(skill, setting.rules.training_bonus if skill in hero.skills else None, setting.rules)


def attempt(hero: Hero, check: Check, setting: HeroSetting) -> Attempt:
    best = max(check.attribute, key=hero.score)
    skills = [training(hero, name_now(setting.pack.skills, check.skill), setting)] if check.skill else []
    return Attempt(setting.rules.check_dice, (Bonus(best, hero.score(best)), *skills), check.difficulty)


def skill_quota(hero: Hero) -> int:
    return 5 + hero.score("Intelligence")


def way_with_words(hero: Hero, setting: HeroSetting) -> int:
    """The better of Cipher and Civilization. This is no check, so an untrained one is simply its attribute."""

    def modifier(name: str) -> int:
        skill = find(setting.pack.skills, name)
        if (name := skill.name if skill else name) in hero.skills:
            return skill_modifier(hero, name, setting)
        return hero.score(skill.attribute if skill else "Intelligence")

    return max(map(modifier, LANGUAGE_SKILLS))


def language_quota(hero: Hero, setting: HeroSetting) -> int:
    return max(2 + way_with_words(hero, setting) // 2, 1)


def ability_quota(hero: Hero) -> int:
    return max(3 + len(hero.weaknesses) + hero.level - 1 - hero.forfeited, 0)


def _figures(hero: Hero, setting: HeroSetting) -> dict[str, str]:
    return {
        **{name: signed(hero.score(name)) for name in ATTRIBUTES},
        HIT_POINTS.name: str(HIT_POINTS.maximum(hero)),
        FOCUS.name: str(FOCUS.maximum(hero)),
        "Skills": str(skill_quota(hero)),
        "Languages": str(language_quota(hero, setting)),
        "Abilities": str(ability_quota(hero)),
    }


def changes(before: Hero, after: Hero, setting: HeroSetting, *first: str) -> str:
    was, now = _figures(before, setting), _figures(after, setting)
    parts = [*first, *(f"{name} {was[name]} → {now[name]}" for name in was if was[name] != now[name])]
    if abilities := [name for name in after.given if name not in before.given]:
        parts.append(f"Brings {listing(abilities)}")
    if languages := [name for name in after.free_languages if name not in before.free_languages]:
        parts.append(f"Speaks {listing(languages)}")
    return " · ".join(parts)
