"""An array character as a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rules.array import figures
from rules.array.game import ArrayGame
from rules.array.hero import Hero, HeroSetting
from rules.array.pools import POOLS
from rules.array.questions import picks
from rules.array.questions.roots import held_text
from rules.common import scoring
from rules.common.rulings import NEW_GAME
from rules.common.scores import as_numbers
from rules.core.journal import Line
from rules.core.sheets import Entry, Section, Sheet
from rules.notation.words import signed, slot
from rules.schema.content import offered
from rules.sheet import figures as shown
from rules.sheet import sums


def numbers(hero: Hero, setting: HeroSetting) -> dict[str, Any]:
    assigned = hero.own_game.names if hero.attributes else ()
    pools = {pool.id: pool for pool in shown.pools(hero, setting, ())}
    return {
        **as_numbers(hero, assigned),
        "origin": hero.origin and hero.origin.name,
        "background": hero.background and hero.background.name,
        "complications": list(hero.complications),
        "skills": {name: figures.skill_modifier(hero, name, setting) for name in sorted(hero.trained)},
        "saves": {slot(name): figures.save_modifier(hero, name, setting) for name in assigned},
        "languages": list(hero.spoken),
        "weaknesses": list(_weaknesses(hero)),
        "abilities": list(hero.at_hand),
        "borrowed": [*(ability.name for ability in hero.borrowed), *hero.borrowed_weaknesses],
        "conditions": [
            one.condition for one in POOLS if one.condition and one.id in pools and not pools[one.id].current
        ],
        **{one.id: (pool := pools.get(one.id)) and {"current": pool.current, "max": pool.max} for one in POOLS},
    }


def sheet(hero: Hero, setting: HeroSetting, texts: Mapping[str, str], lines: Sequence[Line]) -> Sheet:
    game, trained = hero.own_game, hero.trained
    assigned = game.names if hero.attributes else ()
    skills = tuple(_skill(hero, name, trained[name], setting) for name in sorted(trained))
    others = [each for each in offered(setting.pack.skills) if assigned and each.name not in trained]
    saves, traits = tuple(_save(hero, name, setting) for name in assigned), _traits(hero, setting)
    trade = texts.get("occupation") or (hero.background.name if hero.background else "")
    lists = (
        Section("Trained saves", tuple(Entry(each.name, each.value) for each in saves if each.note)),
        Section("Skills", tuple(Entry(each.name, each.value) for each in skills)),
        *shown.in_short(traits),
    )
    return Sheet(
        calling=" · ".join(filter(None, [hero.origin.name if hero.origin else "", trade])),
        facts=tuple(filter(None, [texts.get("pronouns"), texts.get("role")])),
        attributes=tuple(_attribute(hero, name, lines) if assigned else Entry(name, "–") for name in game.names),
        vitals=shown.vitals(hero, setting, lines),
        pools=shown.pools(hero, setting, lines),
        sections=(*_quotas(hero, setting), *(each for each in lists if each.entries)),
        skills=skills,
        untrained=tuple(_skill(hero, each.name, each.attribute, setting) for each in others),
        saves=saves,
        traits=traits,
        history=(),
        gear_title=game.gear_title,
    )


def _attribute(hero: Hero, name: str, lines: Sequence[Line]) -> Entry:
    game = hero.own_game
    parts = [sums.part(scoring.ASSIGNED if game.scores.array else scoring.GIVEN, hero.attributes[name])]
    if hero.background and (bonus := hero.background_bonuses.count(name)):
        parts.append(sums.part(hero.background.name, bonus, "background"))
    parts += [sums.part(bonus.source, bonus.amount) for bonus in hero.bonuses_to(name)]
    parts += sums.gains((line for line in lines if line.source not in (*scoring.SOURCES, NEW_GAME)), name)
    score, bounds = hero.score(name), "Kept within {} and {}".format(*map(signed, game.range))
    if game.modifier == ArrayGame.usual("modifier"):
        return Entry(name, signed(score), parts=sums.adding_up(parts, score, bounds), bonus=hero.modifier(name))
    modifier = signed(game.modifier_of(score)) if game.has_modifiers else ""
    return Entry(name, str(score), modifier, sums.adding_up(parts, score, bounds), hero.modifier(name))


def _weaknesses(hero: Hero) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*hero.weaknesses, *hero.borrowed_weaknesses)))


def _quotas(hero: Hero, setting: HeroSetting) -> list[Section]:
    if hero.status != "draft" or not hero.attributes:
        return []
    steps = (picks.Skills(), picks.Languages(), picks.Abilities())
    entries = (Entry(each.label, f"{len(each.held(hero))} of {each.bounds(hero, setting).most}") for each in steps)
    return [Section("Picks", tuple(entries))]


def _skill(hero: Hero, name: str, attribute: str, setting: HeroSetting) -> Entry:
    score, training = hero.modifier(attribute), figures.training(hero, name, setting).amount
    parts = (
        Entry(attribute, signed(score)),
        Entry("Trained" if name in hero.trained else "Untrained", signed(training)),
    )
    return Entry(name, signed(score + training), attribute, parts, score + training)


def _save(hero: Hero, attribute: str, setting: HeroSetting) -> Entry:
    bonus, is_trained = figures.save_modifier(hero, attribute, setting), attribute in hero.saves
    training = [Entry("Trained", signed(setting.game_of(hero).training_bonus))] if is_trained else []
    parts = (Entry(attribute, signed(hero.modifier(attribute))), *training)
    return Entry(f"{attribute} save", signed(bonus), "trained" if is_trained else "", parts, bonus)


def _traits(hero: Hero, setting: HeroSetting) -> tuple[Section, ...]:
    own = hero.own
    marks = {name: "item" for name in own if own[name].item} | {n: "borrowed" for n in hero.at_hand if n not in own}

    def entries(key: str, names: Iterable[str], marks: Mapping[str, str]) -> tuple[Entry, ...]:
        texts = {name: held_text(setting, key, name) or hero.carried.get(name, "") for name in names}
        return tuple(Entry(name, marks.get(name, ""), text) for name, text in texts.items())

    origin = entries("origins", [hero.origin.name] if hero.origin else [], {})
    background = entries("backgrounds", [hero.background.name] if hero.background else [], {})
    borrowed = dict.fromkeys(hero.borrowed_weaknesses, "borrowed")
    sections = (
        Section("Abilities", entries("abilities", hero.at_hand, marks)),
        Section("Weaknesses", entries("weaknesses", _weaknesses(hero), borrowed)),
        Section("Complications", entries("complications", hero.complications, {})),
        Section("Languages", entries("languages", hero.spoken, {})),
        Section("Origin and background", origin + background),
        *shown.traits(hero),
    )
    return tuple(each for each in sections if each.entries)
