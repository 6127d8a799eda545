"""What follows from the answers: modifiers, quotas, and what one more answer would change."""

from rules.array.game import LANGUAGE_SKILLS
from rules.array.hero import Hero, HeroSetting
from rules.common.scores import attempt_with
from rules.core.values import Values
from rules.notation.words import listing, signed
from rules.schema.checks import Attempt, Bonus, Check, skill_bonus
from rules.schema.content import find, name_now


def skill_modifier(hero: Hero, skill: str, setting: HeroSetting) -> int:
    return hero.modifier(hero.trained[skill]) + setting.game_of(hero).training_bonus


def save_modifier(hero: Hero, attribute: str, setting: HeroSetting) -> int:
    return hero.modifier(attribute) + (setting.game_of(hero).training_bonus if attribute in hero.saves else 0)


def training(hero: Hero, skill: str, setting: HeroSetting) -> Bonus:
    game = setting.game_of(hero)
    return skill_bonus(skill, game.training_bonus if skill in hero.trained else None, game)


def attempt(hero: Hero, check: Check, setting: HeroSetting) -> Attempt:
    skills = [training(hero, name_now(setting.pack.skills, check.skill), setting)] if check.skill else []
    return attempt_with(hero, check, setting, *skills)


def skill_value(hero: Hero, name: str, setting: HeroSetting) -> int | None:
    """This is no check, so an untrained skill is simply its attribute."""
    if name in hero.trained:
        return skill_modifier(hero, name, setting)
    if setting.vocabulary.is_skill(name) and (skill := find(setting.pack.skills, name)):
        return (
            skill_modifier(hero, skill.name, setting) if skill.name in hero.trained else hero.modifier(skill.attribute)
        )
    # The usual count of languages names these two, whether the pack has them or not.
    return hero.modifier("Intelligence") if name in LANGUAGE_SKILLS and name not in hero.own_game.figure_named else None


def save_quota(hero: Hero, setting: HeroSetting) -> int:
    return max(Values(hero, setting).of(hero.own_game.counts.saves), 0)


def skill_quota(hero: Hero, setting: HeroSetting | None = None) -> int:
    return max(Values(hero, setting).of(hero.own_game.counts.skills), 0)


def way_with_words(hero: Hero, setting: HeroSetting) -> int:
    """The better of Cipher and Civilization."""
    return max(skill_value(hero, name, setting) or 0 for name in LANGUAGE_SKILLS)


def language_quota(hero: Hero, setting: HeroSetting) -> int:
    return max(Values(hero, setting).of(hero.own_game.counts.languages), 0)


def ability_quota(hero: Hero, setting: HeroSetting | None = None) -> int:
    return max(
        Values(hero, setting).of(hero.own_game.counts.abilities)
        + len(hero.weaknesses)
        + hero.level
        - 1
        - hero.forfeited,
        0,
    )


def _figures(hero: Hero, setting: HeroSetting) -> dict[str, str]:
    values = Values(hero, setting)
    return {
        **{name: signed(hero.score(name)) for name in values.game.names},
        **{figure.name: str(values.figure(figure.name)) for figure in values.game.figures if figure.shown},
        "Skills": str(skill_quota(hero, setting)),
        "Languages": str(language_quota(hero, setting)),
        "Abilities": str(ability_quota(hero, setting)),
    }


def changes(before: Hero, after: Hero, setting: HeroSetting, *first: str) -> str:
    was, now = _figures(before, setting), _figures(after, setting)
    parts = [*first, *(f"{name} {was[name]} → {now[name]}" for name in was if was[name] != now[name])]
    if abilities := [name for name in after.given if name not in before.given]:
        parts.append(f"Brings {listing(abilities)}")
    if languages := [name for name in after.free_languages if name not in before.free_languages]:
        parts.append(f"Speaks {listing(languages)}")
    return " · ".join(parts)
